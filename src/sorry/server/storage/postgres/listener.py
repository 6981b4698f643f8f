"""The one connection on which a process hears of the others, and by which they know that it lives."""

import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

import psycopg

from sorry.server.storage.postgres.database import SERVING, Database
from sorry.server.storage.sql_store import first_line

log = logging.getLogger(__name__)

CHANNEL = "sorry"
LOOK_SECONDS = 1.0
ALIVE = f"""
    SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = {SERVING} AND objsubid = 1 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


class Roll(NamedTuple):
    """The processes that are alive, each known by the number of its listening connection."""

    own: int
    everybody: frozenset[int]


class Listener(threading.Thread):
    """Its callbacks run in its own thread. Whatever was announced before `on_connect` has been missed."""

    def __init__(
        self,
        database: Database,
        on_connect: Callable[[str], None],
        on_roll: Callable[[Roll | None], None],
        on_news: Callable[[str], None],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._database = database
        self._on_connect, self._on_roll, self._on_news = on_connect, on_roll, on_news
        self._stopping = threading.Event()
        self._lost = False

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._database.connect() as connection:
                    self._listen(connection)
            except psycopg.Error as error:
                if not self._lost:
                    log.error("Lost %s: %s", self._database, first_line(error))
                self._lost = True
                self._on_roll(None)
                self._stopping.wait(LOOK_SECONDS / 2)

    def _listen(self, connection: psycopg.Connection[tuple[int]]) -> None:
        connection.autocommit = True
        connection.execute(f"SELECT pg_advisory_lock_shared({SERVING}); LISTEN {CHANNEL}")
        [(own,)] = connection.execute("SELECT pg_backend_pid()")
        # A process that died may have had our number.
        connection.execute(f"DELETE FROM visitors WHERE process = {own} OR process NOT IN ({ALIVE})")
        [(era,)] = connection.execute("SELECT value FROM facts WHERE name = 'era'")
        if self._lost:
            log.info("The database is back")
        self._lost = False
        self._on_connect(str(era))
        while not self._stopping.is_set():
            self._on_roll(Roll(own, frozenset(pid for (pid,) in connection.execute(ALIVE))))
            for news in connection.notifies(timeout=LOOK_SECONDS):
                self._on_news(news.payload)
