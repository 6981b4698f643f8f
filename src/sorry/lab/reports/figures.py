"""What a simulation found, worked out from its tally."""

from dataclasses import dataclass

import numpy as np

from sorry.coach.intervals import Interval, wilson
from sorry.core.board import COLOURS, TRACK, step_of
from sorry.lab.reports.differences import of_mean
from sorry.lab.simulation.bookkeeping import STEPS
from sorry.lab.simulation.plan import Plan
from sorry.lab.simulation.tally import Tally


@dataclass(frozen=True, kw_only=True)
class BotResult:
    """`bumped` and `score` are averages a game. Only a points game has a score."""

    name: str
    wins: int
    rate: float
    interval: Interval
    bumped: float
    score: float | None
    score_interval: Interval | None


@dataclass(frozen=True, kw_only=True)
class FirstPlayer:
    """How the side that began fared. `edge` is its rate less an even share."""

    wins: int
    rate: float
    interval: Interval
    edge: float


@dataclass(frozen=True, kw_only=True)
class Length:
    """In cards. `longest_game` is that game's number."""

    mean: float
    shortest: int
    p5: int
    median: int
    p95: int
    longest: int
    longest_game: int


@dataclass(frozen=True, kw_only=True)
class Square:
    """Totals over all the games. A pawn lands before it slides, and is bumped where it stood."""

    square: int
    landings: int
    bumps: int


class Figures:
    """docs/simulator.md lists the fields."""

    def __init__(self, _plan: Plan, _tally: Tally, *, interrupted: bool) -> None:
        self._plan, self._lengths = _plan, _tally.lengths
        self.rules, self.seed, self.interrupted = _plan.rules, _plan.seed, interrupted
        self.games, self.unfinished = _tally.games, _tally.unfinished
        self.cards = int(self._lengths @ np.arange(len(self._lengths)))
        self.bumps = int(_tally.bumped.sum()) / self.games
        self.bots = tuple(_bot_result(_plan, _tally, index) for index in range(len(_plan.players)))
        self._even_share = (1 - self.unfinished / self.games) / (2 if self.rules.teams else len(self.bots))
        wins = _tally.first_wins
        self.first_player = FirstPlayer(
            wins=wins,
            rate=wins / self.games,
            interval=wilson(wins, self.games),
            edge=wins / self.games - self._even_share,
        )
        self.length = _length(_tally, self.cards)
        self.lengths = {cards: games for cards, games in enumerate(self._lengths.tolist()) if games}
        self.position = _plan.position
        self.squares = _squares(_tally)


def _bot_result(plan: Plan, tally: Tally, index: int) -> BotResult:
    games, wins, total = tally.games, int(tally.wins[index]), int(tally.scores[index])
    scored, squares = plan.rules.points, int(tally.squared_scores[index])
    variance = (games * squares - total**2) / (games * max(games - 1, 1))
    return BotResult(
        name=plan.players[index].name,
        wins=wins,
        rate=wins / games,
        interval=wilson(wins, games),
        bumped=int(tally.bumped[index]) / games,
        score=total / games if scored else None,
        score_interval=of_mean(total / games, variance, games) if scored and games > 1 else None,
    )


def _squares(tally: Tally) -> tuple[Square, ...]:
    colours, found = range(COLOURS), tally.counts.reshape(2, -1, STEPS)
    sums = (
        found[:, colours, [step_of(colour, square) for colour in colours]].sum(axis=1)
        for square in range(TRACK)
    )
    return tuple(
        Square(square=square, landings=int(landings), bumps=int(bumps))
        for square, (landings, bumps) in enumerate(sums)
    )


def _length(tally: Tally, cards: int) -> Length:
    ranks = [1, *(share * tally.games for share in (0.05, 0.5, 0.95))]
    shortest, p5, median, p95 = np.searchsorted(tally.lengths.cumsum(), ranks).tolist()
    longest, minus_number = tally.longest
    return Length(
        mean=cards / tally.games,
        shortest=shortest,
        p5=p5,
        median=median,
        p95=p95,
        longest=longest,
        longest_game=1 - minus_number,
    )
