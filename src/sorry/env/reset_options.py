"""The options of `reset`."""

from collections.abc import Mapping
from typing import Any

from sorry.game.position import Position
from sorry.support.arguments import wrong_kind
from sorry.support.errors import SorryError, listed, unknown


def read_options(options: object, *known: str) -> dict[str, Any]:
    """Those that have a value. An unknown one is refused, or the game would not be the one asked for."""
    if options is None:
        return {}
    if not isinstance(options, Mapping) or not all(isinstance(name, str) for name in options):
        raise wrong_kind("options", options, f"a dictionary with the key {listed(map(repr, known), 'or')}")
    for name in options:
        # PettingZoo's own checks insist that {"options": 1} is taken.
        if name not in known and (name, repr(options[name])) != ("options", "1"):
            raise unknown("option of reset", name, known)
    return {name: value for name, value in options.items() if value is not None}


def other_players(position: Position, seated: str) -> SorryError:
    return SorryError(
        f"The position has {listed(position.colours)}, but this environment has {seated}. "
        "Give a position with its players, or make an environment with other `players`."
    )
