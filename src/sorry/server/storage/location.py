"""Where the games are kept, as the server and the commands beside it use that: a folder, or a database."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from sorry.server.limits import WrongCodes
from sorry.server.owner import KeySource
from sorry.server.storage.sql_store import SqlStore
from sorry.table.peers import Peers
from sorry.table.tables import Tables


class Opened(NamedTuple):
    store: SqlStore
    peers: Peers
    wrong_codes: WrongCodes
    follow: Callable[[Tables], Awaitable[None]] | None = None
    """Keeps the tables in step with the peers, for as long as the server runs."""


class Location(Protocol):
    """`str()` names it, with no password."""

    def claim(self) -> AbstractContextManager[None]:
        """For as long as a server uses it."""

    def open(self, address: str, keep_days: float) -> Opened:
        """For a server at this address."""

    def note(self, name: str) -> str:
        """What a server left under that name, if anything. Its "address" is where it is, or last was."""

    def leave_note(self, name: str, text: str) -> None: ...

    def owner_key(self) -> KeySource: ...

    def reading(self) -> AbstractContextManager[Connection]:
        """For a command, while a server may be running. It refuses if there are no games."""

    def back_up(self, target: Path, *, replace: bool) -> int:
        """Returns how many tables the backup has."""

    def restore(self, backup: Path) -> tuple[int, Path | None]:
        """Returns how many tables there now are, and where those that they replace have gone."""
