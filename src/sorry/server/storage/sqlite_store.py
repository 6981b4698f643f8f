"""The store in a data folder's SQLite file."""

import asyncio
from pathlib import Path
from time import monotonic

from sqlalchemy import Engine

from sorry.server.storage.database import era_of
from sorry.server.storage.files import damage_in
from sorry.server.storage.sql_store import SqlStore
from sorry.table.errors import RefusedError
from sorry.words.message import Message

INSPECTION_SHARE = 100  # Inspecting the file takes at most one part in this many of the time.


class SqliteStore(SqlStore):
    def __init__(self, engine: Engine) -> None:
        self._path = Path(engine.url.database or "")
        super().__init__(engine, era_of(engine), str(self._path))
        self._inspection: asyncio.Task[str | None] | None = None
        self._inspect_after = 0.0

    async def check(self) -> None:
        """Refuse if the file is damaged or if, after a failure, the disk still takes no write."""
        if self._inspection is None or (self._inspection.done() and monotonic() >= self._inspect_after):
            self._inspection = asyncio.create_task(self._inspect())
        if damage := await asyncio.shield(self._inspection):
            raise RefusedError(
                "unavailable", f"The database is damaged ({damage}). Restore it from a backup."
            )
        if self.failure:
            await self.write(lambda connection: connection.exec_driver_sql("PRAGMA user_version = 0"))

    def _trouble(self, cause: str, *, writing: bool) -> Message:
        return Message("disk-unwritable", cause=cause) if writing else Message("disk-unreadable")

    async def _inspect(self) -> str | None:
        """This reads the whole file, so a large one is inspected less often."""
        began = monotonic()
        damage = await asyncio.to_thread(damage_in, self._path)
        self._inspect_after = began + INSPECTION_SHARE * (monotonic() - began)
        return damage
