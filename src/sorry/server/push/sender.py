"""Working through the outbox. Every process does, and a move never waits for it."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from sorry.api.wire.notifications import Subscription
from sorry.players.players import Players
from sorry.server.network.access import Access
from sorry.server.push.notices import Notice, awaited, notice_for
from sorry.server.push.services import service_of
from sorry.server.storage.outbox import Outbox, Owed
from sorry.table.errors import RefusedError
from sorry.table.table import Table
from sorry.table.tables import Tables
from sorry.words.message import Message

if TYPE_CHECKING:
    from sorry.server.push.courier import Courier

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
LEASE_SECONDS = 30.0
"""What one process has taken is left to it for this long."""
SECOND_LOOK_SECONDS = 40.0
"""By then a phone that was locked has lost its socket."""
FIRST_RETRY_SECONDS = 5.0
_LONGEST_RETRY_SECONDS = 3600.0
_USEFUL_SECONDS = {"together": 3600, "whenever": 7 * 86_400}
_AT_ONCE = 100


def _new_key() -> str:
    from sorry.server.push.encryption import new_key

    return new_key()


def _new_courier(key: str) -> "Courier":
    from sorry.server.push.courier import Courier

    return Courier(key)


class Sender:
    def __init__(self, outbox: Outbox, tables: Tables, players: Players, access: Access) -> None:
        self._outbox, self._tables, self._players, self._access = outbox, tables, players, access
        self._courier: Courier | None = None
        self._preparing = asyncio.Lock()

    async def public_key(self) -> str:
        return (await self._prepared()).public_key

    async def check(self, subscription: Subscription) -> None:
        if not service_of(subscription.endpoint):
            raise RefusedError("invalid", Message("push-unknown-service"))
        if not (await self._prepared()).can_encrypt_for(subscription.keys):
            raise RefusedError("invalid", "keys.p256dh is no P-256 key. Send the one that the browser gave.")

    async def run(self) -> None:
        """For as long as the server runs."""
        sending: set[asyncio.Task[None]] = set()
        try:
            async with asyncio.TaskGroup() as tasks:
                while True:
                    await asyncio.sleep(LOOK_SECONDS)
                    sending = {task for task in sending if not task.done()}
                    by_table: dict[str, list[Owed]] = {}
                    with suppress(RefusedError):  # The store has logged its trouble.
                        for owed in await self._outbox.take(_AT_ONCE - len(sending), LEASE_SECONDS):
                            by_table.setdefault(owed.table_id, []).append(owed)
                    sending.update(tasks.create_task(self._settle(each)) for each in by_table.values())
        finally:
            if self._courier:
                await self._courier.close()

    async def _prepared(self) -> "Courier":
        """Not before it is needed, and in a thread, since that takes a good part of a second."""
        async with self._preparing:
            if not self._courier:
                key = await self._outbox.key(await asyncio.to_thread(_new_key))
                self._courier = await asyncio.to_thread(_new_courier, key)
            return self._courier

    async def _settle(self, rows: list[Owed]) -> None:
        """Those of one table, together, since one browser may hold several of its players."""
        told: set[str] = set()
        try:
            table = await self._tables.table(rows[0].table_id)
            again = await asyncio.gather(*(self._send(table, owed, told) for owed in rows))
        except Exception as error:  # One table's damage must not silence the others.
            if isinstance(error, RefusedError) and error.kind == "unavailable":
                return
            log.warning("Table %.6s has lost a notification: %s", rows[0].table_id, type(error).__name__)
            again = [[] for _ in rows]
        with suppress(RefusedError):
            await self._outbox.settle(dict(zip(rows, again, strict=True)))

    async def _send(self, table: Table, owed: Owed, told: set[str]) -> list[Owed]:
        """Gives what is left to do. `told` has the addresses that need not be posted to."""
        state, now = table.state, time.time()
        key = state.seats[owed.colour].key
        until = min(owed.time + _USEFUL_SECONDS[state.pace], table.timing.deadline or math.inf)
        if (
            not key
            or now > until
            or not (state.status == "over" if owed.about == "over" else awaited(state, key))
        ):
            return []
        if table.presence.is_looking(key):
            looks_again = owed.about == "turn" and owed.tries == 1
            return [owed._replace(due=now + SECOND_LOOK_SECONDS)] if looks_again else []
        notice, posts = notice_for(state, key, until - now), []
        for device, to in (await self._subscriptions(owed, key)).items():
            if to.endpoint not in told:
                told.add(to.endpoint)
                posts.append(self._post(owed._replace(device=device), to, notice))
        return [again for again in await asyncio.gather(*posts) if again]

    async def _post(self, owed: Owed, to: Subscription, notice: Notice) -> Owed | None:
        """To one device. Gives the next try, if there is to be one."""
        courier, waiting = await self._prepared(), await self._games_waiting_for(owed.device)
        outcome = await courier.post(to, notice, waiting, self._access.public_url)
        if outcome.gone:
            await self._forget(owed.device, to.endpoint)
        if outcome.retry_after is None:
            return None
        pause = min(FIRST_RETRY_SECONDS * 2 ** (owed.tries - 1), _LONGEST_RETRY_SECONDS)
        return owed._replace(due=time.time() + max(pause, outcome.retry_after))

    async def _subscriptions(self, owed: Owed, key: str) -> dict[str, Subscription]:
        """By device, of those who have that key."""
        store, seats = self._players.store, await self._players.seats.held(tables=[owed.table_id])
        devices = await store.entries(
            "device", players=[held.player for held in seats if held.seat.key == key]
        )
        found = await store.entries(
            "push", keys={each.key for each in devices if owed.device in ("", each.key)}
        )
        return {entry.key: Subscription.model_validate_json(entry.value) for entry in found}

    async def _games_waiting_for(self, device: str) -> int:
        """Those in which somebody elsewhere is waiting, for the badge on the game's icon."""
        players = [entry.player for entry in await self._players.store.entries("device", keys=[device])]
        seats = await self._players.seats.held(players=players)
        own = {None, *(held.seat.key for held in seats)}
        return sum(
            any(digest.seats[colour].key in own for colour in digest.waiting_for)
            and any(seat.key not in own for seat in digest.seats.values())
            for digest in filter(None, (await self._tables.digests({held.table for held in seats})).values())
        )

    async def _forget(self, device: str, endpoint: str) -> None:
        """Unless it has subscribed afresh meanwhile."""
        found = await self._players.store.entries("push", keys=[device])
        await self._players.store.drop(
            [each for each in found if Subscription.model_validate_json(each.value).endpoint == endpoint]
        )
