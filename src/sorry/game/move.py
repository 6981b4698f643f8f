"""A legal move in one position, with its notation, its steps and its words."""

from collections.abc import Iterable
from functools import lru_cache

from sorry.core import move as packed
from sorry.core.board import TURN
from sorry.game.explain.blocked import why_no_move
from sorry.game.explain.steps import Step, steps_words, tell
from sorry.game.formats.notation import write_move
from sorry.game.names import CARD_NAMES, COLOURS, card_words
from sorry.game.position_state import PositionState
from sorry.words.message import Message
from sorry.words.render import render

_KINDS = {packed.DRAW: "draw", packed.JUMP: "jump", packed.DISCARD: "discard"}
_written = lru_cache(maxsize=8192)(write_move)


class Move:
    """One of `position.moves`. `str(move)` is its notation, which `play` and `after` also take."""

    __slots__ = ("_code", "_state")

    def __init__(self, _state: PositionState, _code: int) -> None:
        self._state, self._code = _state, _code

    @property
    def kind(self) -> str:
        """draw, jump, play, pass or discard. Moving only a token is a play."""
        kind = packed.kind_of(self._code)
        return "pass" if kind == packed.PASS and not self.steps else _KINDS.get(kind, "play")

    @property
    def colour(self) -> str:
        """The player who makes it. In teams the pawn may be the partner's."""
        return COLOURS[self._state.cells[TURN]]

    @property
    def card(self) -> str | None:
        return CARD_NAMES.get(packed.card_of(self._code))

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happens, in order: token, pawns, escort."""
        return () if packed.kind_of(self._code) == packed.DRAW else _steps(self._state, self._code)

    @property
    def reason(self) -> str | None:
        """Why no pawn moves, when a card is used and none does. It names no other card of a hand."""
        reason = reason_words(self)
        return render(reason) if reason else None

    @property
    def text(self) -> str:
        """The move in plain words."""
        return render(move_words(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._code == other._code and self._state == other._state

    def __hash__(self) -> int:
        return hash((self._code, self._state))

    def __str__(self) -> str:
        return _written(self.kind, self.colour, self.card, self.steps)

    def __repr__(self) -> str:
        return f"<Move {self}>"


def code_of(move: Move) -> int:
    """The move as the core packs it."""
    return move._code


def state_before(move: Move) -> PositionState:
    return move._state


def moves_from(state: PositionState, codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple([Move(state, code) for code in codes])


def shortlist(state: PositionState) -> tuple[Move, ...]:
    return moves_from(state, state.shortlist())


def every_way(state: PositionState) -> tuple[Move, ...]:
    return moves_from(state, state.every_way())


def reason_words(move: Move) -> Message | None:
    kind = packed.kind_of(code_of(move))
    if kind == packed.DISCARD:
        return Message("blocked-whole-hand")
    return why_no_move(state_before(move), code_of(move)) if kind == packed.PASS else None


def move_words(move: Move) -> Message:
    if move.kind == "draw":
        return Message("move-draw")
    if move.kind == "discard":
        return Message("move-discard", card=card_words(move.card or ""))
    words = steps_words(move.steps)
    if reason := reason_words(move):
        words = (
            Message("move-only-token", steps=words, reason=reason)
            if move.steps
            else Message("move-pass", reason=reason)
        )
    if state_before(move).rules.points and move.card:
        return Message("move-from-hand", card=card_words(move.card), steps=words)
    return Message("move", steps=words)


@lru_cache(maxsize=4096)
def _steps(state: PositionState, code: int) -> tuple[Step, ...]:
    return tell(state.options, state.board, code)
