"""The database as it is today. Any change needs a migration in migrations/versions."""

from typing import Any

from sqlalchemy import (
    Column,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    Select,
    Table,
    Text,
    TypeDecorator,
    select,
)

REVISION = 5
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

# Of the database as a whole. Its "era" changes when it is restored from a backup.
facts = Table(
    "facts", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)


def fact(name: str) -> Select[Any]:
    return select(facts.c.value).where(facts.c.name == name)
