"""What a client is sent about tables and games. docs/http-api.md describes it."""

from dataclasses import fields
from typing import TYPE_CHECKING, Literal

from pydantic import Field, create_model

from sorry.core.options import RuleOptions
from sorry.table.errors import Ending
from sorry.table.wire.base import Model

Status = Literal["lobby", "playing", "over"]
SeatKind = Literal["here", "open", "remote", "bot"]


class Answer(Model):
    pass


class Error(Answer):
    error: str
    """What went wrong and how to put it right, in plain words."""
    code: str | None = None
    """For some errors, the kind: token, stale, malformed, too-long, internal, damaged, deleted or expired."""
    key: str | None = None
    """The message's code in the catalogues, if it has one. These may change from release to release."""


if TYPE_CHECKING:

    class Options(Answer):
        def __init__(self, **options: object) -> None: ...

else:
    Options = create_model(
        "Options",
        __base__=Answer,
        __doc__="What a rules text amounts to.",
        __module__=__name__,
        **{row.name: row.type for row in fields(RuleOptions)},
    )


class Power(Answer):
    """One thing that a card can do."""

    kind: str
    """A choice: bump, start, forward, back, split or swap. Or what comes with any: ice, fire or again."""
    count: int | None
    """The squares of a forward or back, and the most pawns that may share a split."""


class Slide(Answer):
    first: int
    last: int
    takers: list[str]
    """The colours whose pawns take it."""


class Box(Answer):
    """What is printed on the cards and the board under some rules."""

    powers: dict[str, list[Power]]
    """By card."""
    slides: list[Slide]
    striped: bool
    """Whether slides are striped in their takers' colours, as in 2013, or painted in their side's."""
    tokens: bool


class Board(Answer):
    pawns: dict[str, tuple[str, ...]]
    """Each colour's places: start, 0 to 59, s1 to s5, home."""
    fire: str | None
    """The pawn that has Fire, such as red:4, or null when it is in the middle."""
    ice: str | None
    turn: str | None
    winners: tuple[str, ...]
    card: str | None
    """The card drawn and not yet played."""


class Step(Answer):
    """One part of a move, in the order it happens."""

    kind: str
    """ice, fire, start, forward, back, swap, swapped, sorry, jump or escort."""
    pawn: str | None
    to: str | None
    """The landing, before any slide."""
    path: tuple[str, ...]
    slide: tuple[str, ...]
    end: str | None
    bumped: list[str]
    text: str


class Way(Answer):
    """Another way to the same result, such as a split 7 in the other order."""

    move: str
    steps: list[Step]


class Move(Answer):
    move: str
    """The notation to post."""
    text: str
    kind: str
    """draw, jump, play, pass or discard."""
    card: str | None
    reason: str | None
    """Why a pass or a discard is allowed."""
    steps: list[Step]
    ways: list[Way]


class Part(Answer):
    """The next part of a split 7, after which it can be finished."""

    move: str
    """The split so far, with this part."""
    step: Step
    left: int
    """The steps of the 7 that are still to use."""
    moves: list[Move]
    """When none are left: the whole move, and then the same with each escort."""


class Parts(Answer):
    parts: list[Part]


class ForOthers(Answer):
    text: str
    reason: str


class Event(Answer):
    """Something that happened on the board."""

    n: int
    """From 1 in each game, with no gaps."""
    colour: str
    kind: str
    """A move's kind, or takeback."""
    move: str | None
    text: str
    card: str | None
    """The card played, or drawn face up."""
    reason: str | None
    for_others: ForOthers | None = None
    """Where `text` and `reason` say "you" to the mover, the same as the others are told it."""
    steps: list[Step]
    board: Board
    """The board afterwards."""
    pile: int
    back_to: int | None = None
    """For a take-back, the first event that it undid."""
    turns: int | None = None
    """For a take-back, how many turns it undid."""


class Seat(Answer):
    colour: str
    name: str
    kind: SeatKind
    bot: str | None
    """The bot that plays this seat: its own, or the one it is lent to."""
    away: bool
    lent: bool
    since: int
    """The version at which the seat last changed."""
    wins: int
    """Those of whoever has the seat now, as are the points."""
    points: int


class You(Answer):
    colours: list[str]
    """The seats that this token plays."""
    host: bool
    can_take_back: bool = False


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


class TakeBack(PastTurn):
    """A request to take a move back that waits for consent."""

    id: int
    """It changes when play goes on, and those who had agreed are then asked again."""
    further: bool
    """Whether it goes further back than its asker's latest turn."""
    waiting: list[str]
    agreed: list[str]
    """Its asker is among them."""


class Notice(Answer):
    """News that is no move: a bot failed, a seat changed hands, a take-back was declined."""

    id: int
    text: str


class CardCount(Answer):
    drawn: int
    expected: float


class Result(Answer):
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


class Progress(Answer):
    """The part of a table's view that changes with every move, and is the same for everybody."""

    version: int
    """Rises with every stored action. Post it with a move."""
    board: Board
    pile: int
    discard: str | None
    event_count: int


class Setting(Answer):
    """The part that is the same for everybody, and that most moves leave alone."""

    id: str
    era: str
    """Changes when the games are restored from a backup, after which versions may repeat."""
    status: Status
    game: int
    """1, and one more with each rematch."""
    place: int
    """The place that this game decides: 1, unless those behind the winner are playing on."""
    can_play_on: bool
    paused: bool
    """Whether the bots are waiting, because no person is left playing."""
    rules: str
    options: Options
    seats: list[Seat]
    scores: dict[str, int] | None
    """This game's points, once a points game is over."""
    score_text: str | None
    """How the winning score adds up."""
    totals: dict[str, int] | None
    """Points over all the finished games at a points table."""
    results: list[Result]
    """Every game that was won at this table."""
    finishes: list[Finish]
    """The same in more detail, with the games for later places."""
    takeback: TakeBack | None
    notice: Notice | None
    coach: bool
    spectators: int
    seal: str
    """The SHA-256 of the secret behind this game's shuffles."""
    secret: str | None
    """Shown once the game is over."""
    card_counts: dict[str, dict[str, CardCount]] | None
    """By colour and card, once the game is over."""


class TurnView(Answer):
    """The part that differs for whoever is to move."""

    position: str
    moves: list[Move]
    """Empty unless it is your turn. With `parts`, it has only some of the splits."""
    parts: list[Part] | None
    """When a 7 has too many splits to list: their first parts. /api/parts gives the next."""
    stuck: dict[str, dict[str, str]]
    """On your turn, for each of your pawns, the cards that cannot move it and why."""


class OwnView(Answer):
    """The part that is the caller's alone."""

    you: You
    latest_turn: int | None
    """The event that begins your latest turn, unless that was a forced pass."""
    hands: dict[str, tuple[str, ...]]
    """Your own hands, in a points game."""
    code: str | None
    """The short code that invites others. Spectators are not told it."""


class TableView(OwnView, TurnView, Setting, Progress):
    """What one caller may see and do at a table."""

    events: list[Event]
    """The latest few. In a push, those since the previous push."""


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


class Log(Answer):
    game: int
    events: list[Event]


class ReplayEvent(Event):
    position: str
    """The position afterwards, as text."""
    seen: str
    """The discards afterwards."""
    hands: dict[str, list[str]]
    """Afterwards, those that the record shows."""


class Replay(Answer):
    """A game move by move, without what was taken back: event n is the game's nth move."""

    rules: str
    options: Options
    box: Box
    names: dict[str, str]
    position: str
    """The position before the first move."""
    seen: str
    hands: dict[str, list[str]]
    board: Board
    events: list[ReplayEvent]
    winners: tuple[str, ...]
    scores: dict[str, int] | None
    seal: str | None
    secret: str | None
    card_counts: dict[str, dict[str, CardCount]] | None
    record: str
    taken_back: int
    seal_check: Literal["matches", "broken", "no-seal", "no-secret"]
    """Whether the secret matches the seal, and every card the secret."""
    seal_fault: str | None
    """If it is broken, where."""


class Summary(Answer):
    id: str
    status: Status
    game: int
    rules: str
    seats: list[Seat]
    you: You
    board: Board
    results: list[Result]
    finishes: list[Finish]
    totals: dict[str, int] | None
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


class KeptSeat(Answer):
    id: str
    token: str


class KeptSeats(Answer):
    seats: list[KeptSeat]


class LessonStep(Answer):
    name: str
    """start, count, bump, slide, back, split or home."""
    board: Board
    move: Move
    after: Board


class Lesson(Answer):
    """A first game, as positions that each have one move to make."""

    box: Box
    steps: list[LessonStep]
