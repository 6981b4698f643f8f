"""The lasting players of the caller's device, their tables and their other devices."""

from typing import cast

from sorry.api import changing_players, sitting
from sorry.api.answers.summaries import summary
from sorry.api.device import Device
from sorry.api.host import Server
from sorry.api.operation import operation
from sorry.api.wire.forms import Id
from sorry.api.wire.players import (
    DeviceInfo,
    Devices,
    Merge,
    OldSeat,
    OwnTable,
    OwnTables,
    PlayerForm,
    PlayerLink,
    Profile,
    Profiles,
    UseLink,
)
from sorry.api.wire.tables import Ticket
from sorry.players import limits
from sorry.players.players import Player, link_is_dead, named
from sorry.players.seats import Held
from sorry.table import keys
from sorry.table.digest import Digest
from sorry.table.errors import RefusedError
from sorry.words.message import Message

_DEVICE_ID_LENGTH = 16


def profile(player: Player) -> Profile:
    return Profile(**dict(player))


@operation("GET players")
async def list_players(device: Device) -> Profiles:
    """The players who are on this device."""
    return Profiles(players=[*map(profile, device.here.values())])


@operation("POST players")
async def add_player(device: Device, form: PlayerForm) -> Profile:
    """This device's player of that name, who is made if there is none. Playing makes one too."""
    return profile(await device.choose(None, form.name or "", form.face, form.colour))


@operation("GET players/tables")
async def list_own_tables(device: Device, table: Id | None = None) -> OwnTables:
    """This device's players, and all their tables, or just that one."""
    tables, by_table = device.call.host.tables, dict[str, list[Held]]()
    for held in await device.players.seats.held(
        players=device.here, tables=None if table is None else [table]
    ):
        by_table.setdefault(held.table, []).append(held)
    found = await tables.digests(by_table)
    latest_first = sorted(filter(None, found.values()), key=lambda digest: -digest.updated)
    return OwnTables(
        players=[*map(profile, device.here.values())],
        tables=[own for digest in latest_first if (own := _own_table(device, digest, by_table[digest.id]))],
        damaged=[table_id for table_id, digest in found.items() if digest is None],
        endings=await tables.store.endings(by_table.keys() - found),
    )


def _own_table(device: Device, digest: Digest, seats: list[Held]) -> OwnTable | None:
    """As the device's holder has it, or else as whoever is being waited for."""
    seats = [held for held in seats if changing_players.is_live(held, digest)]
    if not seats:
        return None
    own = max(
        seats, key=lambda held: (held.player == device.shown.player, held.seat.colour in digest.waiting_for)
    )
    return OwnTable(
        **dict(summary(digest, own.seat.key, device.call.language)),
        token=device.shown.token_for(own.player),
        players={held.player: held.seat.colour for held in seats},
    )


@operation("POST players/tables", limit="records")
async def adopt_table(device: Device, form: OldSeat) -> Ticket:
    """Give this device's players the seats that a table's own token holds, with their wins there."""
    table, key = await device.call.host.tables.table(form.id), keys.fingerprint(form.token)
    colours = table.caller(key).colours
    token = await sitting.claim(device, table.state, key, if_nameless=device.shown.player)
    await sitting.count_old_games(device.call.host, table)
    return Ticket(id=form.id, token=token, colours=list(colours))


@operation("DELETE players/tables/{table}")
async def forget_table(device: Device, table: Id) -> None:
    """Take a table that has gone, or is damaged, off the lists of this device's players."""
    digest = (await device.call.host.tables.digests([table])).get(table)
    held = await device.players.seats.held(players=device.here, tables=[table])
    # A seat that still works is its player's only way to that table.
    lost = [each.player for each in held if not (digest and changing_players.is_live(each, digest))]
    await device.players.seats.forget(lost, table)


@operation("PATCH players/{player}")
async def change_player(device: Device, player: Id, form: PlayerForm) -> Profile:
    """Change a name, face or colour. The player's unfinished games follow."""
    own = device.player(player)
    if form.name is not None and (namesake := named(device.here.values(), form.name)) not in (None, own):
        raise RefusedError("conflict", Message("player-name-taken", name=namesake.name if namesake else ""))
    changed = await device.players.change(own, **form.model_dump(exclude_none=True))
    await changing_players.show_at_tables(device.call.host, changed)
    return profile(changed)


@operation("POST players/{player}/merge")
async def merge_players(device: Device, player: Id, form: Merge) -> Profile:
    """Give this player the games, results and devices of another on this device, who is then gone."""
    if form.other == player:
        raise RefusedError("invalid", "Name another player to merge into this one.")
    heir, other = device.player(player), device.player(form.other)
    await changing_players.make_way(device.call.host, heir, other)
    merged = await device.players.merge(heir, other)
    await changing_players.show_at_tables(device.call.host, merged)
    return profile(merged)


@operation("DELETE players/{player}")
async def remove_player(device: Device, player: Id) -> None:
    """Remove a player from every device, with their results and the tables that only they have."""
    await changing_players.leave_all_tables(device.call.host, device.player(player).id)
    await device.players.remove(player)


@operation("POST players/{player}/links", limit="records", only="server")
async def make_link(device: Device, player: Id) -> PlayerLink:
    """A key that puts this player on one more device."""
    return PlayerLink(
        key=await device.players.new_link(device.player(player).id), seconds=limits.LINK_SECONDS
    )


@operation("POST players/{player}/devices", limit="records", only="server")
async def use_link(device: Device, player: Id, form: UseLink) -> Profile:
    """Put a player on this device, by the key of a link or one from `sorry recover`."""
    if player in device.here:
        return profile(device.here[player])
    found = (await device.players.with_ids([player])).get(player)
    link, server = await device.players.live_link(player, form.key), cast(Server, device.call.host)
    if not (found and (link or server.is_recovery_key(player, str(found.links_used), form.key))):
        raise link_is_dead()
    if not form.look:
        await device.players.add_device(found, device.shown.device, device.label, link)
    return profile(found)


@operation("GET players/{player}/devices", only="server")
async def list_devices(device: Device, player: Id) -> Devices:
    """The devices that this player is on, the oldest first."""
    found = await device.players.devices_of(device.player(player).id)
    return Devices(
        devices=[
            DeviceInfo(id=key[:_DEVICE_ID_LENGTH], this=key == device.shown.device, **dict(each))
            for key, each in sorted(found.items(), key=lambda pair: pair[1].added)
        ]
    )


@operation("DELETE players/{player}/devices/{which}", only="server")
async def remove_device(device: Device, player: Id, which: Id) -> None:
    """Take this player off one of their devices, unless it is the last."""
    found = await device.players.devices_of(device.player(player).id)
    for key in [key for key in found if key[:_DEVICE_ID_LENGTH] == which]:
        if len(found) == 1:
            raise RefusedError("conflict", Message("player-last-device"))
        await device.players.remove_device(player, key)
