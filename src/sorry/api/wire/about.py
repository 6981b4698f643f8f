"""What a host says of itself: its bots, the rules that it knows, its address and its health."""

from typing import Literal

from sorry.api.wire.forms import Form, Line, Record
from sorry.api.wire.schemas import Answer, Box, Options


class BotOffer(Answer):
    name: str
    label: str
    blurb: str
    level: int | None
    """Its rung on the ladder from easiest to hardest, if it is on it."""
    characters: tuple[str, ...]
    """The names that its seats at one table get, in turn. Each one's face is its name in lower case."""


class Bots(Answer):
    bots: list[BotOffer]
    default: str


class CardRule(Answer):
    card: str
    copies: int
    text: str
    """What the card allows under these rules."""


class Edition(Answer):
    name: str
    label: str
    blurb: str
    options: Options
    team_options: Options
    """The edition's options when it is played in teams."""
    youngest_begins: bool
    usual_cards: dict[int, int]
    """As in `RulesInfo`, for this edition with the same variations."""


class OptionValue(Answer):
    value: int | str | bool
    word: str
    """What to add to a rules text, after a comma, to choose it. Empty for a variation that is off."""
    label: str


class OptionChoice(Answer):
    name: str
    kind: Literal["variation", "house"]
    label: str
    blurb: str
    values: list[OptionValue]


class RulesInfo(Answer):
    rules: str
    """The text as the engine writes it."""
    edition: str
    options: Options
    cards: list[CardRule]
    box: Box
    seatings: list[list[str]]
    """The usual colours for each number of players that these rules allow."""
    usual_cards: dict[int, int]
    """By the number of players, about how many cards a game takes."""
    youngest_begins: bool
    editions: list[Edition]
    choices: list[OptionChoice]


class ServerInfo(Answer):
    version: str
    address: str | None
    """Where other devices reach this server, ending in a slash; null if they cannot."""
    advice: str | None
    """When they cannot: how to let them."""
    reactions: dict[str, str]
    name_length: int
    keep_days: float | None
    """How long an untouched table is kept; null is for ever."""


class QrCode(Answer):
    image: str
    """A data: URL for an img element."""


class Health(Answer):
    status: Literal["ok"]
    tables: int
    """In memory now."""
    sockets: int


class ChangeReach(Form):
    key: Line
    """From the address that `sorry` opened."""
    wifi: bool | None = None
    tunnel: Record | None = None
    """Its address, or all that its command printed. An empty text ends it."""


class ReachBefore(Answer):
    wifi: bool
    tunnel: str | None


class ReachInfo(Answer):
    wifi: bool
    wifi_fixed: bool
    """Whether --lan keeps it on."""
    phone_seen: bool
    tunnel: str | None
    port: int
    before: ReachBefore | None
    """What was open before the restart and is not now. Send it back to open it; false and "" forget it."""


class Imported(Answer):
    play: list[object]
    remembered: dict[str, object]
    moved: dict[str, str] = {}
    """The id here of each table that went another way."""
    added: int = 0
    known: int = 0
    damaged: int = 0
