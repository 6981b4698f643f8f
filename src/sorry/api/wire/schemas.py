"""The parts of which answers are made: boards, moves and events. docs/http-api.md describes them."""

import operator
from dataclasses import fields
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field, create_model

from sorry.core.options import RuleOptions
from sorry.table.errors import Code
from sorry.table.model import Model


class Answer(Model):
    pass


class Error(Answer):
    error: str
    """What went wrong and how to put it right, in plain words."""
    code: Code | None = Field(None, exclude_if=operator.not_)
    """For some errors, the kind."""
    key: str | None = Field(None, exclude_if=operator.not_)
    """The message's code in the catalogues, if it has one. These may change from release to release."""


class TextFile(NamedTuple):
    name: str
    text: str


if TYPE_CHECKING:

    class Options(Answer):
        def __init__(self, **options: object) -> None: ...

else:
    Options = create_model(
        "Options",
        __base__=Answer,
        __doc__="What a rules text amounts to.",
        __module__=__name__,
        **{row.name: row.type for row in fields(RuleOptions)},
    )


class Power(Answer):
    """One thing that a card can do."""

    kind: str
    """A choice: bump, start, forward, back, split or swap. Or what comes with any: ice, fire or again."""
    count: int | None
    """The squares of a forward or back, and the most pawns that may share a split."""


class Slide(Answer):
    first: int
    last: int
    takers: list[str]
    """The colours whose pawns take it."""


class Box(Answer):
    """What is printed on the cards and the board under some rules."""

    powers: dict[str, list[Power]]
    """By card."""
    slides: list[Slide]
    striped: bool
    """Whether slides are striped in their takers' colours, as in 2013, or painted in their side's."""
    tokens: bool


class Board(Answer):
    pawns: dict[str, tuple[str, ...]]
    """Each colour's places: start, 0 to 59, s1 to s5, home. One that has left the game is missing."""
    fire: str | None
    """The pawn that has Fire, such as red:4, or null when it is in the middle."""
    ice: str | None
    turn: str | None
    winners: tuple[str, ...]
    card: str | None
    """The card drawn and not yet played."""
    progress: dict[str, float]
    """By colour, the share of the whole way Home that its pawns have made, from 0 to 1."""
    ahead: tuple[str, ...]
    """The side that has come furthest. It is empty when the lead is shared, or the game is over."""


class Step(Answer):
    """One part of a move, in the order it happens."""

    kind: str
    """ice, fire, start, forward, back, swap, swapped, sorry, jump or escort."""
    pawn: str | None
    to: str | None
    """The landing, before any slide."""
    path: tuple[str, ...]
    slide: tuple[str, ...]
    end: str | None
    bumped: list[str]
    text: str


class Way(Answer):
    """Another way to the same result, such as a split 7 in the other order."""

    move: str
    steps: list[Step]


class Move(Answer):
    move: str
    """The notation to post."""
    text: str
    kind: str
    """draw, jump, play, pass or discard."""
    card: str | None
    reason: str | None
    """Why a pass or a discard is allowed."""
    steps: list[Step]
    ways: list[Way]


class Part(Answer):
    """The next part of a split 7, after which it can be finished."""

    move: str
    """The split so far, with this part."""
    step: Step
    left: int
    """The steps of the 7 that are still to use."""
    moves: list[Move]
    """When none are left: the whole move, and then the same with each escort."""


class Parts(Answer):
    parts: list[Part]


class ForOthers(Answer):
    text: str
    reason: str


class Event(Answer):
    """Something that happened on the board."""

    n: int
    """From 1 in each game, with no gaps."""
    colour: str
    kind: str
    """A move's kind, takeback, give-up or stop. A stop has the colour that was to play."""
    move: str | None
    text: str
    card: str | None
    """The card played, or drawn face up."""
    reason: str | None
    declined: bool = False
    """Whether it is a pass that was made instead of a swap."""
    for_others: ForOthers | None = None
    """Where `text` and `reason` say "you" to the mover, the same as the others are told it."""
    steps: list[Step]
    board: Board
    """The board afterwards."""
    pile: int
    back_to: int | None = None
    """For a take-back, the first event that it undid."""
    turns: int | None = None
    """For a take-back, how many turns it undid."""


class CardCount(Answer):
    drawn: int
    expected: float


class LessonStep(Answer):
    name: str
    """start, count, bump, slide, back, split or home."""
    board: Board
    move: Move
    after: Board


class Lesson(Answer):
    """A first game, as positions that each have one move to make."""

    box: Box
    steps: list[LessonStep]
