import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sorry.table.errors import RefusedError
from sorry.words.message import Message


class Queue:
    """Lets a few jobs run at once and some more wait, and refuses the rest at once."""

    def __init__(self, size: tuple[int, int]) -> None:
        running, waiting = size
        self._running, self._room = asyncio.Semaphore(running), running + waiting

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise RefusedError("busy", Message("coach-busy", seconds=5), retry_after=5)
        self._room -= 1
        try:
            async with self._running:
                yield
        finally:
            self._room += 1
