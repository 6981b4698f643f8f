"""Claiming a data folder, and opening its database at the newest version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from sorry.server.storage.files import FILE_NAME, copy_database
from sorry.server.storage.migrating import TooNewError, outdated_revision, upgrade
from sorry.server.storage.schema import fact
from sorry.support.errors import SorryError
from sorry.support.files import unused_name
from sorry.support.shell import sorry_command


class FolderInUseError(SorryError):
    def __init__(self, folder: Path) -> None:
        self.address = note(folder, "address")
        where = f", at {self.address}" if self.address else ""
        super().__init__(
            f"Another server is already using {folder}{where}. "
            "Stop it first, or give this one its own --data folder."
        )


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keep a second server out. SQLite's lock works on every system, and a crash releases it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "server.lock", timeout=0.5, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise _unusable(folder, error) from None
    with closing(lock):
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise (FolderInUseError(folder) if busy else _unusable(folder, error)) from None
        yield


def leave_note(folder: Path, name: str, text: str) -> None:
    with suppress(OSError):
        (folder / f"server.{name}").write_text(text, encoding="utf-8")


def note(folder: Path, name: str) -> str:
    with suppress(OSError, ValueError):
        return (folder / f"server.{name}").read_text(encoding="utf-8").strip()
    return ""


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
    except CommandError:
        engine.dispose()
        raise TooNewError(
            f"{path} was written by a newer sorry. Upgrade, or use another --data folder."
        ) from None
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.OperationalError):
            raise _unusable(folder, cause) from None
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
        revision = outdated_revision(connection)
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


def _unusable(folder: Path, error: BaseException) -> SorryError:
    why = getattr(error, "strerror", None) or error
    return SorryError(
        f"Cannot keep games in {folder}: {why}. Choose a folder that you can write to with --data."
    )
