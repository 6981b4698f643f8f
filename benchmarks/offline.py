"""The page that needs no server: its download, its start and its smoothness, beside their baselines.

python -m benchmarks.offline

docs/benchmarks.md gives the method. It needs the test extra, Chromium and Node.js.
"""

import argparse
import platform
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from scripts.build_site import assemble, files_in, make_bundles
from tests.browser.chromium import FLAGS, find_chromium
from tests.offline.file_host import FileHost
from tests.serving import Server

SHOWN = """(selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && done(performance.now() / 1000);
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  look();
})"""
PLAYABLE = ".table[data-state=choosing]"
# Pyodide as its makers ship it, doing nothing. It too starts in a worker, from the browser's cache.
BARE = {
    "index.html": b"""<script>new Worker("worker.js", { type: "module" }).onmessage = () =>
        document.documentElement.classList.add("started")</script>""",
    "worker.js": b"import { loadPyodide } from './pyodide.mjs'; loadPyodide().then(() => postMessage(0))",
}
NOTE_BLOCKS = """() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
}"""
THINK = """async () => {
  const script = document.querySelector("script[type=module]").src;
  const { request } = await import(new URL("../api.js", script));
  const seats = { red: "expert", blue: "expert", yellow: "expert", green: "expert" };
  const { id, token } = await request("POST tables", { body: { seats, rules: "classic,teams" } });
  let view = { version: 0 };
  while (view.status !== "over")
    view = await request("GET tables/{id}", { id, query: { after: view.version } });
  const began = performance.now();
  await request("GET tables/{id}/review", { id, token });
  return (performance.now() - began) / 1000;
}"""
CHOOSE = """async (rules) => {
  const script = document.querySelector("script[type=module]").src;
  const { request } = await import(new URL("../api.js", script));
  const seats = { red: "expert", blue: "expert", yellow: "expert", green: "expert" };
  const { id, token } = await request("POST tables", { body: { seats, rules } });
  const seconds = [];
  let view = await request("GET tables/{id}", { id });
  while (view.status !== "over" && view.version < 150) {
    const [after, began] = [view.version, performance.now()];
    view = await request("GET tables/{id}", { id, query: { after } });
    seconds.push((performance.now() - began) / 1000 / (view.version - after));
  }
  await request("DELETE tables/{id}", { id, token });
  return seconds;
}"""
Figures = dict[str, list[float]]


@contextmanager
def browser(playwright: Playwright, profile: str) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(playwright.chromium.executable_path),
        args=FLAGS,
        viewport={"width": 390, "height": 844},
    ) as context:
        context.set_default_timeout(120_000)
        time.sleep(1)  # The browser's own start is not ours to measure.
        yield context.pages[0]


def renderers() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(True) if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so its renderers are paused for the rest of the time."""
    processes, done = renderers(), threading.Event()

    def pace() -> None:
        while times > 1 and not done.wait(0.005):
            for act, seconds in (psutil.Process.suspend, 0.005 * (times - 1)), (psutil.Process.resume, 0):
                for each in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(each)
                time.sleep(seconds)

    pacer = threading.Thread(target=pace)
    pacer.start()
    try:
        yield
    finally:
        done.set()
        pacer.join()


def seconds_to(page: Page, url: str, selector: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate(SHOWN, selector))


def warm_start(page: Page, site: str, url: str, selector: str, times: int = 1) -> float:
    page.goto(f"{site}icon-192.png")
    time.sleep(0.5)
    with slowed(times):
        return seconds_to(page, url, selector)


def run(playwright: Playwright, served: str, ours: FileHost, bare: FileHost, figures: Figures) -> None:
    for name, url in [("served", served), ("offline", ours.url)] * 3:
        with tempfile.TemporaryDirectory() as profile, browser(playwright, profile) as page:
            figures[f"first screen, {name}, s"].append(seconds_to(page, url, ".hero"))
    with tempfile.TemporaryDirectory() as profile, browser(playwright, profile) as page:
        ours.sent.clear()
        page.goto(ours.url)
        page.get_by_role("button", name="Play", exact=True).click()
        figures["first visit to the first move, s"].append(page.evaluate(SHOWN, PLAYABLE))
        table = page.url
        page.goto(f"{ours.url}#/")
        page.evaluate(SHOWN, ".readiness[data-state=ready]")
        sizes = dict(ours.sent)
        later = sum(size for path, size in sizes.items() if "numpy" in path)
        figures["all but the expert and the coach, MB"].append((sum(sizes.values()) - later) / 1e6)
        figures["the expert and the coach, MB"].append(later / 1e6)
        seconds_to(page, bare.url, ".started")
        for times in (1, 1, 1, 4):
            baseline = warm_start(page, bare.url, bare.url, ".started", times)
            start = warm_start(page, ours.url, table, PLAYABLE, times)
            pace = "" if times == 1 else f", {times} times slower"
            figures[f"bare Pyodide{pace}, s"].append(baseline)
            figures[f"warm start to a playable move{pace}, s"].append(start)
            figures[f"warm start against bare Pyodide{pace}"].append(start / baseline)
        figures["memory against Medium, MB"].append(memory())
        page.evaluate(NOTE_BLOCKS)
        figures["a review of four experts, s"].append(page.evaluate(THINK))
        figures["longest block of the page (0 if under 50), ms"].append(page.evaluate("() => longest"))
        figures["memory after the review, MB"].append(memory())
        for rules in ("classic,points,quick", "fire-ice,teams,points"):
            seconds = page.evaluate(CHOOSE, rules)
            figures[f"the expert's median move in {rules}, s"].append(statistics.median(seconds))
            figures[f"the expert's slowest move in {rules}, s"].append(max(seconds))


def memory() -> float:
    return float(max(each.memory_full_info().pss for each in renderers())) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument(
        "--bundles", type=Path, help="a folder that keeps the build's slow half between calls"
    )
    given = parser.parse_args()
    medians: Figures = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        work = given.bundles or Path(folder) / "bundles"
        if not work.exists():
            work.mkdir()
            make_bundles(work)
        bare_files = (
            files_in(work / "pyodide") | BARE | {"icon-192.png": (site := assemble(work))["icon-192.png"]}
        )
        with (
            Server(folder) as server,
            FileHost(site) as ours,
            FileHost(bare_files, lasting=True) as bare,
            sync_playwright() as playwright,
        ):
            for _ in range(given.runs):
                figures: Figures = defaultdict(list)
                run(playwright, server.url, ours, bare, figures)
                for name, values in figures.items():
                    medians[name].append(statistics.median(values))
    print(f"{platform.machine()}; the range of {given.runs} runs\n\n| figure | range |\n|---|--:|")
    for name, values in medians.items():
        print(f"| {name} | {min(values):.3g}–{max(values):.3g} |")


if __name__ == "__main__":
    main()
