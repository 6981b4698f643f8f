"""Ending a game early: giving up, and asking to stop here."""

from sorry.game.history import ended
from sorry.table.actions import Answered, GaveUp, StopAsked
from sorry.table.callers import Caller
from sorry.table.decisions import requests
from sorry.table.decisions.playing import must_be_current, must_be_in_play
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message


def give_up(state: TableState, caller: Caller, game: int, colour: str | None) -> GaveUp | None:
    """What others have done meanwhile makes no difference, and neither does asking twice."""
    if game != state.game_number:
        raise RefusedError("conflict", Message("take-back-old-game"))
    if colour is None and len(caller.colours) > 1:
        raise RefusedError("invalid", f"Say which 'colour' gives up: {' or '.join(caller.colours)}.")
    colour = _own(caller, colour or caller.colours[0])
    if colour in state.gave_up:
        return None
    must_be_in_play(state)
    if colour not in state.still_in(caller):
        raise RefusedError("conflict", Message("only-those-playing"))
    others = [state.seats[each] for each in state.game.position.colours if each != colour]
    return GaveUp(colour=colour, stops=not any(seat.key for seat in others))


def ask_to_stop(
    state: TableState, caller: Caller, version: int, colour: str | None
) -> StopAsked | Answered | None:
    """To ask for what somebody else has asked for is to agree, if no move has been made since `version`."""
    request = state.request
    if state.game.over and ended(state.game) == "stopped":
        return None
    mover = must_be_in_play(state)
    if not state.may_stop(caller):
        raise RefusedError("forbidden", Message("only-those-playing"))
    if request is None:
        must_be_current(state, version)
        playing = state.in_person(caller) or [mover]
        asker = _own(caller, colour) if colour else mover
        return StopAsked(colour=asker if asker in playing else playing[0])
    if not request.is_to_stop:
        raise requests.one_is_waiting(state, request)
    if request.colour in caller.colours:
        return None
    if not state.last_changed_for(state.colours) <= version <= state.version:
        must_be_current(state, version)
    return requests.answer(state, caller, request.id, agree=True, to_stop=True)


def _own(caller: Caller, colour: str) -> str:
    if colour not in caller.colours:
        raise RefusedError("forbidden", f"This token does not play {colour!r}. Name a colour of your own.")
    return colour
