"""Carrying games between PostgreSQL and a backup, which is always a SQLite file."""

import tempfile
from pathlib import Path

from sqlalchemy import Connection, Table, func, select

from sorry.server.storage import schema
from sorry.server.storage.database import open_database
from sorry.server.storage.folder import Folder, place_aside
from sorry.server.storage.postgres.database import SERVING, Database
from sorry.server.storage.upserts import upsert
from sorry.support.errors import SorryError

_ROWS_AT_ONCE = 5000


def replace_games(database: Database, source: Connection, target: Connection, folder: Path) -> Path | None:
    """Returns the backup that was made, in that folder, of the games that were there."""
    if not target.scalar(select(func.pg_try_advisory_xact_lock(SERVING))):
        raise SorryError(f"A server is using {database}. Stop every process, then restore.")
    set_aside = None
    if schema.has_anything(target):
        set_aside = place_aside(folder) / "games.backup"
        write_backup(target, set_aside, replace=False)
    target.exec_driver_sql(f"TRUNCATE visitors, {', '.join(table.name for table in _copied(target))}")
    # Nobody is listening, and there may be millions of moves.
    target.exec_driver_sql("ALTER TABLE actions DISABLE TRIGGER announce")
    _copy(source, target)
    target.exec_driver_sql("ALTER TABLE actions ENABLE TRIGGER announce")
    era = source.scalar(schema.fact("era"))
    target.execute(schema.facts.update().where(schema.facts.c.name == "era").values(value=era))
    return set_aside


def write_backup(source: Connection, target: Path, *, replace: bool) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        engine = open_database(Path(scratch))
        with engine.begin() as copy:
            _copy(source, copy)
        engine.dispose()
        return Folder(Path(scratch)).back_up(target, replace=replace)


def _copied(connection: Connection) -> list[Table]:
    return [table for table in schema.tables_of(connection) if table is not schema.facts]


def _copy(source: Connection, target: Connection) -> None:
    kept = select(schema.facts).where(schema.facts.c.name.in_(schema.FACTS_BACKED_UP))
    upsert(target, schema.facts, [dict(row) for row in source.execute(kept).mappings()])
    for table in _copied(source):
        found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(
                table.insert(), [{name: _storable(each) for name, each in row.items()} for row in rows]
            )


def _storable(value: object) -> object:
    """A damaged table may hold a NUL, and must not keep the others out."""
    return value.replace("\0", "?") if isinstance(value, str) else value
