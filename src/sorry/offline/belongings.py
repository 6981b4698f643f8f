"""Checks what a file of games carries besides the games. web/hosts/offline/belongings.js keeps it."""

from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from sorry.api.wire.coach import Follow
from sorry.api.wire.forms import Face
from sorry.players.play import PlayedGame
from sorry.table.model import Model


class _Part(PlayedGame):
    name: str


class _Tally(Model):
    game: str
    players: dict[str, str]


class _Following(Follow):
    tally: _Tally | None = None


class _Marks(Model):
    answers: int
    solved: list[str]
    due: dict[str, int]


class _Seat(Model):
    kind: str
    name: str
    bot: str


class _Setup(Model):
    rules: str
    seating: dict[str, _Seat]


class _Settings(Model):
    explained: tuple[str, ...] = ()


_REMEMBERED: dict[str, Any] = {
    "name": str,
    "face": Face,
    "colour": str,
    "language": str,
    "theme": Literal["system", "light", "dark"],
    "settings": _Settings,
    "overlays": dict[str, bool],
    "setup": _Setup,
    "puzzles": _Marks,
    "following": _Following,
    "records": list[str],
    "little": list[str],
}


def _fits(kind: TypeAdapter[Any], value: object) -> bool:
    try:
        kind.validate_python(value)
    except ValidationError:
        return False
    return True


def sound_parts(play: list[object]) -> list[object]:
    kind: TypeAdapter[Any] = TypeAdapter(_Part)
    return [part for part in play if _fits(kind, part)]


def sound_values(remembered: dict[str, object]) -> dict[str, object]:
    return {
        key: value
        for key, value in remembered.items()
        if key in _REMEMBERED and _fits(TypeAdapter(_REMEMBERED[key]), value)
    }
