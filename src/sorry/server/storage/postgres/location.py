"""A PostgreSQL database as the place where games are kept."""

import tempfile
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sqlalchemy import Connection

from sorry.server.storage.database import open_database
from sorry.server.storage.folder import Folder
from sorry.server.storage.location import Opened
from sorry.server.storage.postgres.backups import replace_games, write_backup
from sorry.server.storage.postgres.database import Database
from sorry.server.storage.postgres.listener import ALIVE
from sorry.server.storage.postgres.peers import PostgresPeers
from sorry.server.storage.postgres.store import PostgresStore
from sorry.server.storage.postgres.wrong_codes import SharedWrongCodes
from sorry.support.errors import SorryError


class Postgres(Database):
    """A `sorry.server.storage.location.Location`. Its links lead to `public_url`, if there is one."""

    def __init__(self, url: str, public_url: str | None) -> None:
        super().__init__(url)
        self._public_url = public_url

    def claim(self) -> AbstractContextManager[None]:
        return nullcontext()

    def open(self, address: str, keep_days: float) -> Opened:
        self.migrate()
        self._agree_on(f"{keep_days:g}")
        self.leave_note("address", self._public_url or address)
        store = PostgresStore(self)
        peers = PostgresPeers(self, store)
        return Opened(store, peers, SharedWrongCodes(store), peers.follow)

    def reading(self) -> AbstractContextManager[Connection]:
        self.must_have_games()
        return self.transaction()

    def back_up(self, target: Path, *, replace: bool) -> int:
        self.must_have_games()
        with self.transaction(isolation_level="REPEATABLE READ") as connection:
            return write_backup(connection, target, replace=replace)

    def restore(self, backup: Path) -> tuple[int, Path | None]:
        with tempfile.TemporaryDirectory() as scratch:
            count, _ = Folder(Path(scratch)).restore(backup)
            self.migrate()
            engine = open_database(Path(scratch))
            try:
                with engine.connect() as source, self.transaction() as target:
                    return count, replace_games(self, source, target, backup.parent)
            finally:
                engine.dispose()

    def _agree_on(self, keep_days: str) -> None:
        """Any one process may do the deleting for all."""
        with self.transaction() as connection:
            others = connection.exec_driver_sql(ALIVE).all()
        if others and (theirs := self.note("keep-days")) not in ("", keep_days):
            raise SorryError(
                f"The processes that are using {self} have --keep-days {theirs}, and this one {keep_days}. "
                "Give it the same, or stop them all first."
            )
        self.leave_note("keep-days", keep_days)
