"""A rule set, and its text: an edition, then variations and house rules."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from functools import cache

from sorry.core import options as core
from sorry.core.cards import copies
from sorry.game.errors import UnreadableError, unknown
from sorry.game.names import CARD_NAMES
from sorry.game.text import words_of

_STARTS = {"low": core.START_LOW, "any": core.START_ANY, "count": core.START_COUNT}
_SLIDES = {
    "others": core.OTHER_TRIANGLES,
    "own": core.OWN_TRIANGLES,
    "all": core.OTHER_TRIANGLES | core.OWN_TRIANGLES,
}
_YES_NO = {"yes": True, "no": False}

# Each house rule's values, as written and as held.
HOUSE_RULES: dict[str, dict[str, int | str]] = {
    "pawns": {str(pawns): pawns for pawns in (1, 2, 3, 4)},
    "deck": {"45": 45, "44": 44},
    "start": {name: name for name in _STARTS},
    "slides": {name: name for name in _SLIDES},
    "again": {**_YES_NO},
    "sorry4": {**_YES_NO},
    "tokens": {**_YES_NO},
}
VARIATIONS = ("teams", "points", "quick")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules in force. Make one with `Rules.parse`; `str(rules)` is the same for equal rules."""

    pawns: int = 4
    deck: int = 45
    start: str = "low"
    slides: str = "others"
    again: bool = True
    sorry4: bool = False
    tokens: bool = False
    quick: bool = False
    teams: bool = False
    points: bool = False

    def __post_init__(self) -> None:
        for name, values in HOUSE_RULES.items():
            if getattr(self, name) not in values.values():
                raise unknown(f"value of {name}", getattr(self, name), map(repr, values.values()))

    @classmethod
    def parse(cls, text: str | Rules) -> Rules:
        """Read text such as `classic,teams` or `fire-ice,start:count`."""
        if isinstance(text, Rules):
            return text
        words = words_of(str(text))
        editions = [word for word in EDITIONS if word in words]
        if len(editions) > 1:
            raise UnreadableError(f"The rules name both {editions[0]} and {editions[1]}. Keep one edition.")
        changes: dict[str, int | str] = {}
        for word in words:
            if word not in EDITIONS:
                name, value = _read_change(word)
                if changes.setdefault(name, value) != value:
                    raise UnreadableError(f"The rules give {name} two different values. Keep one.")
        return replace(EDITIONS[editions[0] if editions else "classic"], **changes)  # type: ignore[arg-type]

    @property
    def edition(self) -> str:
        """The edition that these rules differ least from."""
        return min(EDITIONS, key=lambda edition: len(_house_rules(self, edition)))

    @property
    def cards(self) -> dict[str, int]:
        """How many of each card the deck has."""
        return {name: copies(options_of(self), card) for card, name in CARD_NAMES.items()}

    def __str__(self) -> str:
        return _written(self)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


_2013 = Rules(pawns=3, deck=44, start="any", slides="own", again=False, sorry4=True)
EDITIONS = {"classic": Rules(), "2013-classic": _2013, "fire-ice": replace(_2013, tokens=True)}


def _read_change(word: str) -> tuple[str, int | str]:
    if word in VARIATIONS:
        return word, True
    name, colon, value = word.replace("=", ":").partition(":")
    if name not in HOUSE_RULES:
        if colon:
            raise unknown("house rule", name, HOUSE_RULES)
        raise unknown("edition or variation", word, [*EDITIONS, *VARIATIONS])
    if value not in HOUSE_RULES[name]:
        raise unknown("house rule", word, [f"{name}:{choice}" for choice in HOUSE_RULES[name]])
    return name, HOUSE_RULES[name][value]


def _house_rules(rules: Rules, edition: str) -> list[str]:
    return [
        f"{name}:{written}"
        for name, values in HOUSE_RULES.items()
        for written, value in values.items()
        if value == getattr(rules, name) != getattr(EDITIONS[edition], name)
    ]


@cache
def _written(rules: Rules) -> str:
    variations = [name for name in VARIATIONS if getattr(rules, name)]
    return ",".join([rules.edition, *variations, *_house_rules(rules, rules.edition)])


@cache
def options_of(rules: Rules) -> core.Options:
    """The rules as the core reads them."""
    values = asdict(rules)
    values["start"] = _STARTS[rules.start]
    values["triangles"] = _SLIDES[values.pop("slides")]
    return core.Options(**values)
