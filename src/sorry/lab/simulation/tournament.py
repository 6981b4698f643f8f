"""Everyone against everyone, two at a time, on the same cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

import numpy as np

from sorry.coach.intervals import Interval, around
from sorry.lab.reports.differences import not_told_apart
from sorry.lab.reports.ratings import rate
from sorry.lab.reports.text import columns
from sorry.lab.simulation.engine import get_ready, play_chunk, sized
from sorry.lab.simulation.plan import Integers, Plan, make_plan, whole_number
from sorry.lab.simulation.tally import who_won
from sorry.lab.simulation.workers import playing
from sorry.support.errors import SorryError
from sorry.support.seeds import Seed
from sorry.support.text import clean_name

_BLOCKS = 32


@dataclass(frozen=True, kw_only=True)
class Standing:
    name: str
    rating: float
    interval: Interval
    wins: dict[str, int]
    """Over each of the others."""


@dataclass(frozen=True, kw_only=True)
class Tournament:
    rules: str
    seed: int
    games: int
    """For each pair."""
    bots: tuple[Standing, ...]
    """The best first."""
    interrupted: bool

    def __str__(self) -> str:
        rows = [["Bot", "Rating", "95% interval", *(f"v {place}" for place in range(1, len(self.bots) + 1))]]
        for place, bot in enumerate(self.bots, 1):
            rates = (
                "-" if other is bot else f"{bot.wins[other.name] / self.games:.1%}" for other in self.bots
            )
            low, high = bot.interval
            rows.append(
                [
                    f"{place}. {clean_name(bot.name)}",
                    f"{bot.rating:+z.0f}",
                    f"{low:+z.0f} to {high:+z.0f}",
                    *rates,
                ]
            )
        heading = (
            f"{self.games:,} game{'s' * (self.games != 1)} of {self.rules} for each pair, seed {self.seed}"
        )
        lines = [f"{'Stopped early, after ' * self.interrupted}{heading}", "", *columns(rows), ""]
        lines += not_told_apart([(clean_name(bot.name), bot.interval) for bot in self.bots])
        return "\n".join(lines).rstrip()


def play_tournament(
    rules: str, bots: str, games: int, seed: Seed, jobs: int | None, cluster: str | None
) -> Tournament:
    """Every pair plays each chunk of games together, so Ctrl-C leaves a whole tournament of fewer games."""
    games = whole_number("The number of games", games)
    given = [name for name in bots.split(",") if name.strip()]
    if len(given) < 2:
        raise SorryError(f"Name two bots or more, as in tips,greedy,random, not {len(given)}.")
    first = make_plan(rules, given[:2], seed)
    players = [make_plan(rules, [name, name], first.seed).players[0] for name in given]
    names = [player.name for player in players]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise SorryError(f"{twice} is named twice. Name each bot once.")
    pairs = list(combinations(range(len(players)), 2))
    plans = [replace(first, players=(players[i], players[j]) * (1 + first.rules.teams)) for i, j in pairs]
    plans = sized(plans, games, cluster)
    if cluster is None:
        for plan in plans:
            get_ready(plan, None)
    slowest = min(plans, key=lambda plan: (plan.compiles, plan.engine == "plain", plan.chunk))
    wins, done = np.zeros((_BLOCKS, len(players), len(players))), 0
    job = partial(_play_chunk, plans, len(players), pairs)
    with playing(slowest, job, games, slowest.chunk, jobs, cluster) as chunks:
        for count, won in chunks:
            wins, done = wins + won, done + count
    totals = wins.sum(axis=0)
    standings = [
        Standing(
            name=names[i],
            rating=float(rating),
            interval=around(float(rating), float(error)),
            wins={name: int(totals[i, j]) for j, name in enumerate(names) if j != i},
        )
        for i, (rating, error) in enumerate(zip(*rate(wins), strict=True))
    ]
    standings.sort(key=lambda bot: -bot.rating)
    return Tournament(
        rules=str(first.rules), seed=first.seed, games=done, bots=tuple(standings), interrupted=done < games
    )


def _play_chunk(
    plans: list[Plan], size: int, pairs: Iterable[tuple[int, int]], start: int, games: int
) -> Integers:
    wins = np.zeros((_BLOCKS, size, size), np.int64)
    for plan, (i, j) in zip(plans, pairs, strict=True):
        won = who_won(plan, start, play_chunk(plan, start, games)[0])
        # A block has whole rounds of the seatings.
        blocks = np.arange(start, start + games) // len(plan.rota.first) % _BLOCKS
        wins[:, i, j], wins[:, j, i] = (
            np.bincount(blocks[won[:, side]], minlength=_BLOCKS) for side in (0, 1)
        )
    return wins
