"""Bringing a database to the newest revision."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from sorry.support.errors import SorryError


class TooNewError(SorryError):
    """The database is of a revision that this version does not know."""


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def outdated_revision(connection: Connection) -> str | None:
    """None for a database that is empty or up to date. Raises `CommandError` for one that is too new."""
    revision = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(_config())
    return (
        revision
        if revision and scripts.get_revision(revision).revision != scripts.get_current_head()
        else None
    )


def upgrade(connection: Connection) -> None:
    """In the caller's transaction."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
