"""What a long run shows on standard error. `progress` is True, False, or None: a bar only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sorry.lab.simulation.plan import Plan
from sorry.support.extras import NO_NUMBA


def say(message: str, progress: bool | None) -> None:
    if progress is not False:
        print(message, file=sys.stderr, flush=True)


def get_ready(plan: Plan, progress: bool | None) -> None:
    """Compile or load the engine now, in the thread that Ctrl-C reaches."""
    if plan.compiles:
        from sorry.lab.simulation.compiled_games import must_compile, play_compiled

        if must_compile(plan):
            what = "the engine with the expert" if plan.has_expert else "the engine"
            say(f"Compiling {what}. This can take a minute, and is done only once.", progress)
        play_compiled(plan, 0, 0)
    elif plan.can_compile:
        say(f"Playing in plain Python, which is some 300 times slower: Numba {NO_NUMBA}", progress)


@contextmanager
def progress_bar(games: int, progress: bool | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of games newly played."""
    if not (sys.stderr.isatty() if progress is None else progress):
        yield lambda _played: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), "{task.completed:,} of {task.total:,} games", TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.advance(task, played)
