"""What a table's log holds. These are stored for years: add kinds and optional fields, and change none."""

import operator
from contextlib import suppress
from functools import cache
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator, TypeAdapter

from sorry.table.match import Goal
from sorry.table.model import Model
from sorry.table.names import name_words
from sorry.table.results import Finish, Pace, SeatKind
from sorry.words.message import Message, from_json, to_json


def _read_message(value: object) -> Message:
    with suppress(KeyError, TypeError, AttributeError):
        if isinstance(message := from_json(value), Message):
            return message
    raise ValueError("This is not a message.")


StoredMessage = Annotated[Message, PlainValidator(_read_message), PlainSerializer(to_json)]


class Occupant(Model):
    model_config = ConfigDict(frozen=True)

    kind: SeatKind
    name: str
    face: str | None = None
    bot: str | None = None
    """The seat's own bot or, in a person's seat, the one it is lent to."""
    key: str | None = None
    """The fingerprint of the token that plays the seat."""
    own_loan: bool = False
    """Whether its own player lent it, and so must be the one to end the loan."""

    @property
    def lent(self) -> bool:
        return self.bot is not None and self.kind != "bot"

    @property
    def plays_in_person(self) -> bool:
        return self.key is not None and self.bot is None

    def called(self, colour: str) -> Message | str:
        return name_words(colour, self.name or colour.title(), of_a_bot=self.kind == "bot")


class _Action(Model):
    news: StoredMessage | None = None
    """What the table is told. Its code must stay in the catalogues for as long as logs do."""
    notice: str | None = None
    """The same as an English sentence, in older logs."""


class Opened(_Action):
    type: Literal["opened"] = "opened"
    rules: str
    seats: dict[str, Occupant]
    host: str
    code: str
    coach: bool
    secret: str
    first: str | None = None
    position: str | None = None
    """With the discards and the hands, when play goes on from the middle of a game."""
    discards: list[str] = []
    hands: dict[str, list[str]] = {}
    hinted: bool = False
    pace: Pace = "together"
    clock: int | None = None
    """The seconds that a person has for each card."""
    lend_after: int | None = None
    """At the pace `whenever`, the seconds after which others may lend the seat that they are waiting for."""
    match: Goal | None = None


class Seated(_Action):
    """Somebody joined, left, was renamed, lent a seat, took it back or got a new token."""

    type: Literal["seated"] = "seated"
    seats: dict[str, Occupant]
    start: bool = False
    lapses: bool = False
    """Whether it ends the request that waits, by taking away somebody whose answer was wanted."""
    vacated_after: int | None = None
    """If it takes the seat from a person, how many games had been finished."""
    host: str | None = None
    """A new token for the host."""
    renamed: bool = False
    """Whether these are known to be the same people, under new names."""


class CoachSet(_Action):
    type: Literal["coach"] = "coach"
    allowed: bool


class Moved(_Action):
    type: Literal["moved"] = "moved"
    move: str
    timed_out: bool = Field(default=False, exclude_if=operator.not_)
    """Whether the computer made it for a person whose clock had run out."""


class Warned(_Action):
    """The player to move chose this, and the coach stopped them before it was played."""

    type: Literal["warned"] = "warned"
    move: str


class Hinted(_Action):
    """The player to move was shown the best move."""

    type: Literal["hinted"] = "hinted"


class TakeBackAsked(_Action):
    type: Literal["takeback-asked"] = "takeback-asked"
    colour: str
    keep: int
    """How many of the game's moves are to stand."""
    asks_again: bool = False
    """Whether a further move cancels the agreement given so far. In older logs it does not."""


class StopAsked(_Action):
    type: Literal["stop-asked"] = "stop-asked"
    colour: str


class Answered(_Action):
    """To the request that waits, which may also be one to stop."""

    type: Literal["takeback-answered"] = "takeback-answered"
    colours: list[str]
    agree: bool


class GaveUp(_Action):
    type: Literal["gave-up"] = "gave-up"
    colour: str
    stops: bool
    """Whether it leaves no person in the game, which then ends."""


class Rematched(_Action):
    """Carries the last game's result, so that loading a table replays only the game in play."""

    type: Literal["rematched"] = "rematched"
    result: Finish
    totals: dict[str, int]
    secret: str
    first: str


class PlayedOn(_Action):
    """A game for the next place, among those who have not finished. `first` begins the rematch after it."""

    type: Literal["played-on"] = "played-on"
    result: Finish
    totals: dict[str, int]
    secret: str
    first: str
    position: str
    discards: list[str]


WithinAGame = Moved | Hinted | Warned | TakeBackAsked | StopAsked | Answered | GaveUp
Action = Opened | Seated | CoachSet | Rematched | PlayedOn | WithinAGame


@cache
def _reader() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="type")])


def write(action: Action) -> str:
    return action.model_dump_json()


def read(text: str) -> Action:
    return _reader().validate_json(text)
