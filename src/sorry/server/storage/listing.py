"""Listing the tables from outside the server, which may be running."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, NullPool, create_engine, event, text
from sqlalchemy.exc import DBAPIError

from sorry.server.storage.database import forgive_bad_bytes
from sorry.server.storage.files import FILE_NAME
from sorry.support.errors import SorryError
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


def tables_in_folder(folder: Path) -> Iterator[Listed]:
    path = folder / FILE_NAME
    if not path.is_file():
        raise SorryError(f"There are no games in {folder}. Name the server's folder with --data.")
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    event.listen(engine, "connect", forgive_bad_bytes)
    try:
        with engine.connect() as connection:
            yield from stored_tables(connection)
    except DBAPIError as error:
        raise SorryError(
            f"Cannot read {path}: {error.orig}. Check that it is the server's database."
        ) from None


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
