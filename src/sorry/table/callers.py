"""Who is asking, and what that entitles them to."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sorry.game.names import colour_words
from sorry.table.actions import Occupant
from sorry.table.errors import RefusedError
from sorry.words.message import Message


class Caller(NamedTuple):
    colours: tuple[str, ...] = ()
    host: bool = False

    @property
    def member(self) -> bool:
        return self.host or bool(self.colours)

    def must_be_member(self) -> None:
        if not self.member:
            raise RefusedError("unidentified", Message("token-missing"), code="token")

    def must_be_seated(self) -> None:
        self.must_be_member()
        if not self.colours:
            raise RefusedError("forbidden", Message("only-players"))

    def must_be_host(self, deed: Literal["start", "seat", "coach", "delete"]) -> None:
        self.must_be_member()
        if not self.host:
            raise RefusedError("forbidden", Message("only-host", deed=deed))

    def must_manage(self, colour: str, deed: Literal["rename", "link"]) -> None:
        if not self.host and colour not in self.colours:
            raise RefusedError(
                "forbidden", Message("only-host-or-owner", colour=colour_words(colour), deed=deed)
            )

    def must_own(self, colour: str, deed: Literal["leave", "reclaim"]) -> None:
        if colour not in self.colours:
            raise RefusedError("forbidden", Message("only-owner", colour=colour_words(colour), deed=deed))


def holder(key: str | None, host: str, seats: Mapping[str, Occupant]) -> Caller:
    """What the token with this fingerprint holds; for a stranger, nothing."""
    if key is None:
        return Caller()
    return Caller(tuple(colour for colour, seat in seats.items() if seat.key == key), key == host)
