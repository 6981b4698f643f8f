"""`sorry.simulate`: bots against each other, many times."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial

from sorry.bots.choosing import Bot
from sorry.game.position import Position
from sorry.game.rules import Rules
from sorry.lab.reports.per_game import per_game_file
from sorry.lab.reports.results import Results
from sorry.lab.simulation.engine import play_chunk, sized
from sorry.lab.simulation.plan import Integers, Plan, make_plan, whole_number
from sorry.lab.simulation.tally import Tally, tally_of
from sorry.lab.simulation.workers import playing
from sorry.support.arguments import as_flag, as_path, check_kind
from sorry.support.seeds import Seed


def simulate(
    rules: str | Rules | None = None,
    bots: str | Iterable[str | Bot] = ("greedy", "random"),
    games: int = 10_000,
    seed: Seed = None,
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: bool | None = None,
    position: Position | str | None = None,
    per_game: str | os.PathLike[str] | None = None,
) -> Results:
    """Play bots against each other, with the seats and the first player rotated.

    A bot is a built-in one's name, `path/to/file.py:function`, `module:function`, or a callable.
    The same seed gives the same results, on any number of `jobs` (by default, all cores) or on a Dask
    `cluster`. Ctrl-C returns the games so far, with `interrupted` set. `progress` forces the bar on, or
    silences the run; by default there is a bar on a terminal.

    From a `position`, the bots keep to its colours in the order given. The rules are by default its own,
    or else classic. `per_game` names a .csv or .parquet file that gets a row for each game.
    """
    check_kind("cluster", cluster, str | None, "a scheduler's address")
    progress = None if progress is None else as_flag("progress", progress)
    per_game = None if per_game is None else as_path("per_game", per_game)
    plan, games = make_plan(rules, bots, seed, position), whole_number("The number of games", games)
    (plan,) = sized([plan], games, cluster)
    total: Tally | None = None
    job = partial(_tally_chunk, plan, per_game is not None)
    with (
        per_game_file(plan, per_game) if per_game is not None else nullcontext() as write,
        playing(plan, job, games, plan.chunk, jobs, cluster, progress) as chunks,
    ):
        for _, (tally, outcomes) in chunks:
            if write and outcomes is not None:
                write(total.games if total else 0, outcomes)
            total = total + tally if total else tally
    assert total
    return Results(plan, total, interrupted=total.games < games)


def _tally_chunk(plan: Plan, with_outcomes: bool, start: int, games: int) -> tuple[Tally, Integers | None]:
    outcomes, counts = play_chunk(plan, start, games)
    return tally_of(plan, start, outcomes, counts), outcomes if with_outcomes else None
