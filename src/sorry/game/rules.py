"""A rule set, and its text: an edition, then variations and house rules."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any

from sorry.core.cards import copies
from sorry.core.options import Options, RuleOptions, Unstated
from sorry.game.formats.synonyms import in_our_words, same_values
from sorry.game.names import CARD_NAMES, COLOURS, card_words
from sorry.support.arguments import check_kind
from sorry.support.errors import UnreadableError, quoted, unknown
from sorry.support.text import fold, words_of
from sorry.words.message import Message

Value = bool | int | str


def _as_written(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


# Each option's values, as written and as held.
OPTIONS: dict[str, dict[str, Value]] = {
    row.name: {_as_written(value): value for value in row.metadata["values"]} for row in fields(RuleOptions)
}
VARIATIONS = tuple(row.name for row in fields(RuleOptions) if row.metadata["is_variation"])
HOUSE_RULES = {name: values for name, values in OPTIONS.items() if name not in VARIATIONS}

_NAME = "|".join(OPTIONS)
# From our words to one spelling, in this order.
_SPELLING = (
    (r"\bexact[ _-]?(?:count|home):", "exact:"),
    (r"(?<!:)\b([1-4]|one|two|three|four)[ -]?pawns?\b(?!:)", r"pawns:\1"),
    (r"(?<!:)\b([0-9]+)[ -]?cards?\b", r"deck:\1"),
    (rf"(?<!:)\bno[ _-]?({_NAME})\b(?![:-])", r"\1:no"),
    (rf"\b(classic|ice|{'|'.join(VARIATIONS)})[_-](?={_NAME})", r"\1 "),
    (r"(?<!:no )\band\b", " "),  # `no teams and points` may or may not want points, and is refused.
)


@dataclass(frozen=True, kw_only=True)
class Rules(RuleOptions):
    """The rules in force. Make one with `Rules.parse`; `str(rules)` is the same for equal rules."""

    def __post_init__(self) -> None:
        follows = isinstance(self.split, Unstated)
        for name in OPTIONS:
            object.__setattr__(self, name, _read_value(name, getattr(self, name)))
        if follows:
            object.__setattr__(self, "split", Unstated("any" if self.teams else "two"))

    @classmethod
    def parse(cls, text: str | Rules) -> Rules:
        """Read text such as `classic,teams` or `fire-ice,start:count`."""
        if isinstance(text, Rules):
            return text
        check_kind("rules", text, str, "a Rules, or its text, such as 'classic,teams'")
        return _parsed(text)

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


def _read_value(name: str, given: object) -> Value:
    values = OPTIONS[name]
    if getattr(given, "ndim", 0):  # An array cannot be compared.
        given = str(given)
    for value in values.values():
        if value == given:
            return value
    if written := next((each for each in same_values(fold(str(given))) if each in values), None):
        return values[written]
    # No guess at a value: the nearest spelling can be its opposite.
    raise UnreadableError(
        Message("rules-text-bad-value", value=quoted(given), name=name, choices=_choices(name))
    )


def _choices(name: str) -> tuple[str, ...]:
    return tuple(f"{name}:{written}" for written in OPTIONS[name])


_2013 = Rules(pawns=3, deck=44, start="any", again=False, sorry4=True)
EDITIONS = {"classic": Rules(), "2013-classic": _2013, "fire-ice": replace(_2013, tokens=True)}


@lru_cache(maxsize=256)
def _parsed(text: str) -> Rules:
    edition, changes = _read(text)
    return replace(EDITIONS[edition], **changes)


def rules_of_version_1(text: str) -> Rules:
    """What the text meant in a version 1 record: 2013 pawns took their own slides, and a 7 had two parts."""
    edition, changes = _read(text)
    unless_stated: dict[str, Any] = {"split": "two", "slides": "others" if edition == "classic" else "own"}
    return replace(EDITIONS[edition], **(unless_stated | changes))


def _read(text: str) -> tuple[str, dict[str, Any]]:
    """The edition, and the options that the text states."""
    words = _words(text)
    editions = [word for word in EDITIONS if word in words]
    if len(editions) > 1:
        raise UnreadableError(Message("rules-text-two-editions", one=editions[0], other=editions[1]))
    changes: dict[str, Value] = {}
    for word in words:
        if word not in EDITIONS:
            name, value = _read_change(word)
            if changes.setdefault(name, value) != value:
                raise UnreadableError(Message("rules-text-two-values", name=name))
    return editions[0] if editions else "classic", changes


def _words(text: str) -> list[str]:
    text = re.sub(r" ?[:=] ?", ":", fold(text).replace("!", "").strip("\"'`“”‘’."))
    text = re.sub(r"(?<=fire) ?[&+/] ?(?=ice)", " ", text)
    text = in_our_words(re.sub(r"[&+/;()]", ",", text), "rules")
    for pattern, usual in _SPELLING:
        text = re.sub(pattern, usual, text)
    return words_of(re.sub(rf"(?<!:)\b({_NAME}) (?=(?!no )(\w+)\b(?![:-]))", _with_its_colon, text))


def _with_its_colon(found: re.Match[str]) -> str:
    """A value may follow its option without a colon, as in `pawns 3`."""
    return f"{found[1]}:" if OPTIONS[found[1]].keys() & same_values(found[2]) else found[0]


def _read_change(word: str) -> tuple[str, Value]:
    typed, colon, value = word.partition(":")
    name = _one_or_many(typed, OPTIONS)
    if typed == "2013":
        raise UnreadableError(Message("rules-text-which-2013"))
    if name is None:
        if colon:
            raise unknown(Message("what-house-rule"), typed, HOUSE_RULES)
        raise unknown(Message("what-edition"), word, [*EDITIONS, *VARIATIONS])
    if not value and (colon or "yes" not in OPTIONS[name]):
        raise UnreadableError(Message("rules-text-no-value", name=name, choices=_choices(name)))
    return name, _read_value(name, value or "yes")


def _one_or_many(word: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if name.removesuffix("s") == word.removesuffix("s")), None)


def _house_rules(rules: Rules, edition: str) -> list[str]:
    usual = replace(EDITIONS[edition], teams=rules.teams)
    return [
        f"{name}:{_as_written(getattr(rules, name))}"
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(usual, name)
    ]


@cache
def _written(rules: Rules) -> str:
    variations = [name for name in VARIATIONS if getattr(rules, name)]
    return ",".join([rules.edition, *variations, *_house_rules(rules, rules.edition)])


@cache
def options_of(rules: Rules) -> Options:
    """The rules as the core reads them."""
    values: dict[str, Any] = {name: getattr(rules, name) for name in OPTIONS}
    words: dict[str, Any] = {
        name: [*OPTIONS[name]].index(word) for name, word in values.items() if isinstance(word, str)
    }
    return Options(**(values | words))


def check_seats(rules: Rules, seats: int) -> None:
    if rules.teams and seats != len(COLOURS):
        raise UnreadableError(Message("seats-teams-need-four", seats=seats))
    if not 2 <= seats <= len(COLOURS):
        raise UnreadableError(Message("seats-two-to-four", seats=seats))


def check_cards(rules: Rules, cards: list[int]) -> None:
    for name, count in Counter(CARD_NAMES[card] for card in cards).items():
        if count > rules.cards[name]:
            raise UnreadableError(
                Message("cards-too-many", copies=rules.cards[name], card=card_words(name), count=count)
            )
