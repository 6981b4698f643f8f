"""Who is at each table, through which process."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, text

from sorry.server.storage.postgres.listener import Roll
from sorry.server.storage.postgres.store import PostgresStore
from sorry.table.presence import NOBODY, Visitors

_READ = text("""
    SELECT table_id, string_agg(watching, ' '), string_agg(visiting, ' '), sum(spectators) FROM visitors
    WHERE table_id = ANY(:ids) AND process = ANY(:others) GROUP BY table_id""")
_WRITE = text("""
    INSERT INTO visitors VALUES (:id, :process, :watching, :visiting, :spectators)
    ON CONFLICT (table_id, process) DO UPDATE
    SET watching = excluded.watching, visiting = excluded.visiting, spectators = excluded.spectators""")
_DELETE = text("DELETE FROM visitors WHERE table_id = ANY(:ids) AND process = :process")


async def read_visitors(store: PostgresStore, roll: Roll, ids: Collection[str]) -> dict[str, Visitors]:
    """Those of all the other processes together."""
    rows = await store.read(_READ, ids=[*ids], others=[*roll.everybody - {roll.own}])
    return dict.fromkeys(ids, NOBODY) | {
        table_id: Visitors(frozenset(watching.split()), frozenset(visiting.split()), spectators)
        for table_id, watching, visiting, spectators in rows
    }


async def write_visitors(store: PostgresStore, process: int, by_table: Mapping[str, Visitors]) -> None:
    empty = [table_id for table_id, here in by_table.items() if here == NOBODY]
    rows = [
        {
            "id": table_id,
            "process": process,
            "watching": " ".join(here.watching),
            "visiting": " ".join(here.visiting),
            "spectators": here.spectators,
        }
        for table_id, here in by_table.items()
        if here != NOBODY
    ]

    def write(connection: Connection) -> None:
        if empty:
            connection.execute(_DELETE, {"ids": empty, "process": process})
        if rows:
            connection.execute(_WRITE, rows)

    await store.write(write)
