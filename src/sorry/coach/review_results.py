"""What a review finds. docs/coach.md defines each figure."""

from dataclasses import dataclass

from sorry.coach.advice import Advice
from sorry.coach.as_json import as_json
from sorry.game.move import Move
from sorry.game.position import Position
from sorry.words.message import Message

_SKILL = {0.4: "skill-low", 0.7: "skill-fair", 0.9: "skill-good", 1.0: "skill-excellent"}
_LUCK = {
    0.05: "luck-very-bad",
    0.25: "luck-bad",
    0.75: "luck-ordinary",
    0.95: "luck-good",
    1.0: "luck-very-good",
}


@dataclass(frozen=True, slots=True)
class Ground:
    """A fact that speaks for one move against another. docs/formats.md lists the codes."""

    code: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement:
    """A move that had alternatives, judged on what its player could know.

    `grade` is best, good, slip, mistake or blunder. The last three name the `better` move, its `chance` of
    winning, plain `advice`, and the exact `reason` with its `grounds`.
    `stake` is the `loss` of a move picked at random, on average.
    `left_out` is why it does not count towards skill: hinted, or retried if another try there counts.
    """

    grade: str
    loss: float
    stake: float
    better: Move | None = None
    chance: float | None = None
    reason: str | None = None
    advice: Advice | None = None
    grounds: tuple[Ground, ...] = ()
    left_out: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Moment:
    """A move and its card. `number` counts moves as people do; `n` is its place in `game.history`, from 1.

    `chances` are by colour, afterwards. `luck` is that of the card drawn for it or, with hands, after it.
    `choice` is None for a forced move, and both are None where the record hides the hand.
    Drawing instead of a Fire jump is a choice too: it has a moment, with the `number` of the move after it.
    """

    number: int
    n: int
    colour: str
    move: Move
    chances: dict[str, float]
    luck: float | None
    choice: Judgement | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Undone:
    """A choice that was taken back, and still counts. `seen` has the discards at its `position`."""

    number: int
    colour: str
    position: Position
    seen: str
    move: Move
    choice: Judgement


@dataclass(frozen=True, slots=True, kw_only=True)
class TurningPoint:
    """A move after which `colour`'s chance was much changed. `cause` is card, choice, or None."""

    number: int
    n: int
    colour: str
    before: float
    after: float
    cause: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """A position to look at again, with its discards `seen` and the `move` that was made there.

    For a mistake, `worth` is what the `better` move would have saved. For a move that was found, it is its
    lead over the next best. `theme` is the code of the first ground, or other.
    """

    number: int
    position: Position
    seen: str
    move: Move
    better: Move | None
    worth: float
    theme: str
    advice: Advice
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """One player's game. `luck` and `loss` are sums of winning chance: from cards, and from choices.

    `skill` runs from 0, for choices no better than random ones, to 1, for the coach's own.
    `hinted` counts the choices made after a hint, which are in none of the other figures.
    `lessons` has up to three mistakes, the most useful first, and `best_move` is the best that they found.
    """

    luck: float
    luck_percentile: float
    luck_text: str
    loss: float
    choices: int
    hinted: int
    grades: dict[str, int]
    skill: float | None
    skill_text: str
    lessons: tuple[Lesson, ...]
    best_move: Lesson | None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Review:
    """A game looked back on. A player whose hand the record hides has None for a report."""

    names: dict[str, str]
    winners: tuple[str, ...]
    taken_back: int
    start: dict[str, float]
    moments: tuple[Moment, ...]
    undone: tuple[Undone, ...]
    turning_points: tuple[TurningPoint, ...]
    players: dict[str, Report | None]

    def to_json(self) -> str:
        return as_json(self)

    def __repr__(self) -> str:
        return f"<Review of {self.moments[-1].number if self.moments else 0} moves>"


def luck_words(percentile: float) -> Message:
    return _verdict(_LUCK, percentile)


def skill_words(skill: float | None) -> Message:
    return Message("skill-unknown") if skill is None else _verdict(_SKILL, skill)


def _verdict(scale: dict[float, str], value: float) -> Message:
    return Message(next(code for most, code in scale.items() if value <= most))
