"""Which tables a player is at. The table's log knows only keys, so a player is given the use of one."""

import time
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from sorry.players.passes import Pass
from sorry.players.store import Entry, PlayerStore
from sorry.table.model import Model
from sorry.table.state import TableState

TRUSTED_SECONDS = 10.0
"""How long another process may go on admitting a device that has been removed."""
_PASSES_REMEMBERED = 20_000


class Seat(Model):
    key: str
    colour: str | None
    """Whose games count as this player's. A host who does not play has none."""
    since: int
    """The table's version when it was taken."""


class Held(NamedTuple):
    player: str
    table: str
    seat: Seat


class Seats:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store
        self._admitted: dict[tuple[Pass, str], tuple[str, float]] = {}

    async def held(
        self, *, players: Collection[str] | None = None, tables: Collection[str] | None = None
    ) -> list[Held]:
        """Some may since have been lost: only the table knows whether a key still works."""
        entries = await self._store.entries("seat", players=players, keys=tables)
        return [Held(entry.player, entry.key, Seat.model_validate_json(entry.value)) for entry in entries]

    async def sitters(self, state: TableState) -> dict[str, Held]:
        """By colour. Of two players who have had one seat, through a new token, it is the later's."""
        found = sorted(await self.held(tables=[state.id]), key=lambda held: held.seat.since)
        return {
            colour: held
            for held in found
            if (colour := held.seat.colour) and held.seat.since >= state.taken_at[colour]
        }

    async def take(self, player: str, table: str, seat: Seat) -> None:
        await self._store.put([Entry(player, "seat", table, seat.model_dump_json())])

    async def forget(self, players: Iterable[str], table: str) -> None:
        await self._store.drop([Entry(player, "seat", table) for player in players])
        self.forget_passes()

    async def key_at(self, table: str, shown: Pass, works: Callable[[str], bool]) -> str | None:
        """The key with which this device plays at that table: its holder's, or else any of its players'."""
        key, until = self._admitted.get((shown, table), ("", 0.0))
        if time.monotonic() < until and works(key):
            return key
        players = [entry.player for entry in await self._store.entries("device", keys=[shown.device])]
        found = [held for held in await self.held(players=players, tables=[table]) if works(held.seat.key)]
        if not found:
            return None
        if len(self._admitted) >= _PASSES_REMEMBERED:
            self.forget_passes()
        key = max(found, key=lambda held: held.player == shown.player).seat.key
        self._admitted[shown, table] = key, time.monotonic() + TRUSTED_SECONDS
        return key

    def forget_passes(self) -> None:
        self._admitted.clear()
