"""What the tables need of wherever bots think and long work is done."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractAsyncContextManager
from typing import Literal, Protocol, TypeVar

from sorry.game.game import View

Result = TypeVar("Result")
Work = Literal["opening", "advice", "analysis", "replay", "review"]
"""Somebody at a table is waiting for the first two."""
Failure = Literal["raised", "illegal", "slow", "crashed", "unstarted", "absent"]


class JobError(Exception):
    """`fact` is the exception's name, or the seconds allowed. `detail`, for the log, may show a hand."""

    def __init__(self, why: Failure, fact: str = "", detail: str = "") -> None:
        super().__init__(why, fact, detail)
        self.why, self.fact, self.detail = why, fact, detail


class Runner(Protocol):
    @property
    def own_bots(self) -> Collection[str]:
        """The names of the host's bots, besides the built-in ones."""

    def expect(self, bots: Iterable[str]) -> None:
        """These will soon be asked to move."""

    def spare_time(self, bot: str) -> AbstractAsyncContextManager[object]:
        """What a bot must wait for at a table where no person plays."""

    async def choose(self, bot: str, view: View, seed: int) -> str:
        """A legal move, as `ask_bot.ask` gives it. Raises `JobError`."""

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a module-level function that may take seconds. Its arguments and result must pickle."""

    async def aside(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a function that may take a moment, on this process's own objects."""
