"""The simulator's speed on one core in every edition, and that of the other ways to use it."""

import argparse
import re
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import sorry

ROOT = Path(__file__).parents[1]
EDITIONS = ["classic", "2013-classic", "fire-ice"]
VARIATIONS = ["", ",points,quick", ",teams,split:two", ",teams,points,split:two", ",teams", ",teams,points"]
SCORER = f"{ROOT / 'examples' / 'scoring_bot.py'}:choose"
SECONDS, REPEATS = 0.1, 9


def cards_a_second(case: dict[str, Any]) -> float:
    if "loop" in case:
        return library_loop(case["rules"])
    games = 2048
    sorry.simulate(**case, games=1, progress=False)  # Its imports are not counted.
    least = 12 if SCORER in case["bots"] else SECONDS  # A scorer's time includes compiling it.
    while True:
        began = perf_counter()
        cards = sorry.simulate(**case, games=games, seed=1, jobs=1, progress=False).cards
        if (seconds := perf_counter() - began) > least:
            return cards / seconds
        games = int(games * max(1.2 * least / seconds, 2))


def library_loop(rules: str) -> float:
    began, cards = perf_counter(), 0
    while perf_counter() - began < 2 * SECONDS:
        game, bot = sorry.Game(rules, players=4), sorry.bot("random")  # New games, or caches would know them.
        while not game.over:
            cards += game.play(bot(game.view())).card is not None
    return cards / (perf_counter() - began)


def compare(only: str, label: str, *cases: dict[str, Any]) -> None:
    """A case, and any baseline. They take turns, so that a busy spell falls on both alike."""
    if not re.search(only, label):
        return
    runs = [[cards_a_second(case) for case in cases] for _ in range(1 if "scorer" in label else REPEATS)]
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
    print("| case | millions of cards a second | baseline | times the baseline |\n|---|--:|--:|--:|")
    for rules in (edition + more for edition in EDITIONS for more in VARIATIONS):
        compare(only, f"`{rules}`", {"rules": rules, "bots": ["random"] * 4})
    for rules in ("classic", "classic,points,quick"):
        compare(only, f"`{rules}`, `sorry.Game`", {"rules": rules, "loop": True})
    usual = {"bots": "greedy,greedy"}
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "parquet"):
            compare(only, f"with a .{ending} file", usual | {"per_game": f"{folder}/games.{ending}"}, usual)
    compare(only, "a scorer in place of `greedy`", {"bots": f"{SCORER},{SCORER}"}, usual)


if __name__ == "__main__":
    main()
