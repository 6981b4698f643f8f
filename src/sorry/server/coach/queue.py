import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sorry.server.errors import RefusedError


class Queue:
    """Lets a few jobs run at once and some more wait, and refuses the rest at once."""

    def __init__(self, size: tuple[int, int]) -> None:
        running, waiting = size
        self._running, self._room = asyncio.Semaphore(running), running + waiting

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise RefusedError(429, "The coach is busy with other games. Try again in 5 s.", retry_after=5)
        self._room -= 1
        try:
            async with self._running:
                yield
        finally:
            self._room += 1
