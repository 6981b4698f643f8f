"""Spreading chunks of games over threads, processes or a Dask cluster, all behind one interface."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from itertools import islice, starmap
from multiprocessing import Pipe
from typing import Any, TypeVar

import cloudpickle
import loky

from sorry.lab.simulation.engine import get_ready
from sorry.lab.simulation.plan import Plan, whole_number
from sorry.lab.simulation.progress import progress_bar, say
from sorry.support.errors import SorryError
from sorry.support.extras import require_extra

T = TypeVar("T")
Spans = Iterator[tuple[int, int]]  # Each chunk's first game, and its number of games.
Spread = Callable[[Callable[[int, int], Any], Spans], Iterator[Any]]  # Like `starmap`.

_CHUNKS_AHEAD = 8  # For each worker: enough to keep it busy, and a bound on memory.


@contextmanager
def playing(
    plan: Plan,
    job: Callable[[int, int], T],
    games: int,
    chunk: int,
    jobs: int | None,
    cluster: str | None = None,
    progress: bool | None = None,
) -> Iterator[Iterator[tuple[int, T]]]:
    """Each chunk's number of games and its `job(start, count)`, in order, under a progress bar.

    Once a chunk has been taken, Ctrl-C only ends the `with` block, so that the games so far can be reported.
    """
    taken = 0

    def chunks() -> Iterator[tuple[int, T]]:
        nonlocal taken
        spans = ((start, min(chunk, games - start)) for start in range(0, games, chunk))
        for result in spread(job, spans):
            count = min(chunk, games - taken)
            yield count, result
            taken += count
            advance(count)

    try:
        with _workers(plan, jobs, cluster, progress) as spread, progress_bar(games, progress) as advance:
            yield chunks()
    except KeyboardInterrupt:
        if not taken:
            raise


def _in_order(executor: Executor, size: int, job: Callable[[int, int], T], spans: Spans) -> Iterator[T]:
    futures = (executor.submit(job, *span) for span in spans)
    pending = deque(islice(futures, _CHUNKS_AHEAD * size))
    while pending:
        yield result_of(pending.popleft())
        pending.extend(islice(futures, 1))


def result_of(future: Future[T]) -> T:
    # On Windows, Ctrl-C cannot interrupt a wait that has no time limit.
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def _workers(
    plan: Plan, jobs: int | None, cluster: str | None, progress: bool | None
) -> AbstractContextManager[Spread]:
    jobs = loky.cpu_count() if jobs is None else whole_number("The number of jobs", jobs)
    if cluster is not None:
        return _cluster(cluster.strip(), progress)
    get_ready(plan, progress)
    # More workers than this would only cost memory.
    jobs = min(jobs, 4 * loky.cpu_count())
    if jobs == 1 or plan.engine == "plain" or not _can_be_sent(plan):
        return nullcontext(starmap)
    return _threads(jobs) if plan.compiles else _processes(jobs)


def _can_be_sent(plan: Plan) -> bool:
    try:
        cloudpickle.dumps(plan)
    except Exception:
        return False
    return True


@contextmanager
def _threads(jobs: int) -> Iterator[Spread]:
    """Compiled code lets go of the interpreter's lock, so threads use every core and start at once."""
    executor = ThreadPoolExecutor(jobs)
    try:
        yield partial(_in_order, executor, jobs)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(jobs: int) -> Iterator[Spread]:
    """Loky starts new interpreters on every system, and does not run the caller's script again in them."""
    lifeline, held = Pipe(duplex=False)
    executor = loky.ProcessPoolExecutor(jobs, initializer=_follow_the_parent, initargs=[lifeline])
    try:
        yield partial(_in_order, executor, jobs)
    except BrokenExecutor as error:
        raise SorryError(
            "A process that ran your bot could not load it, or ended suddenly. Run with one job to see why."
        ) from error
    finally:
        executor.shutdown(kill_workers=True)
        held.close()
        lifeline.close()


def _follow_the_parent(lifeline: Any) -> None:
    """Ctrl-C is the parent's to handle. However the parent ends, its end of the pipe closes."""

    def wait_for_the_end() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_for_the_end, daemon=True).start()


@contextmanager
def _cluster(address: str, progress: bool | None) -> Iterator[Spread]:
    require_extra("cluster", "--cluster")
    from sorry.lab.simulation.cluster import connected, packed

    with connected(address) as (executor, threads):
        if not threads:
            say("The cluster has no workers yet. Waiting for one.", progress)
        yield lambda job, spans: _in_order(executor, max(threads, 4), packed(job), spans)
