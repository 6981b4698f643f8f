"""What the coach's routes take and send. docs/coach.md defines the figures; chances run from 0 to 1."""

import operator
from typing import Literal

from pydantic import Field

from sorry.api.wire.forms import Form, Line, Name, Word
from sorry.api.wire.schemas import Answer, Board, Box, Move, Options, Part, Step
from sorry.coach.advice import Advice
from sorry.coach.progress import Performance
from sorry.coach.review_results import Ground, TurningPoint
from sorry.table.match import Stakes


class Analyse(Form):
    position: Line = Field(examples=["red=start,4,20,s2 yellow=start,start,17,40 turn=red card=7"])
    seen: Line = Field("", examples=["1,7,sorry"])
    """The cards discarded since the last shuffle."""
    move: Line | None = None
    """Ask why not this move. An illegal one is refused with the rule that forbids it."""
    match: Stakes | None = None
    """The hint then plays for that match."""


class Follow(Form):
    rules: Line = "classic"
    names: dict[Word, Name] = Field(max_length=4, examples=[{"red": "Ann", "yellow": ""}])
    """Every colour in play."""
    first: Word = Field(examples=["red"])
    owner: Word = Field(examples=["red"])
    """With hands, the colour whose cards are entered."""
    entries: list[Line] = Field([], max_length=8000, examples=[["card 1"]])
    """All that has happened: `card 7`, a move, `hint` or `shuffle`."""


class CheckMove(Form):
    move: Line
    version: int


class Verdict(Answer):
    mistake: bool
    """Whether the move gives away 5 points or more."""
    theme: str | None
    """What the better move is about, as in a review's lessons."""


class AskProgress(Form):
    games: list[Performance] = Field(max_length=500)
    """One player's, the oldest first."""


class RatedMove(Answer):
    move: str
    text: str
    kind: str
    card: str | None
    steps: list[Step]
    chance: float
    """That the mover's side wins after it."""
    loss: float
    near_tie: bool


class Hint(Answer):
    position: str
    reason: str
    advice: Advice
    rival: str | None
    """The move that the reason compares the best with."""
    grounds: list[Ground]
    asked: str | None
    """The option that stands for the move that was asked about."""
    options: list[RatedMove]
    """The moves weighed, the best first."""
    shortlist: bool
    """Whether they leave out some splits among three pawns or more. Otherwise they are every legal move."""


class Danger(Answer):
    """What one opponent can do to one pawn on their next turn."""

    pawn: str
    by: str
    bump: float
    margin: float
    """0 when `bump` is exact; otherwise the true chance may be this much more."""
    cards: str
    """The cards that bump it, in words."""
    swap: float


class Odds(Answer):
    position: str
    chances: dict[str, float]
    unseen: dict[str, int]
    """By card, the copies in the draw pile and the hands that the caller cannot see."""
    dangers: list[Danger]


class Analysis(Answer):
    options: Options
    box: Box
    board: Board
    hand: tuple[str, ...]
    hint: Hint | None
    """Null when the game is over, or a card or a hand must be named first."""
    stuck: dict[str, dict[str, str]]
    odds: Odds
    moves: list[Move]
    """As in a table's view, like `parts`."""
    parts: list[Part] | None


class Followed(Answer):
    """Where a game on a cardboard board stands."""

    wanted: Literal["hand", "card", "move", "replacement", "nothing"]
    """What is to be entered next."""
    options: Options
    box: Box
    board: Board
    position: str
    seen: str
    hand: list[str]
    """The owner's."""
    card: str | None
    """The card that is being played."""
    cards_left: dict[str, int]
    moves: list[Move]
    parts: list[Part] | None
    stuck: dict[str, dict[str, str]]
    last: Move | None
    last_by: str | None
    scores: dict[str, int] | None
    record: str | None
    """Null until the hand is entered."""


class Puzzle(Answer):
    position: str
    seen: str
    theme: str
    """The code of the best move's first ground."""
    level: int
    """1 is easy and 3 is hard."""


class Puzzles(Answer):
    puzzles: list[Puzzle]


class Judgement(Answer):
    grade: str
    """best, good, slip, mistake or blunder."""
    loss: float
    stake: float
    better: str | None
    better_text: str | None
    better_steps: list[Step] = Field(default_factory=list)
    chance: float | None
    reason: str | None
    advice: Advice | None
    grounds: list[Ground]
    left_out: str | None
    """Why it does not count towards skill: hinted, or retried if another try at this position counts."""


class Undone(Answer):
    """A choice that was taken back, and still counts."""

    number: int
    colour: str
    position: str
    seen: str
    move: str
    text: str
    choice: Judgement


class Moment(Answer):
    number: int
    n: int
    """Its event in the replay."""
    colour: str
    move: str
    text: str
    chances: dict[str, float]
    luck: float | None
    choice: Judgement | None


class ReviewLesson(Answer):
    """A position to look at again: a mistake, or a good move that was found."""

    number: int
    position: str
    seen: str
    move: str
    text: str
    better: str | None
    better_text: str | None
    worth: float
    """What the better move would have saved, or the lead of a move that was found."""
    theme: str
    advice: Advice
    reason: str


class Report(Answer):
    luck: float
    luck_percentile: float
    luck_text: str
    loss: float
    choices: int
    hinted: int
    grades: dict[str, int]
    skill: float | None
    skill_text: str
    lessons: list[ReviewLesson]
    """Up to three, the most useful first."""
    best_move: ReviewLesson | None


class Review(Answer):
    format: int
    names: dict[str, str]
    winners: list[str]
    taken_back: int
    start: dict[str, float]
    moments: list[Moment]
    undone: list[Undone]
    turning_points: list[TurningPoint]
    players: dict[str, Report | None]
    """Null for a player whose hand the record hides."""
    performances: dict[str, Performance] = {}
    """By colour, what /api/progress takes."""
    match: Stakes | None = Field(None, exclude_if=operator.not_)
    """The match that the choices were judged for."""
