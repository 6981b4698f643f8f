"""All the tables: those in use are in memory, and the rest are loaded from their logs when asked for."""

import asyncio
import json
import logging
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from operator import itemgetter

from pydantic import ValidationError

from sorry.table import actions, keys
from sorry.table.actions import Opened
from sorry.table.digest import Digest
from sorry.table.errors import Ending, RefusedError, no_such_table
from sorry.table.peers import Peers
from sorry.table.presence import NOBODY
from sorry.table.runner import Runner
from sorry.table.sequels import Scorekeeper, alarm_of
from sorry.table.state import TableState
from sorry.table.store import LogEntry, Sequel, Store, TakenError
from sorry.table.table import Services, Table
from sorry.table.uptime import Uptime
from sorry.words.message import Message

log = logging.getLogger(__name__)

IDLE_SECONDS = 300.0
IDLE_TABLES = 500
"""Past this many, the longest idle leave memory at once."""
SWEEP_SECONDS = 3600.0
_DAY = 86_400.0
GRACE_SECONDS = 7 * _DAY
"""Of the host's own running time, since the calendar may be wrong."""
ENDINGS_KEPT_SECONDS = 400 * _DAY
_TICK_SECONDS = 1.0
_WOKEN_AT_ONCE = 20


def _replayed(entries: list[LogEntry], game: int | None) -> TableState:
    state = TableState.from_log(entries, game)
    Digest.of(state)  # What cannot even be described must fail here, and not in a list of other tables.
    return state


class Tables:
    def __init__(
        self,
        store: Store,
        runner: Runner,
        scorekeeper: Scorekeeper,
        keep_days: float,
        peers: Peers | None = None,
    ) -> None:
        self.store = store
        self.runner = runner
        self.keep_days = keep_days
        self.peers = peers or Peers()
        self._uptime, self._scorekeeper = Uptime(), scorekeeper
        self._tables: dict[str, Table] = {}
        self._damaged: set[str] = set()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        # After a restart every table is asked for at once, and each replay slows those already in play.
        self._replaying = asyncio.Semaphore(1)

    def __len__(self) -> int:
        return len(self._tables)

    def __contains__(self, table_id: str) -> bool:
        """Whether it is in memory, or on its way there."""
        return table_id in self._tables or table_id in self._loading

    def __iter__(self) -> Iterator[str]:
        return iter([*self._tables, *self._loading])

    def states(self) -> list[TableState]:
        """Of the tables in memory, which include every one that somebody is at."""
        return [table.state for table in self._tables.values()]

    async def create(self, opened: Opened) -> Table:
        while True:
            entry = LogEntry(keys.new_table_id(), 1, time.time(), actions.write(opened))
            alarm = alarm_of(TableState(entry.table_id, opened, entry.time))
            try:
                await self.store.create(opened.code, entry, Sequel(alarm=alarm))
            except TakenError:
                opened.code = keys.new_code()
            else:
                # A whole id would let a reader of the log watch the game.
                log.info("Table %.6s opened: %s, %d seats", entry.table_id, opened.rules, len(opened.seats))
                return await self._load_once(entry.table_id, [entry])

    async def table(self, table_id: str) -> Table:
        if self.peers.exist:  # The caller may have come straight from another process, ahead of its news.
            await self.catch_up(table_id)
        return self._in_memory(table_id) or await self._load_once(table_id)

    async def held(self, table_id: str) -> Table | None:
        """The table if it is in memory, or once it is if it is on its way."""
        if table_id in self._loading:
            with suppress(RefusedError):
                await self._load_once(table_id)
        return self._in_memory(table_id)

    async def catch_up(self, table_id: str) -> None:
        """Somebody else may have written to that table's log, or deleted it."""
        if table := await self.held(table_id):
            await table.catch_up()
            if table.gone:
                self._forget(table)

    async def delete(self, table: Table, why: Ending) -> None:
        await table.delete(why)
        self._forget(table)
        log.info("Table %.6s %s", table.state.id, why)

    async def delete_for(self, table_id: str, key: str | None, *, is_owner: bool) -> None:
        """For its host or, if it is damaged, for the owner of all the tables too."""
        try:
            table = await self.table(table_id)
        except RefusedError as refusal:
            if refusal.code != "damaged":
                raise
            if not (is_owner or (key and key == await self._last_host(table_id))):
                raise RefusedError("forbidden", Message("only-host", deed="delete")) from None
            return await self.store.delete(table_id, "deleted")
        table.admit(key).must_be_host("delete")
        return await self.delete(table, "deleted")

    async def replay_game(self, table: Table, game: int | None) -> TableState:
        """A private copy of the table as it stood at the end of that game, or stands now."""
        if game is not None and not 1 <= game <= table.state.game_number:
            raise RefusedError(
                "missing", Message("no-such-game", game=str(game), games=table.state.game_number)
            )
        return await self._replay(await self.store.log(table.state.id), game)

    async def digests(self, ids: Collection[str]) -> dict[str, Digest | None]:
        """Of those of these tables that exist. A damaged one has None."""
        found: dict[str, Digest | None] = {}
        for table_id, stored in (await self.store.summaries(ids)).items():
            try:
                found[table_id] = await self._digest(table_id, stored)
            except RefusedError as refusal:
                if refusal.kind == "unavailable":  # To call it gone would make its players forget it.
                    raise
                if refusal.code == "damaged":
                    found[table_id] = None
        return found

    async def tend(self) -> None:
        """For as long as the host runs: watch the clocks, free idle tables, and delete expired ones."""
        swept, grace = time.monotonic(), min(GRACE_SECONDS, self.keep_days * _DAY)
        while True:
            try:
                try:
                    await self._keep_time()
                finally:
                    for table in self._tables.values():
                        table.tick()
                await self._free_idle_tables()
                waited = time.monotonic() - swept
                if self.keep_days and waited >= min(SWEEP_SECONDS, grace):
                    swept += waited
                    if self.peers.leads:
                        await self._delete_expired_tables(min(waited, SWEEP_SECONDS), grace)
            except RefusedError:
                pass  # The store has logged its trouble, and all of this can wait.
            await asyncio.sleep(_TICK_SECONDS)

    def release_waiters(self) -> None:
        """Let go of the requests that are waiting for a change."""
        for table in self._tables.values():
            table.presence.closing = True
            table.presence.publish()

    async def close(self) -> None:
        for table in self._tables.values():
            table.bots.stop()
        with suppress(RefusedError):
            await self._save_summaries(self._tables.values())
        await self.store.close()

    async def _load_once(self, table_id: str, entries: list[LogEntry] | None = None) -> Table:
        """However many ask at once, there must be only one of each table."""

        async def load() -> Table:
            try:
                stored = entries or await self.store.log(table_id)
                if not stored:
                    raise no_such_table((await self.store.endings([table_id])).get(table_id))
                state = await self._replay(stored)
                elsewhere = NOBODY if entries else await self.peers.visitors(table_id)
                services = Services(self.store, self.runner, self.peers, self._uptime, self._scorekeeper)
                table = self._tables[table_id] = Table(state, services, elsewhere)
                self.runner.expect(seat.bot for seat in state.seats.values() if seat.bot)
                return table
            finally:
                del self._loading[table_id]

        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(load())
        return await asyncio.shield(self._loading[table_id])

    async def _replay(self, entries: list[LogEntry], game: int | None = None) -> TableState:
        if not entries:
            raise no_such_table()
        try:
            if len(entries) == 1:
                return _replayed(entries, game)
            async with self._replaying:
                return await self.runner.aside(_replayed, entries, game)
        except Exception as error:  # Whatever a damaged log leads to, it must stay with this one table.
            log.error(
                "Table %.6s has a log that cannot be replayed: %s", entries[0].table_id, type(error).__name__
            )
            self._damaged.add(entries[0].table_id)
            raise RefusedError("gone", Message("table-damaged"), code="damaged") from None

    async def _last_host(self, table_id: str) -> str | None:
        """The latest of whom a damaged table has a trace. Its summary may outlive their action."""
        traces = []
        for entry in await self.store.log(table_id):
            with suppress(ValueError):
                if host := getattr(actions.read(entry.action), "host", None):
                    traces = [(entry.time, host)]
        summary = await self.store.last_summary(table_id)
        with suppress(ValueError, LookupError, AttributeError):
            digest = json.loads(summary or "")
            traces.append(
                (digest.get("summary", digest)["updated"], digest["host"])
            )  # Older ones are nested.
        return max(traces, key=itemgetter(0))[1] if traces else None

    async def _digest(self, table_id: str, stored: str | None) -> Digest:
        if stored and table_id not in self._tables and table_id not in self._damaged:
            with suppress(ValidationError):  # Another version's: make a new one.
                return Digest.model_validate_json(stored)
        was_loaded, table = table_id in self._tables, await self.table(table_id)
        if table.state.status == "over" and not (stored and was_loaded):
            # A host that is never stopped cleanly would otherwise replay every old game for each list.
            with suppress(RefusedError):
                await self._save_summaries([table])
        return Digest.of(table.state)

    async def _keep_time(self) -> None:
        uptime, now = self._uptime, time.time()
        uptime.outages, due = await self.store.keep_time()
        uptime.known_until = now
        asleep = [each for each in due if each not in self and each not in self._damaged]
        for table_id in asleep[:_WOKEN_AT_ONCE] if self.peers.leads else ():
            with suppress(RefusedError):
                await self._load_once(table_id)

    async def _free_idle_tables(self) -> None:
        idle = sorted(
            (table for table in self._tables.values() if not table.in_use),
            key=lambda table: table.presence.last_visit,
        )
        surplus, long_ago = len(idle) - IDLE_TABLES, time.monotonic() - IDLE_SECONDS
        leaving = {
            table: table.presence.last_visit
            for rank, table in enumerate(idle)
            if rank < surplus or table.presence.last_visit < long_ago
        }
        with suppress(RefusedError):
            await self._save_summaries(leaving)
        for table, last_visit in leaving.items():
            if not table.in_use and table.presence.last_visit == last_visit:
                self._forget(table)

    def _in_memory(self, table_id: str) -> Table | None:
        if (table := self._tables.get(table_id)) and table.gone:
            self._forget(table)
            return None
        return table

    def _forget(self, table: Table) -> None:
        if self._tables.get(table.state.id) is table:
            del self._tables[table.state.id]
            self.peers.report(table.state.id, NOBODY)

    async def _save_summaries(self, tables: Collection[Table]) -> None:
        states = [table.state for table in tables if not table.gone]
        if states:
            await self.store.save_summaries(
                [
                    LogEntry(state.id, state.version, state.updated, Digest.of(state).model_dump_json())
                    for state in states
                ]
            )

    async def _delete_expired_tables(self, waited: float, grace: float) -> None:
        for table_id in await self.store.overdue(time.time() - self.keep_days * _DAY, waited, grace):
            if table_id not in self and await self.peers.visitors(table_id) == NOBODY:
                await self.store.delete(table_id, "expired")
                if table := self._tables.get(table_id):  # Somebody opened it at that very moment.
                    await self.delete(table, "expired")
                log.info("Table %.6s expired", table_id)
        await self.store.forget_endings(time.time() - ENDINGS_KEPT_SECONDS)
