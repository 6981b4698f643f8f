"""This checkout's speed beside another's. docs/benchmarks.md has the method.

git worktree add ../before COMMIT
python benchmarks/versions.py ../before
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import sorry

ROOT = Path(__file__).parents[1]
RANDOM = "random,random,random,random"
# Rules, bots, and the games in one turn, which takes about a tenth of a second.
GAMES = [
    ("classic,points,quick", RANDOM, 2048),
    ("classic", RANDOM, 4096),
    ("classic,teams", RANDOM, 768),
    ("fire-ice,teams,points", RANDOM, 256),
    ("classic", "greedy,greedy", 8192),
    ("classic", "expert,greedy", 48),
]
SCORER = f"{ROOT / 'examples' / 'scoring_bot.py'}:choose"
POSITION = "red=start,4,20,s2 yellow=start,start,17,40 turn=red card=4"
FIRST_JOBS = {
    "100 games": "sorry.simulate(games=100, seed=1)",
    "100,000 games": "sorry.simulate(bots='tips,greedy', games=100_000, seed=1)",
    "100 games of a scorer": f"sorry.simulate(bots=[{SCORER!r}, 'greedy'], games=100, seed=1)",
    "an environment's `reset`": "sorry.env.vector(seed=1).reset()",
    "a hint with 1,000 rollouts": f"sorry.hint({POSITION!r}, rollouts=1000)",
}
TURNS = 11

Ask = Callable[..., float]


# These run in a worker, on either checkout. Each returns the cards that it played.
def simulate(rules: str, bots: str, games: int, seed: int) -> int:
    return sorry.simulate(rules, bots, games, seed, jobs=1, progress=False).cards


def readme_loop(seed: int) -> int:
    cards = 0
    for number in range(4 * seed, 4 * seed + 4):  # New games, or caches would know them.
        game, bot = sorry.Game("classic,teams", players=4, seed=number), sorry.bot("greedy", number)
        while not game.over:
            cards += game.play(bot(game.view())).card is not None
    return cards


def already_compiled(bots: str, seed: int) -> int:
    """`sorry.simulate` would compile a scorer again for every turn. Only this checkout runs this."""
    from sorry.lab.simulation.bookkeeping import CARDS
    from sorry.lab.simulation.engine import play_chunk

    return int(play_chunk(_plan(bots), 4096 * seed, 4096)[0][:, CARDS].sum())


@cache
def _plan(bots: str) -> Any:
    from sorry.lab.simulation.engine import sized
    from sorry.lab.simulation.plan import make_plan

    return sized([make_plan("classic", bots, 1)], 10**6)[0]


def serve() -> None:
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        began = process_time()
        print(globals()[name](*arguments) / (process_time() - began), flush=True)


def environment(checkout: Path, cache_folder: str) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(checkout.resolve() / "src"), "SORRY_CACHE": cache_folder}


@contextmanager
def worker(checkout: Path, *first_rules: str) -> Iterator[Ask]:
    """An interpreter with a cache of its own, which compiles for these rule sets. It gives cards a second."""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, __file__, "--serve", checkout],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment(checkout, folder),
        ) as process,
    ):

        def ask(*work: object) -> float:
            assert process.stdin
            assert process.stdout
            print(json.dumps(work), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        for rules in first_rules:
            ask("simulate", rules, "greedy,greedy", 20_000, 0)
        yield ask


def show_ratios(label: str, runs: int, ours: Ask, theirs: Ask) -> None:
    """The two take turns, so that a busy spell falls on both alike."""
    ours(0), theirs(0)
    for run in range(runs):
        turns = [(ours(seed), theirs(seed)) for seed in range(1 + run * TURNS, 1 + (run + 1) * TURNS)]
        speeds = (f"{median(column):,.0f}" for column in zip(*turns, strict=True))
        print(f"| {label}", *speeds, f"{median(a / b for a, b in turns):.2f} |", sep=" | ", flush=True)


def speeds(other: Path, is_wanted: Callable[[str], object], runs: int) -> None:
    print("| work | cards a second | baseline | ratio |\n|---|--:|--:|--:|")
    with ExitStack() as stack:
        start = cache(lambda checkout, *rules: stack.enter_context(worker(checkout, *rules)))
        for rules, bots, games in GAMES:
            # A cache's first rule set gets a tailored engine, and its second the general one.
            engines = {"tailored": [rules], "general": ["pawns:2", "pawns:3"]}
            for engine, first_rules in ({"expert's": []} if "expert" in bots else engines).items():
                if is_wanted(label := f"`{rules}`, {bots.replace(RANDOM, 'random')}, {engine} engine"):
                    pair = start(ROOT, *first_rules), start(other)
                    show_ratios(label, runs, *(partial(ask, "simulate", rules, bots, games) for ask in pair))
        if is_wanted(label := "the README's loop"):
            show_ratios(label, runs, *(partial(start(each), "readme_loop") for each in (ROOT, other)))
        if is_wanted(label := "a scorer, beside this checkout's `greedy`"):
            ask = partial(start(ROOT, "classic"), "already_compiled")
            show_ratios(label, runs, partial(ask, f"{SCORER},{SCORER}"), partial(ask, "greedy,greedy"))


def seconds_for(job: str, checkout: Path) -> float:
    """Processor time, from the interpreter's start."""
    with tempfile.TemporaryDirectory() as folder:
        program = f"import sorry, time; {job}; print(time.process_time())"
        told = subprocess.check_output(
            [sys.executable, "-c", program], env=environment(checkout, folder), stderr=subprocess.DEVNULL
        )
    return float(told)


def first_jobs(other: Path, is_wanted: Callable[[str], object], runs: int) -> None:
    print("\n| with an empty cache | seconds | baseline | share |\n|---|--:|--:|--:|")
    for label, job in FIRST_JOBS.items():
        for _ in range(runs if is_wanted(f"first {label}") else 0):
            ours, theirs = seconds_for(job, ROOT), seconds_for(job, other)
            print(f"| first {label} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.3f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("baseline", type=Path, help="the other checkout")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the rows whose names have this")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.serve:
        return serve()
    if not (given.baseline / "src" / "sorry").is_dir():
        parser.error(f"{given.baseline} is not a checkout of this project.")
    for table in (speeds, first_jobs):
        table(given.baseline, re.compile(given.only).search, given.runs)
    return None


if __name__ == "__main__":
    main()
