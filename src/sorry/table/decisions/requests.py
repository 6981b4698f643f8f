"""Answering a request that needs everybody's consent: a take-back, or a stop."""

from typing import NamedTuple

from sorry.table.actions import Answered
from sorry.table.callers import Caller
from sorry.table.errors import RefusedError
from sorry.table.state import Request, TableState
from sorry.words.message import Message


class _Codes(NamedTuple):
    settled: str
    changed: str
    withdrawn: str
    declined: str


_TAKE_BACK = _Codes("take-back-settled", "take-back-grown", "news-withdrawn", "news-declined")
_STOP = _Codes("stop-settled", "stop-changed", "news-stop-withdrawn", "news-stop-declined")


def one_is_waiting(state: TableState, request: Request) -> RefusedError:
    asker = state.seats[request.colour].called(request.colour)
    return RefusedError("conflict", Message("take-back-pending", name=asker))


def answer(
    state: TableState, caller: Caller, request_id: int, agree: bool, *, to_stop: bool
) -> Answered | None:
    """A yes covers only what was shown with that id. A no covers more too."""
    request, codes = state.request, _STOP if to_stop else _TAKE_BACK
    if not request or request.is_to_stop != to_stop or not request.first_id <= request_id <= request.id:
        raise RefusedError("conflict", Message(codes.settled))
    if agree and request_id != request.id:
        raise RefusedError("conflict", Message(codes.changed))
    colours = [colour for colour in state.awaited if colour in caller.colours]
    if agree:
        return Answered(colours=colours, agree=True) if colours else None
    own = [colour for colour in caller.colours if colour not in state.gave_up]
    if not own:
        raise RefusedError("forbidden", Message("only-those-playing"))
    colour = (colours or [colour for colour in own if colour == request.colour] or own)[0]
    code = codes.withdrawn if colour == request.colour else codes.declined
    return Answered(
        colours=[colour], agree=False, news=Message(code, name=state.seats[colour].called(colour))
    )
