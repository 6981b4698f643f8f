"""Spreading chunks of games over threads, processes or a Dask cluster, all behind one interface."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import islice
from multiprocessing import Pipe
from typing import Any, NamedTuple, TypeVar

import cloudpickle
import loky

from sorry.lab.simulation.plan import Plan, whole_number
from sorry.lab.simulation.progress import get_ready, say
from sorry.support.errors import SorryError
from sorry.support.extras import require_extra

T = TypeVar("T")

_CHUNKS_AHEAD = 8  # For each worker: enough to keep it busy, and a bound on memory.


class Workers(NamedTuple):
    """With no executor, the caller's own thread does the work."""

    executor: Executor | None = None
    size: int = 1
    send: Callable[[Any], Any] | None = None
    """Packs a job for its journey."""

    def play(self, job: Callable[[int, int], T], games: int, chunk: int) -> Iterator[T]:
        """`job(start, count)` for each chunk of the games, in order."""
        chunks = ((start, min(chunk, games - start)) for start in range(0, games, chunk))
        if self.executor is None:
            yield from (job(*span) for span in chunks)
            return
        sent = self.send(job) if self.send else job
        futures = (self.executor.submit(sent, *span) for span in chunks)
        pending = deque(islice(futures, _CHUNKS_AHEAD * self.size))
        while pending:
            yield _result(pending.popleft())
            pending.extend(islice(futures, 1))


def _result(future: Future[T]) -> T:
    # On Windows, Ctrl-C cannot interrupt a wait that has no time limit.
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def start_workers(
    plan: Plan, jobs: int | None, cluster: str | None, progress: bool | None
) -> AbstractContextManager[Workers]:
    jobs = loky.cpu_count() if jobs is None else whole_number("The number of jobs", jobs)
    if cluster is not None:
        return _cluster(cluster.strip(), progress)
    get_ready(plan, progress)
    # More workers than this would only cost memory.
    jobs = min(jobs, 4 * loky.cpu_count())
    if jobs == 1 or not _can_be_sent(plan):
        return nullcontext(Workers())
    return _threads(jobs) if plan.compiles else _processes(jobs)


def _can_be_sent(plan: Plan) -> bool:
    try:
        cloudpickle.dumps(plan)
    except Exception:
        return False
    return True


@contextmanager
def _threads(jobs: int) -> Iterator[Workers]:
    """Compiled code lets go of the interpreter's lock, so threads use every core and start at once."""
    executor = ThreadPoolExecutor(jobs)
    try:
        yield Workers(executor, jobs)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    """Loky starts new interpreters on every system, and does not run the caller's script again in them."""
    lifeline, held = Pipe(duplex=False)
    executor = loky.ProcessPoolExecutor(jobs, initializer=_follow_the_parent, initargs=[lifeline])
    try:
        yield Workers(executor, jobs)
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
def _cluster(address: str, progress: bool | None) -> Iterator[Workers]:
    require_extra("cluster", "--cluster")
    from sorry.lab.simulation.cluster import connected, packed

    with connected(address) as (executor, threads):
        if not threads:
            say("The cluster has no workers yet. Waiting for one.", progress)
        yield Workers(executor, max(threads, 4), packed)
