"""What a simulation found, as numbers and as text, JSON, CSV, a chart or any one of its games."""

import csv
import io
import json
import os
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from sorry.game.errors import SorryError
from sorry.game.game import Game
from sorry.lab.intervals import Interval, around_mean, wilson
from sorry.lab.plan import Plan, whole_number
from sorry.lab.replay import replay
from sorry.lab.tally import Tally

FORMAT = 1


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


class Results:
    """Get one from `sorry.simulate`. Printing it gives the report; docs/simulator.md lists the fields."""

    def __init__(self, _plan: Plan, _tally: Tally, *, interrupted: bool) -> None:
        self._plan, self._lengths = _plan, _tally.lengths
        self.rules, self.seed, self.interrupted = _plan.rules, _plan.seed, interrupted
        self.games, self.unfinished = _tally.games, _tally.unfinished
        self.cards = int(self._lengths @ np.arange(len(self._lengths)))
        self.bumps = int(_tally.bumped.sum()) / self.games
        self.bots = tuple(_bot_result(_plan, _tally, index) for index in range(len(_plan.players)))
        self._even_share = 1 / (2 if self.rules.teams else len(self.bots))
        wins = _tally.first_wins
        self.first_player = FirstPlayer(
            wins=wins,
            rate=wins / self.games,
            interval=wilson(wins, self.games),
            edge=wins / self.games - self._even_share,
        )
        self.length = _length(_tally, self.cards)

    def game(self, number: int) -> Game:
        """One of the games, counted from 1, played again as an ordinary `Game`."""
        if whole_number("A game's number", number) > self.games:
            raise SorryError(f"There is no game {number:,}: this run has {self.games:,}.")
        return replay(self._plan, int(number) - 1)

    def to_json(self) -> str:
        return json.dumps(self._as_dict(), indent=2)

    def to_csv(self) -> str:
        """A row for each bot. What is true of the whole run is repeated, so that runs can be joined."""
        rows = [
            {
                "name": bot.name,
                "wins": bot.wins,
                "games": self.games,
                "rate": bot.rate,
                **dict(zip(("rate_low", "rate_high"), bot.interval, strict=True)),
                "bumped": bot.bumped,
                "score": bot.score,
                **dict(zip(("score_low", "score_high"), bot.score_interval or (None, None), strict=True)),
                "mean_cards": self.length.mean,
                "first_player_rate": self.first_player.rate,
                "rules": self.rules,
                "seed": self.seed,
            }
            for bot in self.bots
        ]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw the win rates and the lengths of the games. The file's ending gives its format."""
        from sorry.lab.charts import plot_results

        plot_results(self, path)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Results) and self._as_dict() == other._as_dict()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __str__(self) -> str:
        from sorry.lab.report import report

        return report(self)

    def __repr__(self) -> str:
        rates = ", ".join(f"{bot.name} {bot.rate:.1%}" for bot in self.bots)
        return f"<Results of {self.games:,} games of {self.rules}: {rates}>"

    def _as_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rules": str(self.rules),
            "seed": self.seed,
            "games": self.games,
            "cards": self.cards,
            "bots": [asdict(bot) for bot in self.bots],
            "first_player": asdict(self.first_player),
            "length": asdict(self.length),
            "bumps": self.bumps,
            "unfinished": self.unfinished,
            "interrupted": self.interrupted,
        }


def _bot_result(plan: Plan, tally: Tally, index: int) -> BotResult:
    games, wins, total = tally.games, int(tally.wins[index]), int(tally.scores[index])
    scored = plan.rules.points
    return BotResult(
        name=plan.players[index].name,
        wins=wins,
        rate=wins / games,
        interval=wilson(wins, games),
        bumped=int(tally.bumped[index]) / games,
        score=total / games if scored else None,
        score_interval=around_mean(total, int(tally.squared_scores[index]), games) if scored else None,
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
