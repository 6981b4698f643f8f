"""What each tip is worth: one `tips` bot against `greedy` in every other seat, with the tip and without.

Every version of the bot is dealt the same cards. The intervals are for the difference game by game, which
is far less noisy than two separate win rates.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from sorry.bots.tips.weighing import TIPS
from sorry.coach.intervals import Interval, wilson
from sorry.game.rules import Rules
from sorry.lab.reports.differences import is_shown, paired
from sorry.lab.reports.text import columns, span
from sorry.lab.simulation.engine import play_chunk, sized
from sorry.lab.simulation.plan import Integers, Plan, make_plan, whole_number
from sorry.lab.simulation.tally import who_won
from sorry.lab.simulation.workers import playing
from sorry.support.seeds import Seed

_ALL = "".join(map(str, TIPS))
_EVERY_TIP, _NO_TIP = "tips", f"tips-no{_ALL}"
# For each tip, a bot with it and one without: among the other five, and alone.
_PAIRS = [
    pair
    for tip in _ALL
    for pair in ((_EVERY_TIP, f"tips-no{tip}"), (f"tips-no{_ALL.replace(tip, '')}", _NO_TIP))
]
_BOTS = list(dict.fromkeys(name for pair in _PAIRS for name in pair))


@dataclass(frozen=True)
class Estimate:
    rate: float
    interval: Interval


@dataclass(frozen=True)
class Worth:
    """The win rate that a tip adds to a bot that knows the other five, and to one that knows none."""

    tip: int
    text: str
    with_others: Estimate
    alone: Estimate


@dataclass(frozen=True)
class Findings:
    """For one number of players."""

    players: int
    every_tip: Estimate
    no_tip: Estimate
    tips: list[Worth]


@dataclass(frozen=True)
class Study:
    rules: str
    seed: int
    games: int
    interrupted: bool
    tables: list[Findings]

    @property
    def heading(self) -> str:
        return f"{self.games:,} games of {self.rules} for each bot, against greedy, seed {self.seed}"

    def __str__(self) -> str:
        lines = [f"{'Stopped early, after ' * self.interrupted}{self.heading}", ""]
        lines += [f"{tip}. {text}" for tip, text in TIPS.items()]
        for table in self.tables:
            every, none = (
                f"{one.rate:.1%} ({span(one.interval)})" for one in (table.every_tip, table.no_tip)
            )
            rows = [
                [str(worth.tip), _points(worth.with_others), _points(worth.alone)] for worth in table.tips
            ]
            lines += ["", f"{table.players} players: wins {every} with all six, {none} with none"]
            lines += columns([["Tip", "With the others", "Alone"], *rows])
        lines += ["", "A tip's worth is in points of win rate, with a 95% interval."]
        return "\n".join([*lines, "Where the interval includes zero, no difference was shown."])


def study_tips(rules: str | Rules, games: int, seed: Seed, jobs: int | None) -> Study:
    """With two players and with four, or in teams. Ctrl-C returns the games so far."""
    first, games = make_plan(rules, "tips,greedy", seed), whole_number("The number of games", games)
    sizes = [4] if first.rules.teams else [2, 4]
    plans = sized([_plan(first, name, players) for players in sizes for name in _BOTS], games)
    played, both = 0, np.zeros((len(sizes), len(_BOTS), len(_BOTS)), np.int64)
    with playing(plans[0], partial(_shared_wins, plans), games, max(plans[0].chunk // 8, 1), jobs) as chunks:
        for count, wins in chunks:
            played, both = played + count, both + wins
    tables = [_table(players, wins, played) for players, wins in zip(sizes, both, strict=True)]
    return Study(str(first.rules), first.seed, played, played < games, tables)


def _plan(like: Plan, name: str, players: int) -> Plan:
    opponents = 1 if like.rules.teams else players - 1
    return make_plan(like.rules, [name, *["greedy"] * opponents], like.seed)


def _shared_wins(plans: list[Plan], start: int, games: int) -> Integers:
    """For each size of table and each two bots, the number of these games that both won."""
    firsts = [who_won(plan, start, play_chunk(plan, start, games)[0])[:, 0] for plan in plans]
    won = np.array(firsts, np.int64).reshape(-1, len(_BOTS), games)
    return won @ won.transpose(0, 2, 1)


def _table(players: int, both: Integers, games: int) -> Findings:
    def wins(one: str, other: str) -> int:
        return int(both[_BOTS.index(one), _BOTS.index(other)])

    def rate(name: str) -> Estimate:
        return Estimate(wins(name, name) / games, wilson(wins(name, name), games))

    def gain(one: str, other: str) -> Estimate:
        ahead = wins(one, one) - wins(other, other)
        differing = wins(one, one) + wins(other, other) - 2 * wins(one, other)
        return Estimate(ahead / games, paired(ahead, differing, games))

    gains = (gain(*pair) for pair in _PAIRS)
    worths = [Worth(tip, text, next(gains), next(gains)) for tip, text in TIPS.items()]
    return Findings(players, rate(_EVERY_TIP), rate(_NO_TIP), worths)


def _points(gain: Estimate) -> str:
    if not is_shown(gain.interval):
        return f"none shown ({100 * gain.interval[0]:+z.2f} to {100 * gain.interval[1]:+z.2f})"
    return f"{100 * gain.rate:+z.2f} +/- {100 * (gain.interval[1] - gain.rate):.2f}"
