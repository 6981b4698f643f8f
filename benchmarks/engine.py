"""Engine speed beside the plain-Python engine and `apologies`. docs/benchmarks.md has the method.

python -m pip install ".[bench]"
python benchmarks/engine.py
"""

import os
import platform
import random
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from itertools import count
from statistics import median
from time import perf_counter, process_time
from typing import Any, NamedTuple

import sorry
from sorry.lab.simulation.bookkeeping import CARDS
from sorry.lab.simulation.engine import get_ready
from sorry.lab.simulation.plain_games import PlainGame
from sorry.lab.simulation.plan import make_plan

FOUR_RANDOM = ["random"] * 4
# For each rule set: the mode of `apologies` that plays it, and the games in one timed run.
RULES = {"classic": ("STANDARD", 32_768), "classic,points,quick": ("ADULT", 16_384)}
REPEATS = 3


class Speed(NamedTuple):
    cards: float
    games: float


def compiled(rules: str, games: int, jobs: int) -> Speed:
    clock = process_time if jobs == 1 else perf_counter
    began = clock()
    results = sorry.simulate(rules, FOUR_RANDOM, games, seed=1, jobs=jobs, progress=False)
    seconds = clock() - began
    return Speed(results.cards / seconds, games / seconds)


def one_by_one(play: Callable[[int], int], seconds: float) -> Speed:
    """Whole games until the time is up. `play` takes a seed, and returns the cards played."""
    began, cards, games = process_time(), 0, 0
    while process_time() - began < seconds:
        cards, games = cards + play(games), games + 1
    seconds = process_time() - began
    return Speed(cards / seconds, games / seconds)


def plain_core(rules: str, seed: int) -> int:
    return PlainGame(make_plan(rules, FOUR_RANDOM, 1), seed).outcome()[CARDS]


def library_game(rules: str, seed: int) -> int:
    game, bot = sorry.Game(rules, players=4, seed=seed), sorry.bot("random", seed)
    while not game.over:
        game.play(bot(game.view()))
    return sum(turn.move.card is not None for turn in game.history)


def apologies_game(mode: str, seed: int) -> int:
    from apologies import Character, Engine, GameMode, RandomInputSource

    random.seed(seed)
    source, cards = RandomInputSource(), count()
    choose = source.choose_move

    def counting(*arguments: Any) -> Any:
        next(cards)
        return choose(*arguments)

    source.choose_move = counting
    engine = Engine(mode=GameMode[mode], characters=[Character(str(seat), source) for seat in range(4)])
    engine.start_game()
    while not engine.completed:
        engine.play_next()
    return next(cards)


def speed_rows(rules: str) -> list[str]:
    mode, games = RULES[rules]
    # In turns, so that a busy spell falls on both alike.
    runs = [[compiled(rules, games, jobs) for jobs in (1, 2)] for _ in range(REPEATS)]
    one, two = (sorted(column)[REPEATS // 2] for column in zip(*runs, strict=True))
    core = one_by_one(partial(plain_core, rules), 2)
    rival = one_by_one(partial(apologies_game, mode), 10)
    speeds = {
        "compiled, two cores": two,
        "compiled, one core": one,
        "the same core as plain Python": core,
        "`sorry.Game`, with views and history": one_by_one(partial(library_game, rules), 2),
        f"`apologies` {version('apologies')}": rival,
    }
    return [
        row(f"`{rules}`", name, *map(figure, (*speed, speed.cards / core.cards, speed.cards / rival.cards)))
        for name, speed in speeds.items()
    ]


def seconds_for(program: str) -> float:
    """Processor time in a new interpreter, the median of five."""
    timed = f"from time import process_time as now; {program}; print(now() - began)"
    runs = (subprocess.check_output([sys.executable, "-c", f"began = 0; {timed}"]) for _ in range(5))
    return median(map(float, runs))


def start_rows() -> list[str]:
    """With a full cache. versions.py has the first runs."""
    return [
        row(
            "10,000 games, from the interpreter's start",
            figure(seconds_for("import sorry; sorry.simulate()")),
        ),
        row("`import sorry`", figure(seconds_for("began = now(); import sorry"))),
    ]


def figure(value: float) -> str:
    """Three significant digits, which is more than a timing can promise."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> None:
    if find_spec("apologies") is None:
        sys.exit("The benchmark needs the 'bench' extra. Run: python -m pip install \".[bench]\"")
    engines = []
    for rules in RULES:
        print(f"Timing {rules}.", file=sys.stderr)
        get_ready(replace(make_plan(rules, FOUR_RANDOM, 1), engine="tailored"), None)
        engines += speed_rows(rules)
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, Numba {version('numba')}.\n")
    print(
        row("rules", "engine", "cards a second", "games a second", "times plain Python", "times `apologies`")
    )
    print("|---|---|--:|--:|--:|--:|", *engines, "", sep="\n")
    print(row("start-up", "seconds"), "|---|--:|", *start_rows(), sep="\n")


if __name__ == "__main__":
    main()
