"""Asking for moves back."""

from sorry.table.actions import TakeBackAsked
from sorry.table.callers import Caller
from sorry.table.decisions.playing import must_be_current, must_be_in_play
from sorry.table.decisions.requests import one_is_waiting
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message


def ask_for_last_choice(state: TableState, caller: Caller, version: int) -> TakeBackAsked | None:
    # What others have done meanwhile does not change which move is meant.
    is_current = version >= state.changed_at
    if not state.last_changed_for(caller.colours) <= version <= state.version:
        must_be_current(state, version)
    must_be_in_play(state)
    if state.request and (is_current or state.request.colour in caller.colours):
        raise one_is_waiting(state, state.request)
    return _ask(state, caller, state.turns.last_choice(state.in_person(caller)))


def ask_for_move(state: TableState, caller: Caller, game: int | None, event: int) -> TakeBackAsked | None:
    """Asking twice, or for a move that has gone already, is no fault and changes nothing."""
    if game not in (None, state.game_number):
        raise RefusedError("conflict", Message("take-back-old-game"))
    must_be_in_play(state)
    keep = state.turns.index_of(event)
    if keep is None and 1 <= event <= len(state.events):
        return None
    if keep is not None and keep < state.turns.final:
        raise RefusedError("conflict", Message("take-back-given-up"))
    if keep not in state.turns.of(state.in_person(caller)) or keep is None:
        raise RefusedError("conflict", Message("take-back-not-yours"))
    return _ask(state, caller, keep)


def _ask(state: TableState, caller: Caller, keep: int | None) -> TakeBackAsked | None:
    """Of two requests, the one that goes further back stands, since it grants the other too."""
    if keep is None:
        raise RefusedError(
            "conflict", Message("take-back-given-up" if state.turns.final else "take-back-nothing")
        )
    for made in state.turns.made[keep:]:
        if made.in_person and made.colour not in caller.colours and (seat := state.seats[made.colour]).lent:
            raise RefusedError("conflict", Message("take-back-absent", name=seat.called(made.colour)))
    if request := state.request:
        if request.keep is None:
            raise one_is_waiting(state, request)
        if request.keep <= keep:
            return None
    return TakeBackAsked(keep=keep, colour=state.turns.made[keep].colour, asks_again=True)
