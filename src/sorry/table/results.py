"""How games ended, and who has won what. Logs store these, and clients are sent them."""

from typing import Literal

from sorry.table.model import Model

Status = Literal["lobby", "playing", "over"]
SeatKind = Literal["here", "open", "remote", "bot"]


class Result(Model):
    game: int
    winners: tuple[str, ...]
    scores: dict[str, int] | None = None


class Finish(Result):
    """A result, with who played."""

    place: int = 1
    """2 or 3 for a game in which those behind the winner played on. It has no winners if it was left."""
    names: dict[str, str] = {}
    """Those who played it."""
    home: dict[str, int] = {}
    """Each colour's pawns Home, where that is known."""


class Standing(Model):
    since: int
    """The version at which the seat last changed."""
    wins: int
    """Those of whoever has the seat now, as are the points."""
    points: int
