"""Frames a second in each moment of a game, on a slowed processor, beside an idle page and an earlier commit.

python -m benchmarks.frames

docs/benchmarks.md gives the method. It needs the test extra and Chromium.
"""

import argparse
import statistics
import tempfile
from itertools import pairwise

from playwright.sync_api import Page, sync_playwright

from scripts.earlier import run_at
from tests.browser.chromium import launch
from tests.browser.play.player import Player
from tests.browser.support import PHONE
from tests.serving import Server

OTHERS = "blue=start,start,33,home yellow=start,8,26,41 green=start,start,50,s1 turn=red"
# Each has red's pawns and card, what is tapped, and the seconds for which frames are counted.
MOMENTS = {
    "an idle page": ("red=start,start,start,12 card=12", None, 1.5),
    "a card flips": ("red=start,start,start,12", "draw", 0.5),
    "a pawn hops 12": ("red=start,start,start,10 card=12", "place-red:22", 1.0),
    "a slide and a bump": ("red=start,start,start,21 card=3", "place-red:24", 1.7),
    "a pawn comes Home": ("red=start,home,home,s3 card=3", "place-red:home", 1.4),
    "a win": ("red=home,home,home,s5 card=1", "place-red:home", 4.0),
}
COUNT_FRAMES = """(seconds) => { window.counted = new Promise((done) => {
  const times = [];
  const note = (time) => {
    times.push(time);
    if (time - times[0] < 1000 * seconds) requestAnimationFrame(note);
    else done(times);
  };
  addEventListener("pointerup", () => requestAnimationFrame(note), { once: true, capture: true });
}) }"""


def frame_times(server: Server, page: Page, moment: str, slowdown: int) -> list[float]:
    position, target, seconds = MOMENTS[moment]
    settings = {"pace": "normal", "sound": True}
    player = Player.sit(server, page, position=f"{position} {OTHERS}", touch=True, settings=settings)
    spots = player.look()[1]
    if not target:
        page.evaluate("location.hash = '#/nowhere'")
    page.wait_for_timeout(500)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(COUNT_FRAMES, seconds)
    player.press(*(spots[target] if target else (5, 500)))
    times: list[float] = page.evaluate("window.counted")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    return times


def measure(runs: int, slowdown: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, seed=1) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
        for moment in MOMENTS:
            counted = [frame_times(server, page, moment, slowdown) for _ in range(runs)]
            rates = [1000 * (len(times) - 1) / (times[-1] - times[0]) for times in counted]
            longest = [max(b - a for a, b in pairwise(times)) for times in counted]
            print(
                f"  {moment}: {statistics.median(rates):.0f} a second",
                f"({min(rates):.0f} to {max(rates):.0f}),",
                f"longest frame {statistics.median(longest):.0f} ms",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--before", default="58fd50c", help="the commit to compare with, or nothing")
    options = parser.parse_args()
    if options.before:
        print(options.before, flush=True)
        same = f"--runs={options.runs}", f"--slowdown={options.slowdown}"
        run_at(options.before, "benchmarks.frames", *same, "--before=")
        print("now")
    measure(options.runs, options.slowdown)


if __name__ == "__main__":
    main()
