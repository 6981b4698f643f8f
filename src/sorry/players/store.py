"""What the players need of wherever they are kept."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

Kind = Literal["device", "link", "seat", "result", "push", "play"]


class Entry(NamedTuple):
    """One thing that is kept for a player, as JSON. The first three fields name it."""

    player: str
    kind: Kind
    key: str
    value: str = ""


class PlayerStore(Protocol):
    """Each call is one transaction. An entry for a player who has gone raises `TakenError`."""

    async def profiles(self, ids: Collection[str]) -> dict[str, str]:
        """Of those of these players who exist."""

    async def add_player(self, player: str, profile: str, entries: Sequence[Entry]) -> None: ...

    async def save_profile(self, player: str, profile: str) -> None: ...

    async def remove_player(self, player: str, heir: str | None = None) -> None:
        """Their entries go too, or pass to an heir who has none of the same name."""

    async def entries(
        self, kind: Kind, *, players: Collection[str] | None = None, keys: Collection[str] | None = None
    ) -> list[Entry]:
        """Those of these players, or with these keys, or both."""

    async def put(self, entries: Sequence[Entry], *, replace: bool = True) -> None: ...

    async def touch(self, entry: Entry) -> None:
        """Give it that value, if it is still there."""

    async def drop(self, entries: Sequence[Entry]) -> int:
        """Returns how many there were."""
