"""Taps and waiting in whole games against one computer player, beside an earlier commit's.

python -m benchmarks.pace

docs/benchmarks.md gives the method. It needs the test extra and Chromium.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.earlier import run_at
from sorry.bots.registry import DEFAULT
from tests.browser.chromium import launch
from tests.browser.support import PHONE, Table
from tests.serving import Server

PLAYER = Path(__file__).with_suffix(".js")


def play(browser: Browser, server: Server, seed: int) -> dict[str, float]:
    server.reseed(seed)
    table = Table(server, {"red": "here", "yellow": DEFAULT}, first="red")
    page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, locale="en-GB")
    page.add_init_script(path=PLAYER)
    table.open(page)
    page.locator(".table[data-state=choosing]").wait_for()
    seen = page.evaluate("playToTheEnd()")
    page.context.close()
    colours = [event["colour"] for event in table.ask("GET", "events?after=0")["events"]]
    turns = sum(now == "red" != before for before, now in zip([None, *colours], colours, strict=False))
    return {"turns": turns, **seen}


def measure(games: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        played = [play(browser, server, seed) for seed in range(1, games + 1)]

    def mean(name: str) -> float:
        return statistics.mean(game[name] for game in played)

    def spread(values: list[float]) -> str:
        return f"({min(values):.2f} to {max(values):.2f})"

    print(f"  turns a game: {mean('turns'):.1f}")
    print(
        f"  taps a turn: {mean('taps') / mean('turns'):.2f}", spread([g["taps"] / g["turns"] for g in played])
    )
    for name, words in (("computer", "waiting for the computer"), ("watching", "with nothing to tap")):
        print(f"  minutes {words}: {mean(name) / 60_000:.2f}", spread([g[name] / 60_000 for g in played]))
    print(
        f"  seconds for which the briefest card lay face up: {min(g['briefest'] for g in played) / 1000:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--before", default="58fd50c", help="the commit to compare with, or nothing")
    options = parser.parse_args()
    if options.before:
        print(options.before, flush=True)
        run_at(options.before, "benchmarks.pace", f"--games={options.games}", "--before=")
        print("now")
    measure(options.games)


if __name__ == "__main__":
    main()
