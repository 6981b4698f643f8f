"""The built-in bots, by name."""

import re
from typing import NamedTuple

from sorry.bots import dispatch
from sorry.bots.choosing import Bot, ChoosingBot
from sorry.support.arguments import check_kind
from sorry.support.errors import UnreadableError, quoted, unknown
from sorry.support.seeds import Seed, number_from
from sorry.support.text import fold


class BuiltInBot(NamedTuple):
    """`label` is its other name, on the command line and in records. `level` is its strength, from 1."""

    name: str
    label: str
    level: int


CATALOGUE = (
    BuiltInBot("gentle", "Gentle", 1),
    BuiltInBot("random", "Easy", 2),
    BuiltInBot("greedy", "Medium", 3),
    BuiltInBot("tips", "Hard", 4),
    BuiltInBot("expert", "Expert", 5),
)
DEFAULT = "greedy"
NAMES = tuple(dict.fromkeys(name for entry in CATALOGUE for name in (entry.name, fold(entry.label))))

_BOT_IDS = {
    "gentle": dispatch.GENTLE,
    "random": dispatch.RANDOM,
    "greedy": dispatch.GREEDY,
    "tips": dispatch.TIPS,
    "expert": dispatch.EXPERT,
}


def usual_name(name: str) -> str:
    """A bot's name, given that or the label that the browser shows for it."""
    key = fold(str(name))
    return next((entry.name for entry in CATALOGUE if fold(entry.label) == key), key)


def bot_id_of(name: str) -> int:
    """A built-in bot's number. `tips-no3` is `tips` without its third tip, and `tips-no35` without two."""
    key = usual_name(name)
    if key in _BOT_IDS:
        return _BOT_IDS[key]
    if re.fullmatch(r"tips-no[1-6]+", key):
        return dispatch.TIPS + sum(1 << int(tip) for tip in set(key.removeprefix("tips-no")))
    if key.startswith("tips-"):
        raise UnreadableError(
            f"There is no bot {quoted(name)}. To switch off tips, from 1 to 6, write tips-no3 or tips-no35."
        )
    raise unknown("bot", name, NAMES)


def bot(name: str, seed: Seed = None) -> Bot:
    """A built-in bot: a callable from a View to one of its moves. A seed makes its choices repeatable."""
    check_kind("name", name, str, "a bot's name, such as 'greedy'")
    bot_id, number = bot_id_of(name), number_from(seed)
    if bot_id == dispatch.EXPERT:
        # Only the expert needs NumPy, which is slow to import.
        from sorry.bots.expert.opinion import expert

        return expert
    return ChoosingBot(usual_name(name), bot_id, number)
