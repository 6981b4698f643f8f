"""One player's games together: results, skill and its trend, luck, and habits. See docs/coach.md."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from sorry.bots.characters import BOT_OF
from sorry.coach.advice import Say
from sorry.coach.intervals import Interval, wilson
from sorry.coach.review_results import Moment, Review, Undone, luck_words
from sorry.game.game import Game
from sorry.game.history import gave_up
from sorry.game.opening import opening
from sorry.game.position import bare_board
from sorry.game.race import side
from sorry.words.message import Message
from sorry.words.render import render

_EXAMPLES = 3
_GAMES_FOR_A_TREND = 4
KINDS = (
    *("wins", "home", "safety", "start", "reserve", "own-bump", "bump", "swap", "helps-opponent"),
    *("short-cut", "near-start", "slide", "ground", "danger", "aim", "set-up", "exact-card"),
    *("extra-card", "keep-card", "room", "ice", "fire"),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """`kind` is the code of its first ground, or other. `number` is its move's."""

    kind: str
    loss: float
    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Performance:
    """All that is needed of one player's review. `won` is None for a game that was not played whole."""

    rules: str
    opponents: tuple[str, ...]
    won: bool | None
    luck_percentile: float
    loss: float
    stake: float
    stake_squares: float
    mistakes: tuple[Mistake, ...]
    hinted: int = 0

    def __post_init__(self) -> None:
        figures = (
            self.loss,
            self.stake,
            self.stake_squares,
            self.luck_percentile,
            self.hinted,
            *(each.loss for each in self.mistakes),
        )
        if not all(0 <= figure <= 1e6 for figure in figures):
            raise ValueError("its figures are not those of a review")


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    value: float
    interval: Interval


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    label: str
    games: int
    wins: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """A mistake, by its game's place in the list from 0, and its move's number."""

    game: int
    number: int
    loss: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit:
    code: str
    title: str
    lesson: str
    count: int
    loss: float
    examples: tuple[Example, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    """`trend` is rising, falling, unclear, or None with too few games. `skills` has each game's own."""

    games: int
    hinted: int
    by_opponents: tuple[Score, ...]
    by_rules: tuple[Score, ...]
    skill: Skill | None
    skills: tuple[Skill | None, ...]
    trend: str | None
    luck_percentile: float
    luck_text: str
    habits: tuple[Habit, ...]


def performance(game: Game, review: Review, colour: str) -> Performance | None:
    """None if the record hides that hand."""
    if (report := review.players[colour]) is None:
        return None
    tries: list[Moment | Undone] = [*review.moments, *review.undone]
    own = ((each.number, each.choice) for each in tries if each.colour == colour)
    choices = [(number, choice) for number, choice in own if choice and not choice.left_out]
    start = game.start
    whole = bare_board(start) == opening(game.rules, start.colours, start.turn)
    return Performance(
        rules=str(game.rules),
        opponents=tuple(review.names[each] for each in start.colours if each not in side(game.rules, colour)),
        won=colour in review.winners if whole and (review.winners or colour in gave_up(game)) else None,
        luck_percentile=report.luck_percentile,
        loss=report.loss,
        hinted=report.hinted,
        stake=sum(choice.stake for _, choice in choices),
        stake_squares=sum(choice.stake**2 for _, choice in choices),
        mistakes=tuple(
            Mistake(
                kind=choice.grounds[0].code if choice.grounds else "other", loss=choice.loss, number=number
            )
            for number, choice in choices
            if choice.better
        ),
    )


def progress(games: Sequence[Performance], say: Say = render) -> Progress:
    """From one player's games, the oldest first."""
    normal = NormalDist()
    lucks = [normal.inv_cdf(min(max(game.luck_percentile, 1e-4), 1 - 1e-4)) for game in games]
    luck = normal.cdf(sum(lucks) / sqrt(len(lucks) or 1))
    return Progress(
        games=len(games),
        hinted=sum(game.hinted for game in games),
        by_opponents=_scores((_opponents(game, say), game.won) for game in games),
        by_rules=_scores((game.rules, game.won) for game in games),
        skill=skill_in(games),
        skills=tuple(skill_in([game]) for game in games),
        trend=_trend(games),
        luck_percentile=luck,
        luck_text=say(luck_words(luck)),
        habits=_habits(games, say),
    )


def _opponents(game: Performance, say: Say) -> str:
    """A family's characters are one opponent."""
    names = (say(Message(f"bot-{BOT_OF[name]}")) if name in BOT_OF else name for name in game.opponents)
    return ", ".join(sorted(names))


def _scores(results: Iterable[tuple[str, bool | None]]) -> tuple[Score, ...]:
    groups = defaultdict(list)
    for label, won in results:
        if won is not None:
            groups[label].append(won)
    scores = (Score(label=label, games=len(each), wins=sum(each)) for label, each in groups.items())
    return tuple(sorted(scores, key=lambda score: -score.games))


def skill_in(games: Sequence[Performance]) -> Skill | None:
    """Each choice counts as a coin toss between two moves, weighted by its stake. Half such tosses is 0."""
    stake, squares = sum(game.stake for game in games), sum(game.stake_squares for game in games)
    if min(stake, squares) < 1e-9:
        return None
    wrong, tosses = min(1.0, sum(game.loss for game in games) / (2 * stake)), stake**2 / squares
    least, most = wilson(wrong * tosses, tosses)
    return Skill(value=max(0.0, 1 - 2 * wrong), interval=(max(0.0, 1 - 2 * most), max(0.0, 1 - 2 * least)))


def _trend(games: Sequence[Performance]) -> str | None:
    earlier, later = skill_in(games[: len(games) // 2]), skill_in(games[len(games) // 2 :])
    if len(games) < _GAMES_FOR_A_TREND or not (earlier and later):
        return None
    low, high = sorted((earlier, later), key=lambda skill: skill.value)
    # Newcombe's interval for a difference.
    doubt = sqrt((low.interval[1] - low.value) ** 2 + (high.value - high.interval[0]) ** 2)
    return "unclear" if high.value - low.value <= doubt else "rising" if high is later else "falling"


def _habits(games: Sequence[Performance], say: Say) -> tuple[Habit, ...]:
    groups = defaultdict(list)
    for index, game in enumerate(games):
        for each in game.mistakes:
            kind = each.kind if each.kind in KINDS else "other"
            groups[kind].append(Example(game=index, number=each.number, loss=each.loss))
    habits = (
        Habit(
            code=kind,
            title=say(Message(f"theme-{kind}")),
            lesson=say(Message(f"moral-{kind}")),
            count=len(examples),
            loss=sum(example.loss for example in examples),
            examples=tuple(sorted(examples, key=lambda example: -example.loss)[:_EXAMPLES]),
        )
        for kind, examples in groups.items()
    )
    return tuple(sorted(habits, key=lambda habit: -habit.loss))
