"""Making a backup of a data folder, and putting one back."""

import secrets
import sqlite3
import tempfile
from datetime import datetime
from pathlib import Path

from sorry.server.storage import database
from sorry.server.storage.files import COMPANIONS, FILE_NAME, copy_database, damage_in, tables_in
from sorry.server.storage.migrating import TooNewError
from sorry.server.storage.schema import facts
from sorry.support.errors import SorryError
from sorry.support.files import sync_folder

_DATABASE_FILES = [FILE_NAME + ending for ending in ("", *COMPANIONS)]


def back_up(folder: Path, target: Path, *, replace: bool) -> int:
    """Returns how many tables the backup has."""
    source = folder / FILE_NAME
    no_games = SorryError(f"There are no games in {folder}. Name the server's folder with --data.")
    if not source.is_file():
        raise no_games
    if target.resolve() in [(folder / name).resolve() for name in _DATABASE_FILES]:
        raise SorryError(f"{target} is the database itself. Give the backup another name.")
    # Checked first, so that a good backup is never replaced by a bad or an empty one.
    if damage := damage_in(source):
        raise SorryError(f"{source} is damaged ({damage}), so no backup was made. Restore an earlier one.")
    if not tables_in(source):
        raise no_games
    try:
        copy_database(source, target, new=not replace)
    except sqlite3.Error as error:
        raise SorryError(f"Cannot write {str(target)!r}: {error}. Choose another path.") from None
    return tables_in(target)


def restore(folder: Path, backup: Path) -> tuple[int, Path | None]:
    """Returns how many tables there now are, and where the database that they replace has gone."""
    if not backup.is_file():
        raise SorryError(f"There is no file {str(backup)!r}. Check the path.")
    try:
        with database.claim(folder), tempfile.TemporaryDirectory(dir=folder, prefix=".restoring-") as scratch:
            ready = _made_ready(backup, Path(scratch))
            set_aside = _set_aside(folder)
            ready.replace(folder / FILE_NAME)
            sync_folder(folder)
            return tables_in(folder / FILE_NAME), set_aside
    except database.FolderInUseError:
        raise SorryError(f"A server is using {folder}. Stop it, then restore.") from None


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
