"""The database as it is today. Any change needs a migration in migrations/versions."""

from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Select,
    Table,
    Text,
    TypeDecorator,
    exists,
    inspect,
    select,
)

REVISION = 6
"""That of the last migration."""


class _Id(TypeDecorator[str]):
    """Anybody may ask for any id, and PostgreSQL would fail on a NUL where it should find nothing."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> str | None:
        return value and value.replace("\0", "?")


metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    # The rest is a cache of the log, written when a table leaves memory, so a move is a single insert.
    Column("touched", Float, nullable=False, index=True),
    Column("summary", Text),
    Column("summary_version", Integer),
    # How long the server has run with this table past its time. A wrong clock cannot hurry that.
    Column("overdue", Float, nullable=False, server_default="0"),
)

actions = Table(
    "actions",
    metadata,
    Column("table_id", _Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("time", Float, nullable=False),
    Column("action", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What became of tables that are gone, so that their players can be told.
endings = Table(
    "endings",
    metadata,
    Column("table_id", _Id, primary_key=True),
    Column("why", Text, nullable=False),
    Column("time", Float, nullable=False),
)

# The tables at which time counts, and when each next has to be woken, if ever.
alarms = Table(
    "alarms",
    metadata,
    Column("table_id", _Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("due", Float, index=True),
)

# When no server was running. That time is not held against anybody.
outages = Table(
    "outages", metadata, Column("began", Float, primary_key=True), Column("ended", Float, nullable=False)
)

# Notifications that are still to be sent. A newer one for a seat takes the place of an older.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", _Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("colour", Text, primary_key=True),
    # Empty while it is for all the devices of whoever has that seat.
    Column("device", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("about", Text, nullable=False),
    Column("time", Float, nullable=False),
    # A process that takes it puts this off, so that it comes up again if that process dies.
    Column("due", Float, nullable=False, index=True),
    Column("tries", Integer, nullable=False, server_default="0"),
)

players = Table(
    "players", metadata, Column("id", _Id, primary_key=True), Column("profile", Text, nullable=False)
)

# See sorry/players/store.py.
player_entries = Table(
    "player_entries",
    metadata,
    Column("player", _Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", _Id, primary_key=True),
    Column("value", Text, nullable=False),
    Index("ix_player_entries_key", "key", "kind", "player"),
)

# Of the database as a whole. Its "era" changes when it is restored from a backup.
facts = Table(
    "facts", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)

FACTS_BACKED_UP = ["alive", "push-key"]


def tables_of(connection: Connection) -> list[Table]:
    """Those that it has, each after those that it refers to. A backup may be made before an upgrade."""
    return [table for table in metadata.sorted_tables if inspect(connection).has_table(table.name)]


def has_anything(connection: Connection) -> bool:
    """Players and their results outlive the tables."""
    present = tables_of(connection)
    return any(table in present and connection.scalar(select(exists(table))) for table in (tables, players))


def fact(name: str) -> Select[Any]:
    return select(facts.c.value).where(facts.c.name == name)
