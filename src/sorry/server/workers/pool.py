"""Processes for work that takes more than a moment.

A thread would not do: Python that is busy holds the interpreter's lock against every table, and
Python that never returns cannot be stopped.
"""

import asyncio
import multiprocessing
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast

from sorry.support.errors import SorryError
from sorry.table.runner import JobError, Result

_STARTING_SECONDS = 120.0

_Job = Callable[[], object]


class Workers:
    """Up to `size` processes, started as they are needed. Each runs `prepare` first, off the clock."""

    def __init__(self, size: int, prepare: _Job) -> None:
        self._threads = ThreadPoolExecutor(size, "worker")
        self._all = [_Worker(prepare) for _ in range(size)]
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()  # The warmest first.
        for worker in self._all:
            self._idle.put(worker)
        self._warm = False

    async def run(self, job: Callable[[], Result], seconds: float) -> Result:
        """A `SorryError` comes through as it is; any other failure is a `JobError`."""
        self._warm = True
        return cast(Result, await asyncio.wrap_future(self._threads.submit(self._run, job, seconds)))

    def warm(self) -> None:
        """Start a process now, so that the first job does not wait for one."""
        if not self._warm:
            self._warm = True
            self._threads.submit(self._run, os.getpid, _STARTING_SECONDS)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.retire()

    def retire(self) -> None:
        """End the processes. Every job, running or still to come, fails at once."""
        for worker in self._all:
            worker.retire()

    def _run(self, job: _Job, seconds: float) -> object:
        worker = self._idle.get()
        try:
            return worker.run(job, seconds)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, prepare: _Job) -> None:
        self._prepare = prepare
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._retired = False

    def run(self, job: _Job, seconds: float) -> object:
        try:
            if self._retired:
                raise EOFError
            if self._process is None or not self._process.is_alive():
                self._start()
            return self._ask(job, seconds)
        except (EOFError, OSError) as error:
            self._stop()
            raise JobError("crashed", detail=f"Its process ended ({error!r}).") from None

    def retire(self) -> None:
        self._retired = True
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        self._stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        # Not a daemon, which could not have processes of its own. It ends itself when the server does.
        process = context.Process(target=_work, args=[theirs])
        process.start()
        theirs.close()
        self._process = process
        if self._retired:
            raise EOFError
        try:
            self._ask(self._prepare, _STARTING_SECONDS)
        except (SorryError, JobError) as error:
            self._stop()
            raise JobError("unstarted", detail=str(error)) from None

    def _ask(self, job: _Job, seconds: float) -> object:
        self._pipe.send(job)
        if not self._pipe.poll(seconds):
            self._stop()
            raise JobError("slow", f"{seconds:g}")
        answer = self._pipe.recv()
        if isinstance(answer, SorryError | JobError):
            raise answer
        return answer

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: _Job) -> object:
    try:
        return job()
    except (SorryError, JobError) as error:
        return error
    except Exception as error:
        return JobError("raised", type(error).__name__, traceback.format_exc())


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
