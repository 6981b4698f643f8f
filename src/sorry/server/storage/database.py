"""Opening a data folder's database at the newest version."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from sorry.server.storage.files import FILE_NAME, copy_database
from sorry.server.storage.migrating import TooNewError, revision_of, upgrade
from sorry.server.storage.schema import REVISION, fact
from sorry.support.errors import SorryError
from sorry.support.files import unused_name
from sorry.support.shell import sorry_command


def open_database(folder: Path) -> Engine:
    path = folder / FILE_NAME
    # Parameters stay out of errors, and so out of logs: they include the secrets of games in play.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", forgive_bad_bytes)
    event.listen(engine, "connect", _configure)
    with _failing_plainly(engine):
        _migrate(engine, path)
    return engine


def era_of(engine: Engine) -> str:
    """A word that changes when the database is restored from a backup."""
    with _failing_plainly(engine), engine.connect() as connection:
        return connection.scalar(fact("era")) or ""


@contextmanager
def _failing_plainly(engine: Engine) -> Iterator[None]:
    path = Path(engine.url.database or "")
    folder = path.parent
    try:
        yield
    except TooNewError:
        engine.dispose()
        raise
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.OperationalError):
            raise unusable(folder, cause) from None
        raise SorryError(
            f"{path} is damaged ({cause}). Move it away, or put a backup in its place with: "
            + sorry_command("restore", "FILE", "--data", str(folder))
        ) from None


def forgive_bad_bytes(connection: sqlite3.Connection, _record: Any) -> None:
    """So that one harms only its own table."""
    connection.text_factory = partial(bytes.decode, errors="replace")


def _configure(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut, not only a crash.
    connection.execute("PRAGMA fullfsync = ON")  # On macOS too.
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(engine: Engine, path: Path) -> None:
    with engine.connect() as connection:
        revision = revision_of(
            connection, f"{path} was written by a newer sorry. Upgrade, or use another --data folder."
        )
        if revision == REVISION:
            return
        connection.rollback()
        copy = unused_name(path.with_name(f"before-upgrade-from-{revision}.backup"))
        if revision:
            copy_database(path, copy)
        try:
            # Rebuilding a table must not cascade, and by itself the driver would put DDL in no transaction.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(connection)
        except Exception:
            copy.unlink(missing_ok=True)  # Nothing has changed, and each new try would leave another.
            raise
        connection.commit()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def unusable(folder: Path, error: BaseException) -> SorryError:
    why = getattr(error, "strerror", None) or error
    return SorryError(
        f"Cannot keep games in {folder}: {why}. Choose a folder that you can write to with --data."
    )
