"""Bringing a database to the newest revision."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from sorry.server.storage.schema import REVISION
from sorry.support.errors import SorryError


class TooNewError(SorryError):
    """The database is of a revision that this version does not know."""


def revision_of(connection: Connection, if_too_new: str) -> int:
    """0 for a database that is empty."""
    if not inspect(connection).has_table("alembic_version"):
        return 0
    revision = connection.scalar(text("SELECT version_num FROM alembic_version")) or "0"
    if revision not in map(str, range(REVISION + 1)):
        raise TooNewError(if_too_new)
    return int(revision)


def upgrade(connection: Connection) -> None:
    """In the caller's transaction. Alembic is slow to load, and most starts have no need of it."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
