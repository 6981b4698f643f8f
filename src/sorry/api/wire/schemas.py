"""What a client is sent about tables and games. docs/http-api.md describes it."""

import operator
from dataclasses import fields
from typing import TYPE_CHECKING, Literal, NamedTuple

from pydantic import Field, create_model

from sorry.core.options import RuleOptions
from sorry.game.history import Ended
from sorry.table.errors import Code, Ending
from sorry.table.model import Model
from sorry.table.results import Finish, Result, SeatKind, Standing, Status


class Answer(Model):
    pass


class Error(Answer):
    error: str
    """What went wrong and how to put it right, in plain words."""
    code: Code | None = Field(None, exclude_if=operator.not_)
    """For some errors, the kind."""
    key: str | None = Field(None, exclude_if=operator.not_)
    """The message's code in the catalogues, if it has one. These may change from release to release."""


class TextFile(NamedTuple):
    name: str
    text: str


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
    """Each colour's places: start, 0 to 59, s1 to s5, home. One that has left the game is missing."""
    fire: str | None
    """The pawn that has Fire, such as red:4, or null when it is in the middle."""
    ice: str | None
    turn: str | None
    winners: tuple[str, ...]
    card: str | None
    """The card drawn and not yet played."""
    progress: dict[str, float]
    """By colour, the share of the whole way Home that its pawns have made, from 0 to 1."""
    ahead: tuple[str, ...]
    """The side that has come furthest. It is empty when the lead is shared, or the game is over."""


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
    """A move's kind, takeback, give-up or stop. A stop has the colour that was to play."""
    move: str | None
    text: str
    card: str | None
    """The card played, or drawn face up."""
    reason: str | None
    declined: bool = False
    """Whether it is a pass that was made instead of a swap."""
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


class CardCount(Answer):
    drawn: int
    expected: float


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
    ended: Ended | None
    """This and the next two are as in a table's `finishes`. It is null if the game is unfinished."""
    gave_up: list[str]
    standing: list[tuple[str, ...]]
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


class StoryLine(Answer):
    kind: str
    """What it is about, such as slide, bump or comeback. There may be more kinds in a later release."""
    colour: str
    """Whose line it is."""
    text: str
    n: int | None
    """The event in the table's log that it tells of, if it tells of one."""
    at: int | None
    """The same event's number in the replay, which leaves out what was taken back."""


class Story(Answer):
    game: int
    lines: list[StoryLine]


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
