"""The simulator's speed on one core in every edition, and what a row for each game costs."""

import argparse
import re
import tempfile
from statistics import median
from time import process_time
from typing import Any

import sorry
from sorry.lab.simulation.engine import get_ready
from sorry.lab.simulation.plan import make_plan

EDITIONS = ["classic", "2013-classic", "fire-ice"]
VARIATIONS = ["", ",points,quick", ",teams,split:two", ",teams,points,split:two", ",teams", ",teams,points"]
SECONDS, REPEATS = 0.1, 5


def cards_a_second(case: dict[str, Any]) -> float:
    games = 128
    while True:
        began = process_time()
        cards = sorry.simulate(**case, games=games, seed=1, jobs=1, progress=False).cards
        if (seconds := process_time() - began) > SECONDS:
            return cards / seconds
        games = int(games * max(1.2 * SECONDS / seconds, 2))


def compare(only: str, label: str, *cases: dict[str, Any]) -> None:
    """A case, and any baseline. They take turns, so that a busy spell falls on both alike."""
    if not re.search(only, label):
        return
    runs = [[cards_a_second(case) for case in cases] for _ in range(REPEATS)]
    own, *baseline = map(median, zip(*runs, strict=True))
    print(
        f"| {label} | {own / 1e6:.3g} |",
        *(f"{each / 1e6:.3g} | {median(run[0] / run[1] for run in runs):.2f} |" for each in baseline),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN", help="the cases whose names have this")
    only = parser.parse_args().only
    get_ready(make_plan(None, "random,random", 0), None)  # The general engine, which plays any rules.
    print("| case | millions of cards a second | baseline | times the baseline |\n|---|--:|--:|--:|")
    for rules in (edition + more for edition in EDITIONS for more in VARIATIONS):
        compare(only, f"`{rules}`", {"rules": rules, "bots": ["random"] * 4})
    usual = {"bots": "greedy,greedy"}
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "parquet"):
            compare(only, f"with a .{ending} file", usual | {"per_game": f"{folder}/games.{ending}"}, usual)


if __name__ == "__main__":
    main()
