"""What a client is sent about a table."""

from typing import Literal

from pydantic import Field

from sorry.api.wire.schemas import Answer, Board, CardCount, Error, Event, Move, Options, Part, Step
from sorry.table.errors import Ending
from sorry.table.match import Match
from sorry.table.results import Finish, Pace, Result, SeatKind, Standing, Status


class Seat(Standing):
    colour: str
    name: str
    face: str | None
    """The picture that a person chose, or a computer player's character."""
    kind: SeatKind
    bot: str | None
    """The bot that plays this seat: its own, or the one it is lent to."""
    away: bool
    lent: bool
    gave_up: bool
    """It stays true until the rematch."""


class You(Answer):
    colours: list[str]
    """The seats that this token plays."""
    host: bool
    can_take_back: bool = False
    can_give_up: list[str] = []
    """Your colours that are still in the game."""
    can_stop: bool = False
    """Whether you may ask to stop here."""


class PastTurn(Answer):
    """A point that a take-back can return to."""

    event: int
    colour: str
    text: str
    """The move that would be taken back, with all that followed it."""
    steps: list[Step]
    board: Board
    """As it was before that move."""
    turns: int
    """How many would be undone."""


class PastTurns(Answer):
    game: int
    turns: list[PastTurn]


class Request(Answer):
    """Something that waits for the consent of every person playing."""

    id: int
    """It changes when play goes on, and those who had agreed are then asked again."""
    colour: str
    """Who asked."""
    waiting: list[str]
    agreed: list[str]
    """Its asker is among them."""


class TakeBack(PastTurn, Request):
    further: bool
    """Whether it goes further back than its asker's latest turn."""


class Notice(Answer):
    """News that is no move: a bot failed, a seat changed hands, a take-back was declined."""

    id: int
    text: str


class ScoreSheet(Answer):
    """What a table's view and its summary share."""

    id: str
    status: Status
    game: int
    """1, and one more with each rematch."""
    rules: str
    seats: list[Seat]
    you: You
    board: Board
    results: list[Result]
    """Every game that was won at this table."""
    finishes: list[Finish]
    """The same in more detail, with the games that were stopped and those for later places."""
    totals: dict[str, int] | None
    """Points over all the finished games at a points table."""
    match: Match | None
    pace: Pace
    waiting_for: list[str]
    """The people who have a move to make or a request to answer."""


class Clock(Answer):
    seconds: int
    """For each card."""
    left: float | None
    """Of the mover's, as this was sent. It is null while the clock is not running."""


class TableView(ScoreSheet):
    """What one caller may see and do at a table."""

    version: int
    """Rises with every stored action. Post it with a move."""
    era: str
    """Changes when the games are restored from a backup, after which versions may repeat."""
    place: int
    """The place that this game decides: 1, unless those behind the winner are playing on."""
    can_play_on: bool
    paused: bool
    """Whether the bots are waiting, because no person is left playing."""
    clock: Clock | None
    lend_after: int | None
    overdue: str | None
    """At the pace `whenever`, a colour that has taken longer than that, and so may be lent."""
    options: Options
    position: str
    pile: int
    discard: str | None
    hands: dict[str, tuple[str, ...]]
    """Your own hands, in a points game."""
    moves: list[Move]
    """Empty unless it is your turn. With `parts`, it has only some of the splits."""
    parts: list[Part] | None
    """When a 7 has too many splits to list: their first parts. /api/parts gives the next."""
    stuck: dict[str, dict[str, str]]
    """On your turn, for each of your pawns, the cards that cannot move it and why."""
    events: list[Event]
    """The latest few. In a push, those since the previous push."""
    event_count: int
    latest_turn: int | None
    """The event that begins your latest turn, unless that was a forced pass."""
    last_choice: int
    """The event of your last real choice in this game, or 0. What came after it may be news to you."""
    takeback: TakeBack | None
    stop: Request | None
    """A request to stop here. It and a take-back never wait together."""
    notice: Notice | None
    scores: dict[str, int] | None
    """This game's points, once a points game is over."""
    score_text: str | None
    """How the winning score adds up."""
    coach: bool
    code: str | None
    """The short code that invites others. Spectators are not told it."""
    spectators: int
    seal: str
    """The SHA-256 of the secret behind this game's shuffles."""
    secret: str | None
    """Shown once the game is over."""
    card_counts: dict[str, dict[str, CardCount]] | None
    """By colour and card, once the game is over."""


class ViewPush(Answer):
    type: Literal["view"] = "view"
    view: TableView


class RefusalPush(Error):  # noqa: N818 (It is no exception.)
    type: Literal["error"] = "error"
    status: int


class Pong(Answer):
    type: Literal["pong"] = "pong"


class Reaction(Answer):
    """Pushed to everybody at the table."""

    type: Literal["reaction"] = "reaction"
    colour: str
    reaction: str
    text: str


class Ticket(Answer):
    """A table and the token that plays at it. The token is shown only this once."""

    id: str
    token: str
    colours: list[str]


class Summary(ScoreSheet):
    created: float = Field(description="Seconds since 1970, UTC.")
    updated: float


class Summaries(Answer):
    tables: list[Summary]
    """The most recently played first."""
    gone: list[str]
    """Ids of tables that were deleted or have expired."""
    damaged: list[str]
    """Those of them that are still stored, but cannot be read."""
    endings: dict[str, Ending]
    """For those of them that this server has had, which of the two it was."""
