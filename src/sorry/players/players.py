"""Who the players are, and which devices they are on. A device knows of no player but its own."""

import secrets
import time
from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager, suppress

from sorry.players import limits
from sorry.players.seats import Seats
from sorry.players.store import Entry, PlayerStore
from sorry.support.text import fold
from sorry.table import keys
from sorry.table.errors import RefusedError
from sorry.table.model import Model
from sorry.table.store import TakenError
from sorry.words.message import Message

_DAY = 86_400


class Player(Model):
    id: str
    name: str = ""
    """It is empty until they give one."""
    face: str | None = None
    colour: str | None = None
    created: float
    links_used: int = 0
    """A key from `sorry recover` signs this, and so works once."""


class Device(Model):
    label: str
    added: float
    seen: float


class _Link(Model):
    expires: float


def no_such_player() -> RefusedError:
    return RefusedError("missing", Message("no-such-player"))


def named(players: Collection[Player], name: str) -> Player | None:
    return next((player for player in players if fold(player.name) == fold(name)), None)


class Players:
    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        self.seats = Seats(store)

    async def with_ids(self, ids: Collection[str]) -> dict[str, Player]:
        """The oldest first."""
        found = map(Player.model_validate_json, (await self.store.profiles(ids)).values())
        return {player.id: player for player in sorted(found, key=lambda player: player.created)}

    async def on_device(self, device: str) -> dict[str, Player]:
        entries, now = await self.store.entries("device", keys=[device]), time.time()
        for entry in entries:
            if now - (was := Device.model_validate_json(entry.value)).seen > _DAY:
                with suppress(RefusedError):  # A full disk must not keep anybody from their games.
                    await self.store.touch(_device_entry(entry.player, device, was.label, was.added))
        return await self.with_ids([entry.player for entry in entries])

    async def find_or_add(
        self,
        device: str,
        label: str,
        name: str,
        allowance: Callable[[], AbstractAsyncContextManager[None]],
    ) -> Player:
        """This device's player of that name, so that asking twice makes only one."""
        here, now = await self.on_device(device), time.time()
        if known := named(here.values(), name):
            return known
        _must_have_room(here)
        # Two requests that cross, even in two processes, think of the same id, and the store takes one.
        usual = keys.fingerprint(f"{device} {fold(name)} {[*here]} {now // 60}")[:20]
        async with allowance():
            for player in (
                Player(id=each, name=name, created=now) for each in (usual, secrets.token_hex(10))
            ):
                with suppress(TakenError):
                    await self.store.add_player(
                        player.id, player.model_dump_json(), [_device_entry(player.id, device, label)]
                    )
                    break
                if made := named((await self.on_device(device)).values(), name):
                    return made
        return player

    async def change(self, player: Player, **changes: object) -> Player:
        changed = player.model_copy(update=changes)
        if changed != player:
            await self.store.save_profile(player.id, changed.model_dump_json())
        return changed

    async def remove(self, player: str) -> None:
        await self.store.remove_player(player)
        self.seats.forget_passes()

    async def merge(self, player: Player, other: Player) -> Player:
        """`player` gets all that was the other's."""
        devices = await self.store.entries("device", players=[player.id, other.id])
        if len({entry.key for entry in devices}) > limits.DEVICES_PER_PLAYER:
            raise _too_many_devices()
        await self.store.remove_player(other.id, heir=player.id)
        return await self.change(player, name=player.name or other.name, face=player.face or other.face)

    async def devices_of(self, player: str) -> dict[str, Device]:
        entries = await self.store.entries("device", players=[player])
        return {entry.key: Device.model_validate_json(entry.value) for entry in entries}

    async def remove_device(self, player: str, device: str) -> None:
        """A link that it may have made for itself goes too."""
        links = await self.store.entries("link", players=[player])
        await self.store.drop([Entry(player, "device", device), Entry(player, "push", device), *links])
        self.seats.forget_passes()

    async def new_link(self, player: str) -> str:
        """A key that puts this player on one more device. Only the latest few work."""
        if len(await self.devices_of(player)) >= limits.DEVICES_PER_PLAYER:
            raise _too_many_devices()
        earlier = sorted(await self.store.entries("link", players=[player]), key=_expiry, reverse=True)
        await self.store.drop(earlier[limits.DEVICES_PER_PLAYER - 1 :])
        key, link = keys.new_token(), _Link(expires=time.time() + limits.LINK_SECONDS)
        await self.store.put([Entry(player, "link", keys.fingerprint(key), link.model_dump_json())])
        return key

    async def live_link(self, player: str, key: str) -> Entry | None:
        found = await self.store.entries("link", players=[player], keys=[keys.fingerprint(key)])
        return next((entry for entry in found if _expiry(entry) > time.time()), None)

    async def add_device(self, player: Player, device: str, label: str, link: Entry | None) -> None:
        """With no link it is the server's owner who asks, and the longest unused device makes room."""
        _must_have_room(await self.on_device(device))
        devices = await self.devices_of(player.id)
        if len(devices) >= limits.DEVICES_PER_PLAYER:
            if link:
                raise _too_many_devices()
            await self.remove_device(player.id, min(devices, key=lambda key: devices[key].seen))
        if link and not await self.store.drop([link]):
            raise link_is_dead()
        await self.change(player, links_used=player.links_used + 1)
        await self.store.put([_device_entry(player.id, device, label)])


def link_is_dead() -> RefusedError:
    return RefusedError("forbidden", Message("player-link-dead"))


def _expiry(link: Entry) -> float:
    return _Link.model_validate_json(link.value).expires


def _device_entry(player: str, device: str, label: str, added: float | None = None) -> Entry:
    now = time.time()
    return Entry(
        player, "device", device, Device(label=label, added=added or now, seen=now).model_dump_json()
    )


def _must_have_room(here: Collection[str]) -> None:
    if len(here) >= limits.PLAYERS_PER_DEVICE:
        raise RefusedError("conflict", Message("too-many-players", most=limits.PLAYERS_PER_DEVICE))


def _too_many_devices() -> RefusedError:
    return RefusedError("conflict", Message("too-many-devices", most=limits.DEVICES_PER_PLAYER))
