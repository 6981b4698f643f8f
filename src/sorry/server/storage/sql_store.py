"""Reads and writes, off the event loop.

One thread writes. Actions that arrive while it waits for the disk share its next transaction, so a slow disk
costs each move at most two syncs however many tables are playing.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from time import monotonic
from time import time as now
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, and_, bindparam, exists, func, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from sorry.server.storage import heartbeat
from sorry.server.storage.schema import actions, alarms, endings, tables
from sorry.server.storage.sequels import store_sequel
from sorry.table.errors import Ending, RefusedError
from sorry.table.store import NO_SEQUEL, LogEntry, Sequel, TakenError
from sorry.table.uptime import Outage
from sorry.words.message import Message

log = logging.getLogger(__name__)

READERS = 4
LARGEST_BATCH = 200

_LOG = (
    select(actions.c.version, actions.c.time, actions.c.action)
    .where(actions.c.table_id == bindparam("id"), actions.c.version >= bindparam("since"))
    .order_by(actions.c.version)
)

_FIRST_DUE = select(func.min(alarms.c.due))
# One that is long past has been put off by an outage.
_ALARMS = select(
    _FIRST_DUE.scalar_subquery(),
    _FIRST_DUE.where(alarms.c.due > bindparam("lately")).scalar_subquery(),
    exists(alarms),
)
_DUE = select(alarms.c.table_id).where(alarms.c.due <= bindparam("now")).order_by(alarms.c.due)

Result = TypeVar("Result")
_Waiting = tuple[LogEntry, Sequel, asyncio.Future[None]]


class SqlStore(ABC):
    """A `sorry.table.store.Store`, in what SQLite and PostgreSQL have in common."""

    def __init__(self, engine: Engine, era: str, name: str) -> None:
        self.failure: str | None = None
        """Why the last write failed, until one succeeds."""
        self.era = era
        self.on_write: Callable[[int, float], None] | None = None
        """Is told how many actions a transaction stored, and in how many seconds."""
        self._engine, self._name = engine, name
        self._writer = ThreadPoolExecutor(1, "store")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._connection = engine.connect()
        self._read_failure: str | None = None
        self._waiting: list[_Waiting] = []
        self._flushing: asyncio.Task[None] | None = None
        self._outages: Sequence[Outage] = ()
        self._beaten: float | None = None
        self._promised = 0.0

    async def flushed(self) -> None:
        if self._flushing:
            await self._flushing

    async def close(self) -> None:
        await self.flushed()
        self._writer.shutdown()
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._connection.close()
        self._engine.dispose()

    @abstractmethod
    async def check(self) -> None:
        """Refuse unless the store is in good health."""

    @abstractmethod
    def _trouble(self, cause: str, *, writing: bool) -> Message:
        """What to tell the players of a failure."""

    async def create(self, code: str, first: LogEntry, sequel: Sequel) -> None:
        def write(connection: Connection) -> None:
            connection.execute(tables.insert(), {"id": first.table_id, "code": code, "touched": first.time})
            _insert(connection, [first])
            store_sequel(connection, first, sequel)

        await self.write(write)

    async def append(self, entry: LogEntry, sequel: Sequel) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, sequel, stored))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        await asyncio.shield(stored)

    async def delete(self, table_id: str, why: Ending) -> None:
        def write(connection: Connection) -> None:
            if connection.execute(tables.delete().where(tables.c.id == table_id)).rowcount:
                connection.execute(endings.insert(), {"table_id": table_id, "why": why, "time": now()})

        await self.write(write)

    async def endings(self, ids: Collection[str]) -> dict[str, Ending]:
        query = select(endings.c.table_id, endings.c.why).where(endings.c.table_id.in_(ids))
        return dict(await self.read(query)) if ids else {}

    async def forget_endings(self, before: float) -> None:
        await self.write(
            lambda connection: connection.execute(endings.delete().where(endings.c.time < before))
        )

    async def save_summaries(self, summaries: Sequence[LogEntry]) -> None:
        update = tables.update().where(tables.c.id == bindparam("table_id"))
        update = update.values(
            summary=bindparam("action"), summary_version=bindparam("version"), touched=bindparam("time")
        )
        # In order, so that two processes cannot each wait for a row that the other has.
        rows = [each._asdict() for each in sorted(summaries)]
        await self.write(lambda connection: connection.execute(update, rows))

    async def log(self, table_id: str, since: int = 1) -> list[LogEntry]:
        return [LogEntry(table_id, *row) for row in await self.read(_LOG, id=table_id, since=since)]

    async def table_with_code(self, code: str) -> str | None:
        rows = await self.read(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def summaries(self, ids: Collection[str]) -> dict[str, str | None]:
        logged = select(func.count()).where(actions.c.table_id == tables.c.id).scalar_subquery()
        query = select(tables.c.id, tables.c.summary, tables.c.summary_version == logged).where(
            tables.c.id.in_(ids)
        )
        return {table_id: summary if fresh else None for table_id, summary, fresh in await self.read(query)}

    async def last_summary(self, table_id: str) -> str | None:
        rows = await self.read(select(tables.c.summary).where(tables.c.id == table_id))
        return rows[0].summary if rows else None

    async def overdue(self, since: float, seconds: float, grace: float) -> list[str]:
        played = exists().where(actions.c.table_id == tables.c.id, actions.c.time >= since)
        untouched = and_(tables.c.touched < since, ~played)

        def write(connection: Connection) -> None:
            connection.execute(tables.update().where(tables.c.overdue > 0, ~untouched).values(overdue=0))
            connection.execute(tables.update().where(untouched).values(overdue=tables.c.overdue + seconds))

        await self.write(write)
        return [row.id for row in await self.read(select(tables.c.id).where(tables.c.overdue >= grace))]

    async def keep_time(self) -> tuple[Sequence[Outage], list[str]]:
        [(first_due, next_due, is_needed)], time = await self.read(_ALARMS, lately=now() - 60), now()
        next_in, is_first = heartbeat.seconds_between_beats(time, next_due), self._beaten is None
        if is_needed and (
            self._beaten is None or not 0 <= time - self._beaten < min(next_in, self._promised)
        ):
            beat = partial(heartbeat.beat, now=time, next_in=next_in, is_first=is_first)
            self._outages, self._beaten, self._promised = await self.write(beat), time, next_in
        is_due = first_due is not None and first_due <= time
        return self._outages, [row.table_id for row in await self.read(_DUE, now=time)] if is_due else []

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            await self._append_all(batch)
        self._flushing = None

    async def _append_all(self, batch: list[_Waiting]) -> None:
        def write(connection: Connection) -> None:
            _insert(connection, [entry for entry, *_ in batch])
            for entry, sequel, _ in batch:
                if sequel is not NO_SEQUEL:
                    store_sequel(connection, entry, sequel)

        began = monotonic()
        try:
            await self.write(write)
        except Exception as error:
            if isinstance(error, TakenError) and len(batch) > 1:
                for one in batch:  # Only the table at fault should hear of it.
                    await self._append_all([one])
            else:
                for *_, stored in batch:
                    stored.set_exception(error)
        else:
            for *_, stored in batch:
                stored.set_result(None)
            if self.on_write:
                self.on_write(len(batch), monotonic() - began)

    async def write(self, work: Callable[[Connection], Result], *, stores: bool = True) -> Result:
        """One transaction. They all use the same connection, in the order that they are asked for.

        One that `stores` nothing does not show that the database has recovered.
        """

        def transact() -> Result:
            with self._connection.begin():
                return work(self._connection)

        try:
            result = await self._in_thread(self._writer, transact)
        except IntegrityError:
            raise TakenError from None
        except DBAPIError as error:
            if not self.failure:
                log.error("Cannot write to %s: %s", self._name, first_line(error.orig))
            self.failure = first_line(error.orig)
            raise RefusedError(
                "unavailable", self._trouble(self.failure, writing=True), retry_after=5
            ) from None
        if self.failure and stores:
            log.info("The database can be written again")
            self.failure = None
        return result

    async def read(self, query: Executable, **values: object) -> Sequence[Any]:
        def fetch() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execution_options(isolation_level="AUTOCOMMIT").execute(query, values).all()

        try:
            rows = await self._in_thread(self._readers, fetch)
        except DBAPIError as error:
            cause = first_line(error.orig)
            if cause != self._read_failure:
                log.error("Cannot read %s: %s", self._name, cause)
            self._read_failure = cause
            raise RefusedError("unavailable", self._trouble(cause, writing=False), retry_after=5) from None
        self._read_failure = None
        return rows

    async def _in_thread(self, threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(threads, work)


def _insert(connection: Connection, entries: list[LogEntry]) -> None:
    """In one statement, since the driver stops the event loop several times for each that it runs."""
    values = {
        f"{name}{n}": value for n, entry in enumerate(entries) for name, value in entry._asdict().items()
    }
    connection.execute(_insertion(len(entries)), values)


@cache
def _insertion(rows: int) -> Executable:
    """SQLAlchemy would compile its own form of this afresh every time."""
    values = ", ".join(f"(:table_id{n}, :version{n}, :time{n}, :action{n})" for n in range(rows))
    return text(f"INSERT INTO actions (table_id, version, time, action) VALUES {values}")


def first_line(error: object) -> str:
    """PostgreSQL's further lines may quote a row, and with it the secret of a game."""
    return str(error).strip().partition("\n")[0]
