"""The other processes on this database: what they are told, and what is done with their news."""

import asyncio
import json
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import func, select

from sorry.server.storage.postgres.database import BOTS, Database
from sorry.server.storage.postgres.listener import CHANNEL, Listener, Roll
from sorry.server.storage.postgres.store import PostgresStore
from sorry.server.storage.postgres.visitors import read_visitors, write_visitors
from sorry.table.errors import RefusedError
from sorry.table.peers import Peers
from sorry.table.presence import NOBODY, Visitors
from sorry.table.store import LogEntry
from sorry.table.tables import Tables

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_GATHER_SECONDS = 0.05  # Changes of presence that come within this share a transaction.


class PostgresPeers(Peers):
    exist = True

    def __init__(self, database: Database, store: PostgresStore) -> None:
        self._database, self._store = database, store
        self._name = secrets.token_hex(8)
        self._roll: Roll | None = None
        self._here: dict[str, Visitors] = {}
        self._unsent: set[str] = set()
        self._unread: set[str] = set()
        self._due = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def leads(self) -> bool:
        return self._roll is not None and self._roll.own == min(self._roll.everybody)

    def report(self, table_id: str, here: Visitors) -> None:
        if here != self._here.get(table_id, NOBODY):
            self._here[table_id] = here
            if here == NOBODY:
                del self._here[table_id]
            self._unsent.add(table_id)
            self._due.set()

    async def visitors(self, table_id: str) -> Visitors:
        return (await read_visitors(self._store, self._roll, [table_id]))[table_id] if self._roll else NOBODY

    async def react(self, table_id: str, colour: str, reaction: str) -> None:
        await self._call(
            func.pg_notify(CHANNEL, json.dumps(["reacted", table_id, self._name, colour, reaction]))
        )

    @asynccontextmanager
    async def bots_of(self, table_id: str) -> AsyncIterator[bool]:
        """The lock is the writing connection's, so it ends with this process."""
        key, ours = (BOTS, func.hashtext(table_id)), True
        try:
            ours = await self._call(func.pg_try_advisory_lock(*key))
            yield ours
        finally:
            if ours:
                with suppress(RefusedError):
                    await asyncio.shield(self._call(func.pg_advisory_unlock(*key)))

    async def follow(self, tables: Tables) -> None:
        """For as long as the server runs."""
        self._tables, loop = tables, asyncio.get_running_loop()

        def in_the_loop(callback: Callable[[Any], None], news: object) -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(callback, news)

        callbacks = self._connected, self._hear_roll, self._hear
        listener = Listener(self._database, *(partial(in_the_loop, each) for each in callbacks))
        listener.start()
        try:
            while True:
                await self._due.wait()
                self._due.clear()
                await self._exchange_visitors()
                await asyncio.sleep(_GATHER_SECONDS)
        finally:
            listener.stop()
            for task in self._tasks:
                task.cancel()

    async def _call(self, function: Any) -> Any:
        return await self._store.write(lambda connection: connection.scalar(select(function)), stores=False)

    def _connected(self, era: str) -> None:
        restored, self._store.era, self._roll = era != self._store.era, era, None
        for table_id in self._tables:
            self._start(partial(self._drop if restored else self._tables.catch_up, table_id))

    def _hear_roll(self, roll: Roll | None) -> None:
        if roll and roll != self._roll:
            self._unsent.update(() if self._roll else self._here)
            self._look_again(self._tables)
        self._roll, self._store.hears_news = roll, roll is not None

    def _hear(self, payload: str) -> None:
        try:
            kind, table_id, *rest = json.loads(payload)
            if kind == "visitors" and self._roll:  # Its process may be newer than the last roll call.
                self._roll = self._roll._replace(everybody=self._roll.everybody.union(rest))
            if table_id in self._tables:
                self._start(partial(self._act_on, kind, table_id, rest))
        except (ValueError, TypeError):
            log.warning("Another program is using the channel %r of this database", CHANNEL)

    async def _act_on(self, kind: str, table_id: str, rest: list[Any]) -> None:
        if (table := await self._tables.held(table_id)) is None:
            return
        match kind, rest:
            case "moved", [version, *_] if version <= table.state.version:
                pass
            case "moved", [version, time, action] if version == table.state.version + 1:
                table.hear(LogEntry(table_id, version, time, action))
            case "moved" | "changed", _:
                await self._tables.catch_up(table_id)
            case "visitors", [process] if not self._roll or process != self._roll.own:
                self._look_again([table_id])
            case "reacted", [sender, colour, reaction] if sender != self._name:
                table.show_reaction(colour, reaction)

    async def _drop(self, table_id: str) -> None:
        if table := await self._tables.held(table_id):
            table.end("outdated")

    def _look_again(self, ids: Iterable[str]) -> None:
        self._unread.update(ids)
        self._due.set()

    async def _exchange_visitors(self) -> None:
        if (roll := self._roll) is None:
            return  # The next roll call starts this again.
        unsent, self._unsent, unread, self._unread = self._unsent, set(), self._unread, set()
        try:
            if unsent:
                here = {table_id: self._here.get(table_id, NOBODY) for table_id in unsent}
                await write_visitors(self._store, roll.own, here)
            found = await read_visitors(self._store, roll, unread) if unread else {}
        except RefusedError:
            self._unsent |= unsent
            self._look_again(unread)
            await asyncio.sleep(_RETRY_SECONDS)
            return
        for table_id, elsewhere in found.items():
            self._start(partial(self._tell_of, table_id, elsewhere))

    async def _tell_of(self, table_id: str, elsewhere: Visitors) -> None:
        if table := await self._tables.held(table_id):
            table.presence.hear_of(elsewhere)
            table.check_presence()

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def until_done() -> None:
            while True:
                try:
                    return await work()
                except RefusedError as refusal:
                    if refusal.kind != "unavailable":
                        return None
                await asyncio.sleep(_RETRY_SECONDS)

        task = asyncio.create_task(until_done())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
