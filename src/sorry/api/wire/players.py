"""What is sent about lasting players, both ways."""

from typing import Annotated

from pydantic import Field, StringConstraints

from sorry.api.wire.coach import Follow
from sorry.api.wire.forms import Face, Form, Id, Line, Name, NewToken, Word
from sorry.api.wire.schemas import Answer
from sorry.api.wire.tables import Summary
from sorry.game.names import Colour
from sorry.players.league import League
from sorry.players.play import PlayedGame
from sorry.table.errors import Ending


class PlayerForm(Form):
    name: Name | None = None
    face: Face | None = None
    colour: Colour | None = None


class Merge(Form):
    other: Id
    """The player who is to become part of this one."""


class OldSeat(Form):
    id: Id
    token: Line


class KeepDevice(Form):
    secret: NewToken
    """The middle of its token."""
    fresh: bool = False
    """It has only just been made up, so any that the cookie has comes first."""


class KeptDevice(Answer):
    secret: str
    """The one to use from now on."""
    seats: list[OldSeat]
    """Those in an earlier release's cookie."""


class AddPlay(Form):
    parts: list[PlayedGame] = Field(max_length=100)


class OwnPlay(Answer):
    parts: list[PlayedGame]
    """The oldest first."""


class UseLink(Form):
    key: Line
    look: bool = False
    """Only say whose link it is."""


class CardboardResult(Form):
    game: Annotated[str, StringConstraints(min_length=1, max_length=64)]
    """Any word of your own for this game. Sent again, it takes the place of what was sent before."""
    following: Follow
    players: dict[Word, Id] = Field(max_length=4)
    """By colour, those of this device who played."""


class Profile(Answer):
    id: str
    name: str
    """It is empty until they give one."""
    face: str | None
    colour: str | None


class Profiles(Answer):
    players: list[Profile]
    """The oldest first."""


class OwnTable(Summary):
    token: str
    """The one to use there."""
    players: dict[str, str | None]
    """This device's players who have the table, each with their colour if they have one."""


class OwnTables(Profiles):
    tables: list[OwnTable]
    """The most recently played first."""
    damaged: list[str]
    endings: dict[str, Ending]
    """The tables that have gone. Each is named until it is forgotten."""


class DeviceInfo(Answer):
    id: str
    label: str
    added: float
    seen: float
    """To within a day."""
    this: bool


class Devices(Answer):
    devices: list[DeviceInfo]


class PlayerLink(Answer):
    key: str
    """The link for people is ADDRESS#/player/ID/KEY."""
    seconds: int
    """How long it works for, unless it is used."""


class Standings(League):
    players: dict[str, Profile]
    """By id, all who are named in it. A bot has its level's name, and the face of its first character."""
