"""Keeping a table's seats and the lasting players who sit in them in step."""

from collections.abc import Mapping
from functools import partial

from sorry.api.device import Device
from sorry.api.host import Host
from sorry.players.players import Player, named
from sorry.players.results import Result, credits_at, game_key
from sorry.players.seats import Seat
from sorry.players.store import Entry
from sorry.table.actions import Occupant, Seated
from sorry.table.callers import Caller
from sorry.table.decisions import seating
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.table.table import Table


def _name_in(colour: str, seat: Occupant) -> str:
    return "" if seat.name == colour.title() else seat.name


async def players_for(
    device: Device, seats: Mapping[str, Occupant], wanted: Mapping[str, str], *, alone: bool
) -> dict[str, Player]:
    """Those `wanted` by id, and the rest by name. A nameless seat has a player only if it is `alone`."""
    found: dict[str, Player] = {}
    for colour, seat in sorted(seats.items(), key=lambda each: each[0] not in wanted):
        if (name := _name_in(colour, seat)) or alone or colour in wanted:
            player = await device.choose(wanted.get(colour), name, seat.face, colour)
            if all(player.id != other.id for other in found.values()):
                found[colour] = player
    return found


async def sit(device: Device, state: TableState, key: str, players: Mapping[str, Player]) -> str:
    """Gives the device's token for that table. If none of its players has a seat there, one keeps it."""
    seats = device.players.seats
    for colour, player in players.items():
        await seats.take(player.id, state.id, Seat(key=key, colour=colour, since=state.version))
    held = await seats.held(players=device.here, tables=[state.id])
    keepers = [each.player for each in held if each.seat.key == key]
    if not keepers:
        keeper = device.here.get(device.shown.player or "") or next(iter(device.here.values()), None)
        keepers = [(keeper or await device.choose(None, "", None, None)).id]
        await seats.take(keepers[0], state.id, Seat(key=key, colour=None, since=state.version))
    return device.shown.token_for(device.shown.player if device.shown.player in keepers else keepers[0])


async def claim(
    device: Device, state: TableState, key: str, if_nameless: str | None = None, *, new_faces: bool = False
) -> str:
    """Find players on this device for those of that key's seats that have none.

    With `new_faces`, those who were there already take their seats' faces.
    """
    sitters = await device.players.seats.sitters(state)
    own = {colour: seat for colour, seat in state.seats.items() if seat.key == key}
    kept = {colour: held.player for colour in own if (held := sitters.get(colour)) and held.seat.key == key}
    for colour, player in kept.items():
        namesake = named(device.here.values(), name := _name_in(colour, own[colour]))
        if player in device.here and (not namesake or (new_faces and namesake.id == player)):
            await device.choose(player, name, own[colour].face, colour)
    vacant = {colour: seat for colour, seat in own.items() if colour not in kept}
    nameless = [colour for colour, seat in vacant.items() if len(own) == 1 and not _name_in(colour, seat)]
    wanted = dict.fromkeys(nameless, if_nameless) if if_nameless in device.here and if_nameless else {}
    for colour, seat in vacant.items():
        # A seat's face may be an old one, or that of whoever sat there before.
        known = device.here.get(wanted.get(colour, "")) or named(device.here.values(), _name_in(colour, seat))
        vacant[colour] = seat.model_copy(update={"face": (known and known.face) or seat.face})
    players: dict[str, Player] = {}
    try:
        players = await players_for(device, vacant, wanted, alone=len(own) == 1)
    except RefusedError as refusal:
        if refusal.kind != "conflict":  # A device that is full of players must still keep its tables.
            raise
    return await sit(
        device, state, key, {c: each for c, each in players.items() if each.id not in kept.values()}
    )


async def count_old_games(host: Host, table: Table) -> None:
    """Give the players at this table the results of their games there that nobody has."""
    now, store = table.state, host.players.store
    sitters = await host.players.seats.sitters(now)
    for finish in [each for each in now.finishes if each.winners and each.place == 1]:
        state = await host.tables.replay_game(table, finish.game)
        counted = {
            Result.model_validate_json(entry.value).colour
            for entry in await store.entries("result", keys=[game_key(state)])
        }
        players = {
            colour: held.player
            for colour, held in sitters.items()
            if colour not in counted and now.played_by_sitter(colour, finish.game, finish.names)
        }
        credits = await credits_at(state, players, host.tables.runner)
        await store.put([Entry(player, "result", *rest) for player, *rest in credits], replace=False)


async def _unfinished_tables(host: Host, player: str) -> list[tuple[Table, str]]:
    """Each with the colour that this player has there."""
    digests = await host.tables.digests(
        [held.table for held in await host.players.seats.held(players=[player])]
    )
    found = []
    for table_id in [each.id for each in digests.values() if each and each.status != "over"]:
        table = await host.tables.table(table_id)
        for colour, held in (await host.players.seats.sitters(table.state)).items():
            if held.player == player and table.state.seats[colour].key == held.seat.key:
                found.append((table, colour))
    return found


async def show_at_tables(host: Host, player: Player) -> None:
    """A finished game keeps the names that it was played under."""

    def restyle(state: TableState, _: Caller, colour: str) -> Seated | None:
        return seating.restyle(state, colour, player.name, player.face)

    for table, colour in await _unfinished_tables(host, player.id):
        await table.act(None, partial(restyle, colour=colour))


async def leave_all_tables(host: Host, player: str) -> None:
    """Those that nobody else has are deleted. At the others, a game that goes on gets an open seat."""
    own = {held.table: held.seat.key for held in await host.players.seats.held(players=[player])}
    shared = {held.table for held in await host.players.seats.held(tables=own) if held.player != player}
    for digest in filter(None, (await host.tables.digests(own.keys() - shared)).values()):
        if {digest.host, *(seat.key for seat in digest.seats.values())} <= {own[digest.id], None}:
            await host.tables.store.delete(digest.id, "deleted")
            await host.tables.catch_up(digest.id)
    for table, colour in await _unfinished_tables(host, player):
        await table.act(own[table.state.id], partial(seating.leave, colour=colour))
