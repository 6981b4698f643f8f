"""Who may play what."""

from sorry.game.game_state import HINT
from sorry.game.history import log_of
from sorry.game.names import colour_words
from sorry.game.position import Position, without
from sorry.table import keys
from sorry.table.actions import Hinted, Moved, PlayedOn, Rematched, Warned
from sorry.table.callers import Caller
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message


def move(state: TableState, caller: Caller, text: str, version: int) -> Moved:
    must_be_current(state, version)
    mover = must_be_in_play(state)
    if mover not in caller.colours:
        raise RefusedError(
            "forbidden",
            Message(
                "not-your-turn", colour=colour_words(mover), own=tuple(map(colour_words, caller.colours))
            ),
        )
    if state.seats[mover].lent:
        raise RefusedError("conflict", Message("seat-is-lent"))
    # Judged on the mover's own view, so that no refusal can speak of anything else.
    return Moved(move=str(state.game.view(mover).position.find_move(text)))


def hinted(state: TableState, position: Position, mistake: str | None = None) -> Hinted | Warned | None:
    """Unless play has moved on while the coach thought, or it has helped here already."""
    is_new = state.game.position == position and HINT not in log_of(state.game)[-1:]
    if not (is_new and state.mover and position.has_choice) or (mistake and state.warned):
        return None
    return Warned(move=mistake) if mistake else Hinted()


def rematch(state: TableState, game: int) -> Rematched | None:
    """A game for a later place may be left unfinished."""
    if _has_moved_on(state, game):
        return None
    if state.status != "over" and state.place == 1:
        raise RefusedError("conflict", Message("rematch-too-soon"))
    return Rematched(
        result=state.result, totals=state.totals, secret=keys.new_secret().hex(), first=state.next_first
    )


def play_on(state: TableState, game: int) -> PlayedOn | None:
    """The others go on from where they stand. The record shows every hand, so they are dealt anew."""
    if _has_moved_on(state, game):
        return None
    if not state.can_play_on:
        raise RefusedError("conflict", Message("cannot-play-on"))
    return PlayedOn(
        result=state.result,
        totals=state.totals,
        secret=keys.new_secret().hex(),
        first=state.next_first,
        position=str(without(state.game.position, state.game.winners[0])),
        discards=list(state.game.view("spectator").discards),
    )


def _has_moved_on(state: TableState, game: int) -> bool:
    """Whether somebody has dealt the game after that one already."""
    if game != state.game_number and not game == state.game_number - 1 > 0:
        raise RefusedError(
            "conflict", f"This table is at game {state.game_number}, not game {game}.", code="stale"
        )
    return game != state.game_number


def must_be_current(state: TableState, version: int) -> None:
    if not state.changed_at <= version <= state.version:
        raise RefusedError(
            "conflict",
            f"The table is at version {state.version}, not {version}. Read it again, then choose.",
            code="stale",
        )


def must_be_in_play(state: TableState) -> str:
    """Returns the colour to move."""
    if state.mover is None:
        raise RefusedError("conflict", Message("game-over" if state.started else "game-not-started"))
    return state.mover
