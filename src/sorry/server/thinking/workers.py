"""Processes in which bots think.

A thread would not do: a bot busy in Python holds the interpreter's lock against every other table,
and one that never answers cannot be stopped.
"""

import asyncio
import multiprocessing
import os
import queue
import signal
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

import sorry
from sorry import Game, View
from sorry.bots.loading import load_bot, names_code
from sorry.game.reading import find_move

THINKING_SECONDS = 10.0
_STARTING_SECONDS = 120.0


class BotFailedError(Exception):
    """`what` is fit for the table. `detail` may show the bot's hand, so it is only for the log."""

    def __init__(self, what: str, detail: str = "") -> None:
        super().__init__(what, detail)
        self.what, self.detail = what, detail


class Workers:
    """Up to `size` processes, started as they are needed. `source` is loaded before one counts as ready."""

    def __init__(self, size: int, source: str) -> None:
        self._source = source
        self._threads = ThreadPoolExecutor(size, "bot")
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()
        self._all = [_Worker(source) for _ in range(size)]
        self._warm = False
        for worker in self._all:
            self._idle.put(worker)

    async def choose(self, source: str, view: View, seed: int) -> str:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, source, view, seed)

    def warm(self) -> None:
        """Start a process now, so that the first move does not wait for one."""
        if not self._warm:
            self._warm = True
            self._threads.submit(self._ask, "random", Game().view(), 0)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.retire()

    def _ask(self, source: str, view: View, seed: int) -> str:
        worker = self._idle.get()
        try:
            return worker.ask(source, view, seed)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, source: str) -> None:
        self._source = source
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._retired = False

    def ask(self, source: str, view: View, seed: int) -> str:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((source, view, seed))
            return self._answer(THINKING_SECONDS)
        except (EOFError, OSError) as error:
            self._stop()
            raise BotFailedError("crashed", f"Its process ended ({error!r}).") from None

    def retire(self) -> None:
        self._retired = True
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        self._stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        # Not a daemon, which could not have processes of its own. It ends itself when the server does.
        process = context.Process(target=_work, args=(theirs, self._source))
        process.start()
        theirs.close()
        self._process = process
        try:
            if self._retired:
                raise EOFError
            self._answer(_STARTING_SECONDS)
        except BotFailedError:
            self._stop()
            raise

    def _answer(self, seconds: float) -> str:
        if not self._pipe.poll(seconds):
            self._stop()
            raise BotFailedError(f"took more than {seconds:g} seconds")
        answer = self._pipe.recv()
        if isinstance(answer, BotFailedError):
            raise answer
        return str(answer)

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()


def _work(pipe: Any, source: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        try:
            _bot(source, 0)
        except Exception as error:
            return pipe.send(BotFailedError("could not be loaded", str(error)))  # type: ignore[no-any-return]
        pipe.send("ready")
        while True:
            pipe.send(_think(*pipe.recv()))


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


_own_bot = cache(load_bot)


def _bot(source: str, seed: int) -> Any:
    return _own_bot(source) if names_code(source) else sorry.bot(source, seed)


def _think(source: str, view: View, seed: int) -> str | BotFailedError:
    try:
        choice = _bot(source, seed)(view)
    except (Exception, SystemExit) as error:
        return BotFailedError(f"raised {type(error).__name__}", traceback.format_exc())
    try:
        return str(find_move(view.position, choice))
    except Exception as error:
        return BotFailedError("chose a move that is not legal", f"It returned {choice!r}. {error}")
