"""The built-in bots, by name."""

from typing import NamedTuple

from sorry.bots.choosing import Bot, ChoosingBot
from sorry.bots.greedy import choose_greedy
from sorry.bots.random import choose_random
from sorry.game.errors import unknown
from sorry.game.text import fold


class Entry(NamedTuple):
    """A bot as players meet it. `level` is its rung on the ladder of strength, from 1."""

    name: str
    label: str
    blurb: str
    level: int


CATALOGUE = (
    Entry("random", "Easy", "Picks any move at all.", 2),
    Entry("greedy", "Medium", "Races ahead and bumps when it can.", 3),
)
DEFAULT = "greedy"

_CHOOSERS = {"random": choose_random, "greedy": choose_greedy}


def bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot: a callable from a View to one of its moves. A seed makes its choices repeatable."""
    key = fold(str(name))
    if key not in _CHOOSERS:
        raise unknown("bot", name, (entry.name for entry in CATALOGUE))
    return ChoosingBot(_CHOOSERS[key], seed)
