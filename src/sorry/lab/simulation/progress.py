"""What a long run shows on standard error. `progress` is True, False, or None: a bar only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(message: str, progress: bool | None) -> None:
    if progress is not False:
        print(message, file=sys.stderr, flush=True)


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
