"""Connecting to PostgreSQL, and opening its database at the newest revision."""

import re
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakSet

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, create_engine, func, select, text
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError

from sorry.server.owner import KEY_BYTES
from sorry.server.storage.migrating import revision_of, upgrade
from sorry.server.storage.schema import REVISION, fact, facts, has_anything
from sorry.server.storage.sql_store import READERS, first_line
from sorry.support.errors import SorryError

# Advisory locks.
MIGRATING = 0x50_77_01
SERVING = 0x50_77_02
"""Every server holds it shared, so its holders are the processes that are alive."""
BOTS = 0x50_77_03

# At both ends, a machine that has gone silent is given up within about ten seconds.
_DEFAULTS = {
    "application_name": "sorry",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SESSION = """
    SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 10000; SET extra_float_digits = 1;
    SET statement_timeout = '6s'; SET idle_in_transaction_session_timeout = '6s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_NO_HURRY = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"


def _read_url(url: str) -> dict[str, Any]:
    """A password with a bare @ or / ends up in the other parts, and from there in messages."""
    with suppress(psycopg.ProgrammingError, ValueError):
        options: dict[str, Any] = conninfo_to_dict(url)
        host, port, name = (options.get(key, "") for key in ("host", "port", "dbname"))
        is_whole = "@" not in name and "@" not in host[1:] and re.fullmatch(r"[0-9,]*", port)
        if is_whole and url.startswith(("postgresql://", "postgres://")):
            return options
    raise SorryError(
        "--database must look like postgresql://USER:PASSWORD@HOST/NAME. "
        "In a password, write @ as %40, / as %2F and % as %25."
    )


class Database:
    """`str()` gives its address without the password."""

    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = _DEFAULTS | _read_url(url.strip())
        self._connections: WeakSet[psycopg.Connection[Any]] = WeakSet()
        self._hung_up = False
        self.engine: Engine = create_engine(
            "postgresql+psycopg://", creator=self.connect, hide_parameters=True, pool_size=READERS + 1
        )

    def __str__(self) -> str:
        host, port, name = (self._options.get(key, "") for key in ("host", "port", "dbname"))
        return f"postgresql://{host}{f':{port}' * bool(port)}/{name}"

    def connect(self) -> psycopg.Connection[Any]:
        if self._hung_up:
            raise psycopg.OperationalError("The server is stopping.")
        connection = psycopg.connect(**self._options)
        self._connections.add(connection)
        connection.execute(_SESSION)
        connection.commit()
        return connection

    def hang_up(self) -> None:
        """Free every thread that is waiting for an answer."""
        self._hung_up = True
        for connection in [*self._connections]:
            with (
                suppress(OSError, psycopg.Error),
                socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
            ):
                line.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def transaction(self, **options: Any) -> Iterator[Connection]:
        """For a command, which may take its time, and stops with a plain error if it fails."""
        try:
            with self.engine.connect().execution_options(**options) as connection, connection.begin():
                connection.exec_driver_sql(_NO_HURRY)
                yield connection
        except DBAPIError as error:
            raise SorryError(
                f"Cannot use {self}: {first_line(error.orig).rstrip('.')}. Check that PostgreSQL is running, "
                "and that --database names a database that this user owns."
            ) from None

    def migrate(self) -> None:
        """The first process to come does it. The others wait, and then find nothing to do."""
        with self.transaction() as connection:
            if (encoding := connection.scalar(text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
                raise SorryError(f"{self} is in {encoding}, which cannot hold every name. Create it in UTF8.")
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATING)))
            if self._revision(connection) < REVISION:
                upgrade(connection)
            key = insert(facts).values(name="owner-key", value=secrets.token_hex(KEY_BYTES))
            connection.execute(key.on_conflict_do_nothing())

    def must_have_games(self) -> None:
        with self.transaction() as connection:
            self._revision(connection)
            if not has_anything(connection):
                raise SorryError(f"There are no games in {self}. Name the server's database with --database.")

    def note(self, name: str) -> str:
        with self.transaction() as connection:
            return connection.scalar(fact(name)) or ""

    def owner_key(self) -> bytes:
        return bytes.fromhex(self.note("owner-key"))

    def leave_note(self, name: str, text: str) -> None:
        new = insert(facts).values(name=name, value=text)
        with self.transaction() as connection:
            connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": text}))

    def _revision(self, connection: Connection) -> int:
        return revision_of(
            connection,
            f"{self} was written by a newer sorry, or by another program. "
            "Upgrade, or give the game a database of its own.",
        )
