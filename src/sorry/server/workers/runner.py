"""The server's `Runner`: bots and the coach run in other processes."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from functools import partial

from sorry.bots.registry import CATALOGUE
from sorry.game.game import View
from sorry.server import limits
from sorry.server.workers.pool import Workers
from sorry.server.workers.queue import Queue
from sorry.table import ask_bot
from sorry.table.errors import RefusedError
from sorry.table.runner import JobError, Result, Work
from sorry.words.message import Message

log = logging.getLogger(__name__)

BOT_MOVE_SECONDS = 10.0
COMPUTING_SECONDS = 60.0
# These answer sooner than a message to another process would.
_INSTANT = ("random", "greedy", "tips")
_WORKERS_FOR_AN_OWN_BOT = 4


class ProcessRunner:
    """Built-in bots, each user's bot and other long work have processes apart: none queues behind another."""

    def __init__(self, own_bots: Mapping[str, str]) -> None:
        self.own_bots = own_bots
        size = min(max(os.cpu_count() or 1, 2), 8)
        slow = [bot.name for bot in CATALOGUE if bot.name not in _INSTANT]
        # Work that nobody at a table waits for never has every process, so the rest never waits behind it.
        self._computers = Workers(size + 1, ask_bot.load)
        self._spare_computers = asyncio.Semaphore(size)
        self._spare_bots = dict.fromkeys(slow, asyncio.Semaphore(size - 1))
        self._spare_loop = asyncio.Semaphore(1)
        self._queues = {
            "advice": Queue(limits.ADVISING),
            "analysis": Queue(limits.ADVISING),
            "review": Queue(limits.REVIEWING),
        }
        self._closing = False
        self._workers = dict.fromkeys(slow, Workers(size, partial(ask_bot.load, *slow)))
        for name, source in own_bots.items():
            self._workers[name] = Workers(_WORKERS_FOR_AN_OWN_BOT, partial(ask_bot.load, source))
            self._spare_bots[name] = asyncio.Semaphore(_WORKERS_FOR_AN_OWN_BOT - 1)

    def expect(self, bots: Iterable[str]) -> None:
        for bot in bots:
            if bot in self._workers:
                self._workers[bot].warm()

    def spare_time(self, bot: str) -> asyncio.Semaphore:
        return self._spare_bots.get(bot, self._spare_loop)

    async def choose(self, bot: str, view: View, seed: int) -> str:
        job = partial(ask_bot.ask, self.own_bots.get(bot, bot), view, seed)
        return job() if bot in _INSTANT else await self._workers[bot].run(job, BOT_MOVE_SECONDS)

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: object) -> Result:
        turn = self._queues[work].turn() if work in self._queues else nullcontext()
        try:
            async with turn, nullcontext() if work in ("opening", "advice") else self._spare_computers:
                return await self._computers.run(partial(function, *arguments), COMPUTING_SECONDS)
        except JobError as failure:
            if self._closing:
                raise RefusedError("unavailable", Message("server-stopping"), retry_after=5) from None
            log.error("%s failed: %s %s\n%s", function.__name__, failure.why, failure.fact, failure.detail)
            raise RefusedError("unavailable", Message("work-failed", why=failure.why)) from None

    async def aside(self, function: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.to_thread(function, *arguments)

    def stop_computing(self) -> None:
        """Answer all who wait for `compute`, since that can take longer than stopping may."""
        self._closing = True
        self._computers.retire()

    def close(self) -> None:
        for workers in {self._computers, *self._workers.values()}:
            workers.close()
