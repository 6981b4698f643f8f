"""The options of `reset`."""

from collections.abc import Mapping
from typing import Any

from sorry.support.errors import SorryError, quoted, unknown


def read_options(options: object, *known: str) -> dict[str, Any]:
    """Those that have a value. An unknown one is refused, or the game would not be the one asked for."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise SorryError(f"The options of reset are a dictionary, not {quoted(options)}.")
    for name in options:
        # PettingZoo's own checks insist that {"options": 1} is taken.
        if name not in known and (name, repr(options[name])) != ("options", "1"):
            raise unknown("option of reset", name, known)
    return {name: value for name, value in options.items() if value is not None}
