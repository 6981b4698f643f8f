"""What the tables need of wherever their logs are kept."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from sorry.table.errors import Ending
from sorry.table.uptime import Outage


class LogEntry(NamedTuple):
    table_id: str
    version: int
    time: float
    action: str


class Credit(NamedTuple):
    """A game's result for one lasting player. If they have one for that game already, it stands."""

    player: str
    game: str
    result: str


class Alarm(NamedTuple):
    """When a table has to be woken, even if nobody visits it."""

    running: bool
    """Whether time counts there, so that the host must note when it was down."""
    due: float | None


class Nudge(NamedTuple):
    """A notification that is owed to whoever plays that colour."""

    colour: str
    about: Literal["turn", "over"]


class Sequel(NamedTuple):
    """What is stored in the same transaction as an action."""

    credits: Sequence[Credit] = ()
    alarm: Alarm | None = None
    """It takes the place of the table's last."""
    nudges: Sequence[Nudge] = ()


NO_SEQUEL = Sequel()


class TakenError(Exception):
    """That action's number or that table's code is already stored, or a player who is named has gone."""


class Store(Protocol):
    """A write returns once it would survive a crash. A store that fails refuses as `unavailable`."""

    era: str
    """A word that changes when the logs are put back from a copy."""

    async def create(self, code: str, first: LogEntry, sequel: Sequel) -> None:
        """Raises `TakenError`."""

    async def append(self, entry: LogEntry, sequel: Sequel) -> None:
        """Raises `TakenError`."""

    async def delete(self, table_id: str, why: Ending) -> None: ...

    async def log(self, table_id: str, since: int = 1) -> list[LogEntry]:
        """In order, from that version on; empty if there is no such table."""

    async def table_with_code(self, code: str) -> str | None: ...

    async def endings(self, ids: Collection[str]) -> dict[str, Ending]:
        """What became of those of these tables that were deleted."""

    async def forget_endings(self, before: float) -> None: ...

    async def save_summaries(self, summaries: Sequence[LogEntry]) -> None:
        """Each entry has a table's summary in place of an action."""

    async def summaries(self, ids: Collection[str]) -> dict[str, str | None]:
        """For each of these tables that exists, its summary, or None if that is out of date."""

    async def last_summary(self, table_id: str) -> str | None: ...

    async def overdue(self, since: float, seconds: float, grace: float) -> list[str]:
        """Add `seconds` to each table not played since then, and list those that have had their grace."""

    async def keep_time(self) -> tuple[Sequence[Outage], list[str]]:
        """Note that a host is running. Gives the times when none was, and the tables whose alarm is due."""

    async def close(self) -> None: ...
