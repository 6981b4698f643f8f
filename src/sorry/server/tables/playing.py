"""Who may play what. Each function refuses, or returns the action to store, or None if all is so already."""

from sorry.game.reading import find_move
from sorry.server import keys
from sorry.server.errors import RefusedError
from sorry.server.tables.actions import Moved, Rematched, TakeBackAnswered, TakeBackAsked
from sorry.server.tables.callers import Caller
from sorry.server.tables.state import TableState


def move(state: TableState, caller: Caller, text: str, version: int) -> Moved:
    caller.must_be_seated("move")
    _must_be_current(state, version)
    mover = _mover(state)
    if mover not in caller.colours:
        raise RefusedError(403, f"It is {mover}'s turn, and you play {' and '.join(caller.colours)}.")
    if state.seats[mover].lent:
        raise RefusedError(409, "Your seat is lent to a bot. Take it back first.")
    # Judged on the mover's own view, so that no refusal can speak of anything else.
    return Moved(move=str(find_move(state.game.view(mover).position, text)))


def ask_take_back(state: TableState, caller: Caller, version: int) -> TakeBackAsked:
    caller.must_be_seated("take a move back")
    _must_be_current(state, version)
    _mover(state)
    if state.request:
        raise RefusedError(
            409, f"{state.seats[state.request.colour].name} has asked already. Settle that first."
        )
    choice = state.last_choice(caller)
    if choice is None:
        raise RefusedError(409, "You have made no move that could be taken back.")
    return TakeBackAsked(keep=choice[0], colour=choice[1])


def answer_take_back(
    state: TableState, caller: Caller, request_id: int, agree: bool
) -> TakeBackAnswered | None:
    caller.must_be_seated("answer a take-back")
    if not state.request or state.request.id != request_id:
        raise RefusedError(409, "That take-back is settled already.")
    colours = [colour for colour in state.awaited if colour in caller.colours]
    if agree:
        return TakeBackAnswered(colours=colours, agree=True) if colours else None
    colour = (colours or caller.colours)[0]
    verb = "withdrew" if colour == state.request.colour else "declined"
    return TakeBackAnswered(
        colours=[colour], agree=False, notice=f"{state.seats[colour].name} {verb} the take-back."
    )


def rematch(state: TableState, caller: Caller, game: int) -> Rematched | None:
    caller.must_be_member("call a rematch")
    if game == state.game_number - 1 > 0:
        return None
    if game != state.game_number:
        raise RefusedError(409, f"This table is at game {state.game_number}, not game {game}.")
    if state.status != "over":
        raise RefusedError(409, "Finish this game first.")
    secret = keys.new_secret()
    first = state.game.rematch(secret).turn
    assert first is not None
    return Rematched(result=state.results[-1], totals=state.game.totals, secret=secret.hex(), first=first)


def _must_be_current(state: TableState, version: int) -> None:
    if version != state.version:
        raise RefusedError(
            409, f"The table is at version {state.version}, not {version}. Read it again, then choose."
        )


def _mover(state: TableState) -> str:
    if state.mover is None:
        raise RefusedError(
            409, "This game is over." if state.started else "The host has not started the game yet."
        )
    return state.mover
