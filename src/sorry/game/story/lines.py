"""Choosing the facts to tell, and putting them in order and into words."""

import random
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sorry.game import race
from sorry.game.game import Game
from sorry.game.names import colour_words
from sorry.game.story.facts import Fact, facts_of
from sorry.words.message import Message

_FEWEST, _MOST = 3, 4
_WORTH_A_FOURTH_LINE = 3.3
# A story has one line on each topic, so that it does not repeat itself. Any other kind is its own topic.
_TOPICS = {
    "sorry": "bump",
    "sent-back": "bump",
    "most-slides": "slide",
    "sweep": "slide",
    "swap": "short-cut",
    "kept-going": "most-bumps",
    "home-together": "home",
    "first-home": "home",
    "led": "close",
    "comeback": "finish",
    "runaway": "finish",
}
_OF_A_SIDE = ("led", "close", "comeback", "runaway", "ahead", "stayed")
_CLOSING = (*_OF_A_SIDE, "finish")
# In a game for a later place, the winner was ahead of them all, and nobody wins.
_OF_FIRST_PLACE = ("first-home", "led", "runaway", "ahead")
_FOR_A_PLACE = {
    "close": "close-to-place",
    "comeback": "comeback-to-place",
    "stayed": "placed",
    "finish": "placed",
}


class Line(NamedTuple):
    fact: Fact
    words: Message


def story(game: Game, names: Mapping[str, str], place: int = 1) -> list[Line]:
    """Everybody has a line. A game that ended almost before it began may have no more than that.

    `place` is the one that the game decided: more than 1 if those behind the winner played on.
    """
    # One game always has the same story, and the next has other words and other everyday facts.
    whim = random.Random(f"{len(game.history)} {game.view('spectator').position}")
    facts = [fact for fact in facts_of(game) if place == 1 or fact.kind not in _OF_FIRST_PLACE]
    told, first_way = sorted(_chosen(facts, whim), key=_place_in_story), whim.randrange(_MOST)
    return [Line(fact, _words(game, fact, names, way, place)) for way, fact in enumerate(told, first_way)]


def _chosen(facts: list[Fact], whim: random.Random) -> list[Fact]:
    favour: dict[str, float] = defaultdict(lambda: whim.uniform(0.9, 1.1))
    facts = sorted(facts, key=lambda fact: -fact.weight * favour[fact.kind])
    told: list[Fact] = []

    def is_new(fact: Fact) -> bool:
        return not any(_topic(fact) == _topic(each) or (fact.at and fact.at == each.at) for each in told)

    def lines_of(colour: str) -> int:
        return sum(fact.colour == colour for fact in told)

    for fact in facts:
        if not lines_of(fact.colour) and is_new(fact):
            told.append(fact)
    for fact in facts:  # Better a topic twice than somebody left out.
        if not lines_of(fact.colour) and not fact.at and fact.kind not in _OF_A_SIDE:
            told.append(fact)
    for fact in facts:
        is_wanted = len(told) < _FEWEST or (len(told) < _MOST and fact.weight >= _WORTH_A_FOURTH_LINE)
        if is_wanted and is_new(fact) and lines_of(fact.colour) < 2 and fact.weight:
            told.append(fact)
    return told


def _topic(fact: Fact) -> str:
    return _TOPICS.get(fact.kind, fact.kind)


def _place_in_story(fact: Fact) -> tuple[int, int]:
    """Moments as they happened, then what is true of the whole game, and then how it came out."""
    if fact.kind in _CLOSING:
        return 2, _CLOSING.index(fact.kind)
    return (0, fact.at) if fact.at else (1, 0)


def _words(game: Game, fact: Fact, names: Mapping[str, str], way: int, place: int) -> Message:
    def called(colour: str) -> Message | str:
        is_shared = [*names.values()].count(names[colour]) > 1
        return Message("name-of-colour", colour=colour_words(colour)) if is_shared else names[colour]

    side = race.side(game.rules, fact.colour) if fact.kind in _OF_A_SIDE else (fact.colour,)
    return Message(
        f"story-{fact.kind if place == 1 else _FOR_A_PLACE.get(fact.kind, fact.kind)}",
        place=place,
        name=called(fact.colour),
        names=tuple(map(called, side)),
        players=len(side),
        other=called(fact.other) if fact.other else "",
        count=fact.number,
        way=way % (_MOST if fact.kind == "waiting" else 2),
    )
