"""The browser's `Runner`. Everything runs in the worker's one thread, which is not the page's."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext

from sorry.game.game import View
from sorry.table import ask_bot
from sorry.table.runner import Result, Work

_NEED_NUMPY = ("expert", "advice", "analysis", "review")
_BREATH_SECONDS = 0.01


class WorkerRunner:
    own_bots = ()

    def __init__(self, load_numpy: Callable[[], Awaitable[None]]) -> None:
        self._load_numpy = load_numpy

    def expect(self, bots: Iterable[str]) -> None:
        pass

    def spare_time(self, bot: str) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def choose(self, bot: str, view: View, seed: int) -> str:
        await self._get_ready(bot)
        return ask_bot.ask(bot, view, seed)

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: object) -> Result:
        await self._get_ready(work)
        return function(*arguments)

    async def aside(self, function: Callable[..., Result], *arguments: object) -> Result:
        return function(*arguments)

    async def _get_ready(self, job: str) -> None:
        if job in _NEED_NUMPY:
            await self._load_numpy()
            await asyncio.sleep(_BREATH_SECONDS)  # Lets out the answers that are due before the thinking.
