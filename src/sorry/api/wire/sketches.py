"""A position that is being set out by hand, and so may be impossible for the moment."""

from pydantic import Field

from sorry.api.wire.forms import Form, Line, Word
from sorry.api.wire.schemas import Answer


class ReadSketch(Form):
    position: Line = Field("", examples=["red=4,4,20,s2 yellow=start,start,17,40 turn=red"])
    """By default, the opening of a game for two."""


class WriteSketch(Form):
    rules: Line = Field(examples=["classic"])
    pawns: dict[Word, list[Word]] = Field(
        max_length=4, examples=[{"red": ["start", "4", "4", "s2"], "yellow": ["start", "start", "17", "40"]}]
    )
    turn: Word = Field(examples=["red"])
    fire: Word | None = None
    ice: Word | None = None
    jumped: bool = False
    cards: list[Word] = []
    """The card drawn, or as much of the hand as has been chosen."""


class Sketch(Answer):
    position: str
    """Its text, without a hand that is not yet whole."""
    rules: str
    pawns: dict[str, list[str]]
    turn: str
    fire: str | None
    """The pawn that has it. A token whose pawn is not out on the board has gone back to the middle."""
    ice: str | None
    jumped: bool
    cards: list[str]
    hand_size: int
    """How many cards make a hand whole, in a game for points."""


class TriedStep(Form):
    kind: Word = "forward"
    pawn: Word | None = Field(examples=["red:5"])
    to: Word | None = Field(None, examples=["9"])


class TriedMove(Form):
    card: Word = Field(examples=["3"])
    steps: list[TriedStep] = Field(max_length=12)


class Notation(Answer):
    move: str
