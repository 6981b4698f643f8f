"""A data folder as the place where games are kept."""

import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import ReadWriteLock, Timeout
from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from sorry.server.limits import WrongCodes
from sorry.server.storage import database
from sorry.server.storage.files import COMPANIONS, FILE_NAME, copy_database, damage_in, tables_in
from sorry.server.storage.location import Opened
from sorry.server.storage.migrating import TooNewError
from sorry.server.storage.schema import facts, has_anything
from sorry.server.storage.sqlite_store import SqliteStore
from sorry.support.errors import SorryError
from sorry.support.files import sync_folder
from sorry.table.peers import Peers

_DATABASE_FILES = [FILE_NAME + ending for ending in ("", *COMPANIONS)]


class FolderInUseError(SorryError):
    def __init__(self, folder: "Folder") -> None:
        self.address = folder.note("address")
        where = f", at {self.address}" if self.address else ""
        super().__init__(
            f"Another server is already using {folder}{where}. "
            "Stop it first, or give this one its own --data folder."
        )


class Folder:
    """A `sorry.server.storage.location.Location`."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __str__(self) -> str:
        return str(self._path)

    @contextmanager
    def claim(self) -> Iterator[None]:
        """A crash releases the lock. Every release takes this kind, and `FileLock` would not see it."""
        with ExitStack() as held:
            try:
                self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = ReadWriteLock(self._path / "server.lock", timeout=0.5, is_singleton=False)
                held.enter_context(lock.write_lock())
            except Timeout:
                raise FolderInUseError(self) from None
            except (OSError, ValueError, sqlite3.Error) as error:
                raise database.unusable(self._path, error) from None
            yield

    def open(self, address: str, keep_days: float) -> Opened:
        self.leave_note("address", address)
        return Opened(SqliteStore(database.open_database(self._path)), Peers(), WrongCodes())

    def note(self, name: str) -> str:
        with suppress(OSError, ValueError):
            return (self._path / f"server.{name}").read_text(encoding="utf-8").strip()
        return ""

    def leave_note(self, name: str, text: str) -> None:
        with suppress(OSError):
            (self._path / f"server.{name}").write_text(text, encoding="utf-8")

    def owner_key(self) -> Path:
        return self._path

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        path = self._database_file()
        engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
        event.listen(engine, "connect", database.forgive_bad_bytes)
        try:
            with engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise SorryError(
                f"Cannot read {path}: {error.orig}. Check that it is the server's database."
            ) from None

    def back_up(self, target: Path, *, replace: bool) -> int:
        source = self._database_file()
        if target.resolve() in [(self._path / name).resolve() for name in _DATABASE_FILES]:
            raise SorryError(f"{target} is the database itself. Give the backup another name.")
        # Checked first, so that a good backup is never replaced by a bad or an empty one.
        if damage := damage_in(source):
            raise SorryError(
                f"{source} is damaged ({damage}), so no backup was made. Restore an earlier one."
            )
        with self.reading() as connection:
            if not has_anything(connection):
                raise self._no_games()
        try:
            copy_database(source, target, new=not replace)
        except sqlite3.Error as error:
            raise SorryError(f"Cannot write {str(target)!r}: {error}. Choose another path.") from None
        return tables_in(target)

    def restore(self, backup: Path) -> tuple[int, Path | None]:
        if not backup.is_file():
            raise SorryError(f"There is no file {str(backup)!r}. Check the path.")
        try:
            with self.claim(), tempfile.TemporaryDirectory(dir=self._path, prefix=".restoring-") as scratch:
                ready = _made_ready(backup, Path(scratch))
                set_aside = _set_aside(self._path)
                ready.replace(self._path / FILE_NAME)
                sync_folder(self._path)
                return tables_in(self._path / FILE_NAME), set_aside
        except FolderInUseError:
            raise SorryError(f"A server is using {self}. Stop it, then restore.") from None

    def _database_file(self) -> Path:
        if not (path := self._path / FILE_NAME).is_file():
            raise self._no_games()
        return path

    def _no_games(self) -> SorryError:
        return SorryError(f"There are no games in {self}. Name the server's folder with --data.")


def _made_ready(backup: Path, scratch: Path) -> Path:
    """A checked copy at the newest revision. Its new era tells open pages that the past has changed."""
    copy, ready = scratch / FILE_NAME, scratch / "ready"
    try:
        copy_database(backup, copy)
        damage = damage_in(copy)
    except sqlite3.Error as error:
        damage = str(error)
    if damage:
        raise SorryError(
            f"{backup} is damaged, or is no backup ({damage}). Nothing was changed; try another."
        )
    try:
        engine = database.open_database(scratch)
    except TooNewError:
        raise SorryError(
            f"{backup} was written by a newer sorry. Nothing was changed; upgrade first."
        ) from None
    with engine.begin() as connection:
        connection.execute(facts.update().where(facts.c.name == "era").values(value=secrets.token_hex(4)))
    engine.dispose()
    copy_database(copy, ready)
    return ready


def place_aside(folder: Path) -> Path:
    """A new folder in this one, for what a restore replaces."""
    try:
        return Path(tempfile.mkdtemp(dir=folder, prefix=f"replaced-{datetime.now():%Y-%m-%d}-"))
    except OSError as error:
        raise SorryError(
            f"Cannot set the present games aside in {folder}: {error.strerror}. Nothing was changed. "
            "Use a folder that you can write to."
        ) from None


def _set_aside(folder: Path) -> Path | None:
    """The companions go too: a write-ahead log left by a crash would be applied to the restored file."""
    present = [folder / name for name in _DATABASE_FILES if (folder / name).exists()]
    if not present:
        return None
    aside = place_aside(folder)
    for path in present:
        path.replace(aside / path.name)
    sync_folder(aside)
    return aside
