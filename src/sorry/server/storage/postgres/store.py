"""The store in a PostgreSQL database, which may go away and come back."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import false
from sqlalchemy.exc import DBAPIError

from sorry.server.storage.postgres.database import Database
from sorry.server.storage.schema import actions
from sorry.server.storage.sql_store import Result, SqlStore
from sorry.table.errors import RefusedError
from sorry.words.message import Message

PATIENCE_SECONDS = 8.0


class PostgresStore(SqlStore):
    def __init__(self, database: Database) -> None:
        super().__init__(database.engine, database.note("era"), str(database))
        self.hears_news = True
        """False while this process has lost the connection on which it hears of the others."""
        self._database = database

    async def close(self) -> None:
        await self.flushed()
        self._database.hang_up()
        await super().close()

    async def check(self) -> None:
        """This statement changes nothing, but needs all that a move needs."""
        await self.write(lambda connection: connection.execute(actions.delete().where(false())))
        if not self.hears_news:
            raise RefusedError("unavailable", Message("database-away"), retry_after=1)

    def _trouble(self, cause: str, *, writing: bool) -> Message:
        return Message("database-away")

    async def _in_thread(self, threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
        def on_a_live_connection() -> Result:
            try:
                return work()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # That connection was from before a restart. The log's key stops an action being stored twice.
            return work()

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await super()._in_thread(threads, on_a_live_connection)
        except TimeoutError:
            raise DBAPIError(None, None, TimeoutError(f"no answer in {PATIENCE_SECONDS:g} seconds")) from None
