"""Keeping a table's seats and the lasting players who sit in them in step."""

from collections.abc import Mapping

from sorry.api.device import Device
from sorry.api.host import Host
from sorry.players.players import Player, named
from sorry.players.results import add_results, credits_at, entries_for
from sorry.players.seats import Seat
from sorry.table.actions import Occupant
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.table.table import Table


def name_in(colour: str, seat: Occupant) -> str:
    return "" if seat.name == colour.title() else seat.name


async def players_for(
    device: Device, seats: Mapping[str, Occupant], wanted: Mapping[str, str], *, alone: bool
) -> dict[str, Player]:
    """Those `wanted` by id, and the rest by name. A nameless seat has a player only if it is `alone`."""
    found: dict[str, Player] = {}
    for colour, seat in sorted(seats.items(), key=lambda each: each[0] not in wanted):
        if (name := name_in(colour, seat)) or alone or colour in wanted:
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
    holders = {each.player for each in held if each.seat.key == key}
    keepers = [player for player in device.here if player in holders]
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
    seats, own = (
        device.players.seats,
        {colour: seat for colour, seat in state.seats.items() if seat.key == key},
    )
    kept = await _still_seated(device, state, own, new_faces=new_faces)
    vacant = {colour: seat for colour, seat in own.items() if colour not in kept}
    nameless = [colour for colour, seat in vacant.items() if len(own) == 1 and not name_in(colour, seat)]
    wanted = dict.fromkeys(nameless, if_nameless) if if_nameless in device.here and if_nameless else {}
    for colour, seat in vacant.items():
        # A seat's face may be an old one, or that of whoever sat there before.
        known = device.here.get(wanted.get(colour, "")) or named(device.here.values(), name_in(colour, seat))
        vacant[colour] = seat.model_copy(update={"face": (known and known.face) or seat.face})
    players: dict[str, Player] = {}
    try:
        players = await players_for(device, vacant, wanted, alone=len(own) == 1)
    except RefusedError as refusal:
        if refusal.kind != "conflict":  # A device that is full of players must still keep its tables.
            raise
    held = await seats.held(players=device.here, tables=[state.id])
    # A player has one seat at a table, and must not lose one that they play with another key.
    busy = {*kept.values()} | {
        each.player
        for each in held
        if each.seat.key != key and state.admits(each.seat.key) and each.seat.colour
    }
    newcomers = {colour: player for colour, player in players.items() if player.id not in busy}
    token = await sit(device, state, key, newcomers)
    if newcomers:  # Their other devices must not go on seeing a hand that is now somebody else's.
        seated = busy | {player.id for player in newcomers.values()}
        await seats.forget(
            [each.player for each in held if each.seat.colour in newcomers and each.player not in seated],
            state.id,
        )
    return token


async def _still_seated(
    device: Device, state: TableState, own: Mapping[str, Occupant], *, new_faces: bool
) -> dict[str, str]:
    """The players of those of these seats that have one. One who has no name takes the seat's."""
    sitters, kept = await device.players.seats.sitters(state), {}
    for colour, seat in own.items():
        if (held := sitters.get(colour)) is None or held.seat.key != seat.key:
            continue
        player, name = device.here.get(held.player), name_in(colour, seat)
        namesake = named(device.here.values(), name)
        if player and not player.name and namesake and namesake != player:
            continue  # It was that player all along.
        if player and (not namesake or (new_faces and namesake == player)):
            await device.choose(player.id, name, seat.face, colour)
        kept[colour] = held.player
    return kept


async def count_old_games(host: Host, table: Table) -> None:
    """Give the players at this table the results of their games there that nobody has."""
    now, store = table.state, host.players.store
    sitters = await host.players.seats.sitters(now)
    for finish in [each for each in now.finishes if each.winners and each.place == 1]:
        players = {
            colour: held.player
            for colour, held in sitters.items()
            if now.played_by_sitter(colour, finish.game, finish.names)
        }
        if players:
            state = await host.tables.replay_game(table, finish.game)
            await add_results(store, entries_for(await credits_at(state, players, host.tables.runner)))
