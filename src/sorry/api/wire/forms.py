"""Everything that a client may send, tidied as it is read."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Base64Bytes, ConfigDict, Field, StringConstraints

from sorry.support.errors import SorryError
from sorry.support.text import clean_name
from sorry.table.model import Model
from sorry.table.results import Pace

NAME_LENGTH = 40
RECORD_LENGTH = 200_000
_MONTH = 30 * 86_400
REACTIONS = ("sorry", "well-played", "oh-no", "hooray", "good-luck", "thanks")

Name = Annotated[str, StringConstraints(max_length=NAME_LENGTH), AfterValidator(clean_name)]
Word = Annotated[str, StringConstraints(max_length=64, strip_whitespace=True, to_lower=True)]
Line = Annotated[str, StringConstraints(max_length=1000)]
Face = Annotated[str, StringConstraints(pattern=r"^[a-z]{1,20}$")]
Id = Annotated[str, StringConstraints(max_length=64)]
NewToken = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,64}$")]
Record = Annotated[str, StringConstraints(max_length=RECORD_LENGTH)]


class Form(Model):
    model_config = ConfigDict(extra="forbid")


class MatchGoal(Form):
    wins: int | None = Field(None, ge=2, le=50)
    points: int | None = Field(None, ge=50, le=10_000)
    """In place of `wins`, in a points game."""


class NewTable(Form):
    seats: dict[Word, Word] = Field(max_length=4, examples=[{"red": "here", "yellow": "greedy"}])
    """Each colour's player: here, open or the name of a bot."""
    rules: Line | None = Field(None, examples=["classic"])
    names: dict[Word, Name] = Field({}, max_length=4)
    faces: dict[Word, Face] = Field({}, max_length=4)
    """For the people at this screen."""
    first: Word | None = None
    coach: bool | None = None
    """By default the coach is allowed when only one person plays."""
    position: Line | None = None
    """Play on from this position."""
    record: Record | None = None
    """Play on from this record, after its first `at` moves."""
    at: int | None = Field(None, ge=0)
    hinted: bool = False
    """Whether the first player has seen the best move there, so that it does not count towards skill."""
    players: dict[Word, Id] = Field({}, max_length=4)
    """With a device's token, which of its players sit at this screen. The others are found by name."""
    pace: Pace = "together"
    clock: int | None = Field(None, ge=5, le=_MONTH)
    """The seconds that a person has for a card, after which the computer plays it for them."""
    lend_after: int | None = Field(None, ge=5, le=_MONTH)
    """At the pace `whenever`, the seconds after which the seat that is waited for may be lent."""
    match: MatchGoal | None = None


class Play(Form):
    move: Line = Field(examples=["draw"])
    version: int
    wait: bool = True
    """Whether the answer waits, up to two seconds, for the bots that move next."""


class AskParts(Form):
    position: Line = Field(
        examples=["rules=split:any red=5,20,40,home yellow=start,start,8,9 turn=red card=7"]
    )
    begun: Line = Field("", examples=["7 5-7"])
    """The parts so far."""


class AskTakeBack(Form):
    version: int | None = None
    """Return to your last real choice as of this version."""
    event: int | None = None
    """Or to the turn of yours that this event begins."""
    game: int | None = None
    """The game that the event is in; by default the current one."""


class GiveUp(Form):
    game: int
    """The game's number, so that a late request cannot give up the next one."""
    colour: Word | None = None
    """It is needed if the token plays several seats."""


class AskToStop(Form):
    version: int
    colour: Word | None = None
    """Who asks, if the token plays several seats. By default it is the mover, or else the first."""


class AnswerRequest(Form):
    id: int
    agree: bool


class Rematch(Form):
    game: int
    """The game that has just ended, so that two requests make one rematch."""


class React(Form):
    reaction: Word = Field(examples=list(REACTIONS))
    colour: Word | None = None


class TableSettings(Form):
    coach: bool


class Join(Form):
    name: Name = ""
    face: Face | None = None
    colour: Word | None = None
    token: NewToken | None = None
    """Make up the seat's token yourself, and asking again gives the same seat."""
    player: Id | None = None
    """With a device's token, which of its players joins. By default it is the one with that name."""


class Recover(Form):
    key: Line
    """From a link that `sorry recover` printed."""
    token: NewToken


class ChooseBot(Form):
    bot: Word | None = None


class FillSeat(Form):
    player: Word = Field(examples=["here", "open", "greedy"])
    name: Name = ""
    since: int | None = None
    """The seat's `since` as you saw it. If it has changed, nothing is done."""


class Reissue(Form):
    since: int | None = None


class Rename(Form):
    name: Name
    face: Face | None = None
    """Without one, the seat keeps its face."""
    since: int | None = None


class OpenRecord(Form):
    record: Record | None = None
    file: Base64Bytes | None = Field(None, max_length=2 * RECORD_LENGTH)
    """In place of `record`: a file's bytes, in any usual encoding."""

    def content(self) -> str | bytes:
        record = self.record if self.file is None else self.file
        if record is None or (self.record is not None and self.file is not None):
            raise SorryError("Send either 'record', as text, or 'file', in base64.")
        return record


class GamesFile(Form):
    file: Base64Bytes


class Remembered(Form):
    id: Line
    token: Line | None = None


class AskSummaries(Form):
    tables: list[Remembered] = Field(max_length=500)


class QrText(Form):
    text: Annotated[str, StringConstraints(min_length=1, max_length=300)]


class Hello(Form):
    type: Literal["hello"]
    token: Line | None = None
    language: Line | None = None
    looking: bool = True


class Ping(Form):
    type: Literal["ping"]
    looking: bool = True
    """False while the page is hidden, so that its player is notified of their turn."""
