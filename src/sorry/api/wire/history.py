"""What a client is sent about a game's past."""

from typing import Literal

from sorry.api.wire.schemas import Answer, Board, Box, CardCount, Event, Options
from sorry.game.history import Ended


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
