"""Making the moves that no person makes: bots', forced ones in a game over days, and those of a clock."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Protocol

from sorry.bots.match import in_match
from sorry.bots.registry import DEFAULT
from sorry.table.actions import Action, Moved
from sorry.table.bots import choose
from sorry.table.callers import Caller
from sorry.table.errors import RefusedError
from sorry.table.peers import Peers
from sorry.table.runner import Runner
from sorry.table.state import TableState
from sorry.table.uptime import Uptime
from sorry.words.message import Message

log = logging.getLogger(__name__)

BOT_WAIT_SECONDS = 2.0
RETRY_SECONDS = 2.0
NEGLECT_SECONDS = 15.0  # Longer than any bot may think.

Decision = Callable[[TableState, Caller], Action | None]


class Acting(Protocol):
    async def act(self, key: None, decide: Decision) -> object: ...

    async def catch_up(self) -> None: ...


class BotTurns:
    """It holds its table only while it plays, so that an idle table is freed with no collection."""

    def __init__(self, state: TableState, runner: Runner, peers: Peers, uptime: Uptime) -> None:
        self._state, self._runner, self._peers, self._uptime = state, runner, peers, uptime
        self._playing: asyncio.Task[None] | None = None
        self._done = asyncio.Event()
        self._due_since = (0, 0.0)

    @property
    def busy(self) -> bool:
        return self._playing is not None

    @property
    def _is_late(self) -> bool:
        return self._uptime.has_run_out(self._state.turn_began, self._state.seconds_allowed)

    @property
    def _due(self) -> str | None:
        """The bot that is to make the next move, if any is."""
        state = self._state
        stands_in = state.keeps_time and (state.plays_itself or self._is_late)
        return DEFAULT if stands_in else state.bot_to_move

    def start_if_due(self, table: Acting) -> None:
        """Call this whenever the table has changed, or time has passed."""
        if not self._due:
            self._done.set()
            return
        if self._due_since[0] != self._state.version:
            self._due_since = self._state.version, time.monotonic()
        if self._playing is None:
            self._playing = asyncio.create_task(self._play(table))

    def stop(self) -> None:
        if self._playing:
            self._playing.cancel()

    async def wait(self) -> None:
        """Give them a moment to finish, if there is a person for the turn to come back to."""
        if self._playing and self._state.people:
            await asyncio.wait([self._playing], timeout=BOT_WAIT_SECONDS)

    async def _play(self, table: Acting) -> None:
        try:
            while self._due:
                try:
                    async with self._peers.bots_of(self._state.id) as ours:
                        if ours or self._is_neglected():
                            await self._play_all(table)
                        else:
                            await self._stand_by()
                except RefusedError as refusal:
                    if refusal.kind == "unavailable":
                        await asyncio.sleep(RETRY_SECONDS)
                    elif refusal.code != "stale":
                        return
        except Exception:
            log.exception("The bots have stopped at table %.6s", self._state.id)
        finally:
            self._playing = None

    def _is_neglected(self) -> bool:
        """A process that is frozen keeps its turn. The log's key still lets only one move in."""
        return time.monotonic() - self._due_since[1] > NEGLECT_SECONDS

    async def _stand_by(self) -> None:
        self._done.clear()
        if self._due:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._done.wait(), RETRY_SECONDS)

    async def _play_all(self, table: Acting) -> None:
        if self._peers.exist:  # One of them may only just have played these very turns.
            await table.catch_up()
        while bot := self._due:
            async with nullcontext() if self._state.people else self._runner.spare_time(bot):
                await self._play_one(table, bot)

    async def _play_one(self, table: Acting, bot: str) -> None:
        state = self._state
        if self._due != bot:  # It changed while this table waited for its turn.
            return
        before, timed_out = (state.game, len(state.events), bot), self._is_late
        # The table is not locked while a bot thinks: a take-back or a returning player need not wait for it.
        move, failure = await choose(
            self._runner,
            bot,
            in_match(state.game.view(), state.match_score),
            f"{state.secret} {len(state.game.history)}",
        )

        def if_still_wanted(now: TableState, _: Caller) -> Moved | None:
            if (now.game, len(now.events), self._due) != before or not (mover := now.mover):
                return None
            late = Message("news-out-of-time", name=now.seats[mover].called(mover)) if timed_out else None
            return Moved(move=move, news=late or failure, timed_out=timed_out)

        await table.act(None, if_still_wanted)
