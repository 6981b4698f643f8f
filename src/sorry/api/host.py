"""What the operations need of whatever carries them."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

from sorry.api.wire.about import ChangeReach, Health, Imported, ReachInfo
from sorry.api.wire.notifications import Subscription
from sorry.players.players import Players
from sorry.table.tables import Tables
from sorry.words.message import Message

HostKind = Literal["server", "offline"]
Limit = Literal["games", "players", "records", "splits", "advice", "reviews", "codes", "waiting"]


class Host(Protocol):
    @property
    def tables(self) -> Tables: ...

    @property
    def players(self) -> Players: ...

    def limited(self, limit: Limit, client: Any) -> AbstractAsyncContextManager[None]:
        """Refuses a client who has had their share."""

    def invitation_address(self) -> str | Message | None:
        """Where other devices can join, or else any advice on how to let them."""

    def is_owner(self, key: str | None) -> bool:
        """Whether this is the key of whoever runs the host."""


class Server(Host, Protocol):
    def is_recovery_key(self, table_id: str, host: str, key: str) -> bool: ...

    async def change_access(self, form: ChangeReach) -> ReachInfo: ...

    async def health(self) -> Health: ...

    async def push_key(self) -> str: ...

    async def check_subscription(self, subscription: Subscription) -> None:
        """Refuses one that no notification may be posted to."""


class Page(Host, Protocol):
    async def import_games(self, file: bytes) -> Imported: ...


SomeHost = TypeVar("SomeHost", bound=Host, covariant=True)


@dataclass(frozen=True)
class Call(Generic[SomeHost]):
    """Who is asking, and through which host. `client` is the host's own name for them."""

    host: SomeHost
    token: str | None
    language: str
    client: Any = None
    headers: Mapping[str, str] = field(default_factory=dict)
    reply_headers: dict[str, str] = field(default_factory=dict)
