"""A table in memory: one action at a time, each stored before anybody sees it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from sorry.table import actions, limits
from sorry.table.actions import Action
from sorry.table.bot_turns import BotTurns, Decision
from sorry.table.callers import Caller
from sorry.table.errors import Ending, RefusedError, no_such_table
from sorry.table.peers import Peers
from sorry.table.presence import Presence, Visitors, Watcher
from sorry.table.runner import Runner
from sorry.table.sequels import Scorekeeper, sequel_to
from sorry.table.state import TableState
from sorry.table.store import LogEntry, Store, TakenError
from sorry.table.uptime import Uptime
from sorry.words.message import Message


class Services(NamedTuple):
    """What all the tables of a host share."""

    store: Store
    runner: Runner
    peers: Peers
    uptime: Uptime
    scorekeeper: Scorekeeper


class Timing(NamedTuple):
    deadline: float | None = None
    """When the mover's clock runs out."""
    overdue: str | None = None
    """The mover, if they have kept a game over days waiting for so long that their seat may be lent."""


class Table:
    def __init__(self, state: TableState, services: Services, elsewhere: Visitors) -> None:
        self._store, runner, self._peers, self._uptime, self._scorekeeper = services
        self.state = state
        self.presence = Presence(elsewhere)
        self.reactions = limits.Allowance(limits.REACTIONS, "reactions")
        self.bots = BotTurns(state, runner, self._peers, self._uptime)
        self.gone: Ending | Literal["outdated"] | None = None
        """It is outdated if its log has changed under it, and has to be loaded again."""
        self.era = self._store.era
        self._timing_told = self.timing
        self._lock = asyncio.Lock()

    @property
    def in_use(self) -> bool:
        return bool(self.presence.watchers) or self.bots.busy or self._lock.locked()

    @property
    def timing(self) -> Timing:
        state, uptime = self.state, self._uptime
        if not state.keeps_time or state.mover not in state.people:
            return Timing()
        seconds = state.seconds_allowed
        return Timing(
            seconds and uptime.deadline(state.turn_began, seconds),
            state.mover if uptime.has_run_out(state.turn_began, state.lend_after) else None,
        )

    def may_be_lent(self, colour: str) -> bool:
        """Whether others may give that person's seat to a bot."""
        if self.state.pace == "whenever":
            return colour == self.timing.overdue
        return self.presence.is_away(self.state.seats[colour])

    def tick(self) -> None:
        """Notice what time alone has changed."""
        if self.presence.may_change:
            self.check_presence()
        if self.state.keeps_time and not self.gone:
            self.bots.start_if_due(self)
            if self.timing != self._timing_told:
                self._publish()

    def admit(self, key: str | None) -> Caller:
        """Say who a token's holder is, and note that they are here."""
        caller = self.caller(key)
        self.presence.visit(key)
        if self.presence.attendance.away:
            self.check_presence()
        self.bots.start_if_due(self)
        return caller

    async def act(self, key: str | None, decide: Decision) -> Action | None:
        """Store the action that `decide` returns, then apply it and tell everybody.

        If something else reaches the log first, `decide` is asked again.
        """
        async with self._lock:
            while (action := decide(self.state, self.caller(key))) and not await self._commit(action):
                pass
            return action

    async def catch_up(self) -> None:
        """Apply what has been added to the log from elsewhere."""
        version, updated = self.state.version, self.state.updated
        entries = await self._store.log(self.state.id, since=version)
        if entries and entries[0].time == updated:
            for entry in entries[1:]:
                self.hear(entry)
        elif await self._store.log(self.state.id):
            self.end("outdated")
        else:
            self.end((await self._store.endings([self.state.id])).get(self.state.id, "deleted"))

    def hear(self, entry: LogEntry) -> None:
        """Apply an entry that is in the log, if it is the next."""
        try:
            self._apply(actions.read(entry.action), entry)
        except Exception:  # Loading the table again will find the damage, and report it.
            self.end("outdated")

    async def delete(self, why: Ending) -> None:
        async with self._lock:
            await self._store.delete(self.state.id, why)
            self.end(why)

    def end(self, why: Ending | Literal["outdated"]) -> None:
        self.gone = self.gone or why
        self.bots.stop()
        self.presence.publish()

    def show_reaction(self, colour: str, reaction: str) -> None:
        self.reactions.spend(colour)
        for watcher in self.presence.watchers:
            watcher.reactions.append((colour, reaction))
            watcher.wake.set()

    @contextmanager
    def watched(self, key: str | None, *, looking: bool = True) -> Iterator[Watcher]:
        if len(self.presence.watchers) >= limits.WATCHERS_PER_TABLE * (1 if key is None else 2):
            raise RefusedError("busy", Message("too-many-watching"))
        watcher = Watcher(key, looking)
        self.presence.watchers.add(watcher)
        self.check_presence()
        try:
            yield watcher
        finally:
            self.presence.watchers.remove(watcher)
            self.presence.visit(key)
            self.check_presence()

    def check_presence(self) -> None:
        self.presence.update_attendance(self.state.seats, nobody_is_away=self.state.pace == "whenever")
        if self._peers.exist and not self.gone:
            self._peers.report(self.state.id, self.presence.visitors(self.state.seats))

    async def wait_past(self, version: int, key: str | None, seconds: float) -> None:
        with self.watched(key) as watcher, suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.state.version <= version and not (self.gone or self.presence.closing):
                    watcher.wake.clear()
                    await watcher.wake.wait()

    def caller(self, key: str | None) -> Caller:
        if self.gone == "outdated":
            raise RefusedError("unavailable", Message("table-outdated"), retry_after=1)
        if self.gone:
            raise no_such_table(self.gone)
        return self.state.caller(key)

    async def _commit(self, action: Action) -> bool:
        if self.state.version >= limits.ACTIONS_PER_TABLE:
            raise RefusedError("conflict", Message("log-full"))
        entry = LogEntry(self.state.id, self.state.version + 1, time.time(), actions.write(action))
        sequel = await sequel_to(action, entry, self.state, self.presence, self._scorekeeper)
        try:
            await self._store.append(entry, sequel)
        except TakenError:
            # Another tab or process wrote first, or a write that seemed to fail was stored after all.
            await self.catch_up()
            if self.state.version < entry.version and not self.gone:
                raise RefusedError(
                    "conflict", "The table has moved on. Read it again, then choose.", code="stale"
                ) from None
            return (await self._store.log(self.state.id, since=entry.version))[:1] == [entry]
        self._apply(action, entry)
        return True

    def _apply(self, action: Action, entry: LogEntry) -> None:
        if entry.version != self.state.version + 1 or self.gone:
            return
        self.state.apply(action, entry)
        if isinstance(action, actions.Seated):
            for seat in action.seats.values():
                if not seat.lent:
                    self.presence.visit(seat.key)
            self.check_presence()
        self._publish()
        self.bots.start_if_due(self)

    def _publish(self) -> None:
        self._timing_told = self.timing
        self.presence.publish()
