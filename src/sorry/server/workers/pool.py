"""Processes for work that takes more than a moment.

A thread would not do: Python that is busy holds the interpreter's lock against every table, and
Python that never returns cannot be stopped.
"""

import asyncio
import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

from pebble import ProcessExpired, ProcessPool

from sorry.support.errors import SorryError
from sorry.table.runner import JobError, Result

_STARTING_SECONDS = 120.0


class Workers:
    """Up to `size` processes, started as they are needed. Each runs `prepare` first, off the clock.

    Pebble starts all of a pool's processes at once, and each loads NumPy, so each has a pool to itself.
    """

    def __init__(self, size: int, prepare: Callable[[], object]) -> None:
        self._prepare = prepare
        self._threads = ThreadPoolExecutor(size, "worker")
        self._idle: list[ProcessPool] = []  # The warmest last.
        self._retired: Future[Any] = Future()
        self._warm = False

    async def run(self, job: Callable[[], Result], seconds: float) -> Result:
        """A `SorryError` comes through as it is; any other failure is a `JobError`."""
        self._warm = True
        return await asyncio.wrap_future(self._threads.submit(self._run, job, seconds))

    def warm(self) -> None:
        """Start a process now, so that the first job does not wait for one."""
        if not self._warm:
            self._warm = True
            self._threads.submit(self._run, os.getpid, _STARTING_SECONDS)

    def retire(self) -> None:
        """Every job, running or still to come, fails at once."""
        if not self._retired.done():
            self._retired.set_result(None)

    def close(self) -> None:
        self.retire()
        self._threads.shutdown(cancel_futures=True)
        for pool in self._idle:
            _end(pool)

    def _run(self, job: Callable[[], Result], seconds: float) -> Result:
        pool = self._take()
        try:
            return self._ask(pool, job, seconds)
        finally:
            self._idle.append(pool)

    def _take(self) -> ProcessPool:
        if self._retired.done():
            raise JobError("crashed", detail="The server is stopping.")
        with suppress(IndexError):
            while not (pool := self._idle.pop()).active:
                _end(pool)
            return pool
        pool = ProcessPool(1, initializer=_settle_in, context=multiprocessing.get_context("spawn"))
        try:
            self._ask(pool, self._prepare, _STARTING_SECONDS)
        except (SorryError, JobError) as error:
            _end(pool)
            raise JobError("unstarted", detail=str(error)) from None
        return pool

    def _ask(self, pool: ProcessPool, job: Callable[[], Result], seconds: float) -> Result:
        try:
            answer = pool.submit(_with_plain_errors, seconds, job)
            wait([answer, self._retired], return_when=FIRST_COMPLETED)
            answer.cancel()  # type: ignore[no-untyped-call]  # Unless it is done.
            return answer.result()
        except (TimeoutError, ProcessExpired, RuntimeError, CancelledError) as error:
            _end(pool)  # The process that Pebble would put in its place has not been prepared.
            if isinstance(error, TimeoutError):
                raise JobError("slow", f"{seconds:g}") from None
            raise JobError("crashed", detail=f"Its process ended ({error!r}).") from None


def _end(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _settle_in() -> None:
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _with_plain_errors(job: Callable[[], Result]) -> Result:
    try:
        return job()
    except (SorryError, JobError):
        raise
    except BaseException as error:
        raise JobError("raised", type(error).__name__, traceback.format_exc()) from None


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
