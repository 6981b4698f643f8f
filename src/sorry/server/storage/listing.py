"""Listing the tables and the players from outside the server, which may be running."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from sorry.players.players import Device, Player
from sorry.server.storage import schema
from sorry.table import actions


class Listed(NamedTuple):
    id: str
    code: str
    updated: float
    rules: str
    names: list[str]
    host: str
    """Empty, as are the code, the rules and the names, if damage has left its seats unreadable."""


class ListedPlayer(NamedTuple):
    player: Player
    games: int
    seen: float
    devices: list[str]


_TABLES = text("SELECT table_id, MAX(time) FROM actions GROUP BY table_id ORDER BY 2 DESC")
_SEATING = text("""SELECT action FROM actions WHERE table_id = :id
    AND (version = 1 OR action LIKE :seated) ORDER BY version""").bindparams(seated='%"type":"seated"%')


def stored_tables(connection: Connection) -> Iterator[Listed]:
    """The most recently played first."""
    for table_id, updated in connection.execute(_TABLES).all():
        story = connection.scalars(_SEATING, {"id": table_id}).all()
        try:
            table = _listed(table_id, updated, [*map(actions.read, story)])
        except ValueError:
            table = Listed(table_id, "", updated, "", [], "")
        yield table


def stored_players(connection: Connection, is_wanted: Callable[[str], bool]) -> list[ListedPlayer]:
    """Those with a name that is wanted, the most recently seen first."""
    if schema.players not in schema.tables_of(connection):
        return []
    everybody = map(Player.model_validate_json, connection.scalars(select(schema.players.c.profile)).all())
    found = [_with_entries(connection, player) for player in everybody if is_wanted(player.name)]
    return sorted(found, key=lambda listed: -listed.seen)


def _with_entries(connection: Connection, player: Player) -> ListedPlayer:
    def values(kind: str) -> Sequence[str]:
        entries = select(schema.player_entries.c.value).filter_by(player=player.id, kind=kind)
        return connection.scalars(entries).all()

    devices = [*map(Device.model_validate_json, values("device"))]
    seen = max((device.seen for device in devices), default=player.created)
    return ListedPlayer(player, len(values("result")), seen, [device.label for device in devices])


def _listed(table_id: str, updated: float, story: list[actions.Action]) -> Listed:
    opened, *changes = story
    if not isinstance(opened, actions.Opened):
        raise ValueError(table_id)
    seats, host = opened.seats, opened.host
    for change in changes:
        if isinstance(change, actions.Seated):
            seats, host = seats | change.seats, change.host or host
    names = [seat.name or colour.title() for colour, seat in seats.items()]
    return Listed(table_id, opened.code, updated, opened.rules, names, host)
