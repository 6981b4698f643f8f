"""Showing on standard error that the compiler is at work, and for about how long.

`progress` is True, False, or None: a line of text, and a bar only on a terminal.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from timeit import timeit

_USUAL_PACE = 0.019  # What `_pace` gives on the machine of docs/benchmarks.md.


@cache
def _pace() -> float:
    return timeit(lambda: sorted(map(str, range(1000))), number=150)


def on_this_machine(seconds: float) -> float:
    return seconds * _pace() / _USUAL_PACE


@contextmanager
def compiling(what: str, seconds: float, progress: bool | None = None) -> Iterator[None]:
    if progress is not False:
        about = 5 * max(round(on_this_machine(seconds) / 5), 1)
        words = f"Compiling {what}. This takes about {about} seconds, and is done only once."
        print(words, file=sys.stderr, flush=True)
    with ticking("", seconds, progress):
        yield


@contextmanager
def ticking(label: str, seconds: float, progress: bool | None) -> Iterator[None]:
    """A bar that fills by the clock, and pulses if the work outlasts it."""
    if not (sys.stderr.isatty() if progress is None else progress):
        yield
        return
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    console, expected = Console(stderr=True), on_this_machine(seconds)
    began = console.get_time()

    def line() -> Table:
        spent, cells = console.get_time() - began, Table.grid(padding=(0, 1))
        bar = ProgressBar(expected, spent, width=40, pulse=spent > expected)
        cells.add_row(bar, f"{spent:.0f} s", Text(label))
        return cells

    with Live(console=console, get_renderable=line, transient=True, redirect_stdout=False):
        yield
