"""What a simulation found, as numbers and as text, JSON, CSV, a chart or any one of its games."""

import csv
import io
import json
import os
from dataclasses import asdict
from typing import Any

from sorry.game.game import Game
from sorry.lab.reports.charts import plot_results, plot_squares
from sorry.lab.reports.figures import Figures
from sorry.lab.reports.text import report
from sorry.lab.simulation.plan import whole_number
from sorry.lab.simulation.replay import replay
from sorry.support.errors import SorryError

FORMAT = 1


class Results(Figures):
    """Get one from `sorry.simulate`. Printing it gives the report; docs/simulator.md lists the fields."""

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
        plot_results(self, self._lengths, self._even_share, path)

    def heat_map(self, path: str | os.PathLike[str]) -> None:
        """Draw the landings and the bumps on the board."""
        plot_squares(self, path)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Results) and self._as_dict() == other._as_dict()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __str__(self) -> str:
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
            "position": self.position and str(self.position),
            "lengths": self.lengths,
            "squares": [asdict(square) for square in self.squares],
        }
