"""The database as a file: checking it, and copying it whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sorry.support.files import replacing

FILE_NAME = "sorry.sqlite3"
# SQLite keeps recent writes, and its own notes, in files of these names beside a database.
COMPANIONS = ("-wal", "-shm", "-journal")


def _open(path: Path) -> sqlite3.Connection:
    """Unlike a plain `connect`, this never makes a new file. One that is read-only still opens."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=30)


def damage_in(path: Path) -> str | None:
    """What is wrong with a database, read afresh from the disk; None if nothing is."""
    try:
        with closing(_open(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            connection.execute("SELECT 1 FROM alembic_version, tables, actions LIMIT 1")
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def copy_database(source: Path, target: Path, *, new: bool = True) -> None:
    """One moment of the database, with its latest writes, as a single file that only its owner can read."""
    with replacing(target, new=new) as draft:
        draft.touch(mode=0o600)
        with closing(_open(source)) as original, closing(_open(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")


def tables_in(path: Path) -> int:
    with closing(_open(path)) as connection:
        return int(connection.execute("SELECT COUNT(*) FROM tables").fetchone()[0])
