"""What a player's new name, a merger or a removal means for their tables."""

from functools import partial

from sorry.api.host import Host
from sorry.players.players import Player
from sorry.players.seats import Held
from sorry.table.actions import Seated
from sorry.table.callers import Caller, holder
from sorry.table.decisions import seating
from sorry.table.digest import Digest
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message


def is_live(held: Held, digest: Digest) -> bool:
    return holder(held.seat.key, digest.host, digest.seats).member


async def _live_seats(host: Host, player: str) -> dict[str, tuple[Held, Digest]]:
    """By table."""
    seats = {held.table: held for held in await host.players.seats.held(players=[player])}
    digests = filter(None, (await host.tables.digests(seats)).values())
    return {each.id: (seats[each.id], each) for each in digests if is_live(seats[each.id], each)}


def _goes_on(digest: Digest) -> bool:
    return digest.status != "over" or (digest.match is not None and not digest.match.winners)


async def _colour_of(host: Host, held: Held, state: TableState) -> str | None:
    colour = held.seat.colour or ""
    is_theirs = (await host.players.seats.sitters(state)).get(colour) == held
    return colour if is_theirs and state.seats[colour].key == held.seat.key else None


async def show_at_tables(host: Host, player: Player) -> None:
    """A table that is finished with keeps the names that it was played under."""

    def restyle(state: TableState, _: Caller, colour: str) -> Seated | None:
        return seating.restyle(state, colour, player.name, player.face)

    for held, digest in (await _live_seats(host, player.id)).values():
        if _goes_on(digest):
            table = await host.tables.table(digest.id)
            if colour := await _colour_of(host, held, table.state):
                await table.act(None, partial(restyle, colour=colour))


async def make_way(host: Host, heir: Player, other: Player) -> None:
    """A merged player has one seat at each table. It is the heir's, unless the other's is of more use."""
    own, theirs = await _live_seats(host, heir.id), await _live_seats(host, other.id)
    for table_id in own.keys() & theirs:
        (held, digest), (others, _) = own[table_id], theirs[table_id]
        if held.seat.key != others.seat.key and _goes_on(digest):
            raise RefusedError("conflict", Message("players-at-one-table"))
    for table_id, (others, _) in theirs.items():
        seat = own[table_id][0].seat if table_id in own else None
        if seat is None or (seat.key == others.seat.key and not seat.colour):
            await host.players.seats.take(heir.id, table_id, others.seat)


async def leave_all_tables(host: Host, player: str) -> None:
    """Those that nobody else has are deleted. At the others, their seat is opened."""
    for held, digest in (await _live_seats(host, player)).values():
        table, key = await host.tables.table(digest.id), held.seat.key
        others = {
            each.seat.key
            for each in await host.players.seats.held(tables=[digest.id])
            if each.player != player
        }
        if key in others:
            if colour := await _colour_of(host, held, table.state):
                await table.act(key, partial(seating.leave, colour=colour))
        elif {digest.host, *(seat.key for seat in digest.seats.values())} <= {key, None}:
            await host.tables.delete(table, "deleted")
        else:
            await table.act(key, partial(seating.withdraw, key=key))
