"""Listing the tables from outside the server, which may be running."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, text

from sorry.table import actions


class Listed(NamedTuple):
    id: str
    code: str
    updated: float
    rules: str
    names: list[str]
    host: str
    """Empty, as are the code, the rules and the names, if damage has left its seats unreadable."""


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
