"""How games ended, and who has won what. Logs store these, and clients are sent them."""

from typing import Literal

from sorry.game.history import Ended
from sorry.table.model import Model

Status = Literal["lobby", "playing", "over"]
Pace = Literal["together", "whenever"]
SeatKind = Literal["here", "open", "remote", "bot"]


class Result(Model):
    game: int
    winners: tuple[str, ...]
    scores: dict[str, int] | None = None


class Finish(Result):
    """A result, with who played."""

    place: int = 1
    """2 or 3 for a game in which those behind the winner played on."""
    ended: Ended = "home"
    """The winners came Home, or all the others gave up, or it was stopped and has no winners."""
    gave_up: list[str] = []
    """In the order that they did."""
    standing: list[tuple[str, ...]] = []
    """From first to last, where that is known. Partners, and those who are level, share a place."""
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
