"""A legal move in one position, with its notation, its steps and its words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from sorry.core import move as packed
from sorry.core.board import NOBODY, TURN, same_side
from sorry.core.cards import NO_CARD
from sorry.game.explain.blocked import why_no_move
from sorry.game.explain.steps import Step, steps_words, tell
from sorry.game.formats.notation import write_move
from sorry.game.names import CARD_NAMES, COLOURS, card_words, colour_words
from sorry.game.position_state import PositionState
from sorry.words.message import Message
from sorry.words.render import render

GIVE_UP: Final = "give-up"
STOP: Final = "stop"

_KINDS = {packed.DRAW: "draw", packed.JUMP: "jump", packed.DISCARD: "discard"}
_written = lru_cache(maxsize=8192)(write_move)


class Move:
    """One of `position.moves`. `str(move)` is its notation, which `play` and `after` also take."""

    __slots__ = ("_code", "_state")

    def __init__(self, _state: PositionState, _code: int) -> None:
        self._state, self._code = _state, _code

    @property
    def kind(self) -> str:
        """draw, jump, play, pass or discard. Moving only a token is a play.

        A game's history may also have give-up and stop.
        """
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


class Quit(Move):
    """Giving up or, with no colour, stopping. No position offers it, but a history holds it as a move."""

    __slots__ = ("_colour",)

    def __init__(self, state: PositionState, colour: str | None) -> None:
        super().__init__(state, packed.pack(packed.DRAW, NO_CARD, NOBODY, 0))
        self._colour = colour

    @property
    def kind(self) -> str:
        return GIVE_UP if self._colour else STOP

    @property
    def colour(self) -> str:
        """Who gave up, or who was to play when the game stopped."""
        return self._colour or super().colour

    @property
    def losers(self) -> tuple[str, ...]:
        """Partners give up together."""
        rules, own = self._state.options, COLOURS.index(self.colour)
        side = (name for colour, name, _ in self._state.seated() if same_side(rules, own, colour))
        return tuple(side) if self._colour else ()

    @property
    def winners(self) -> tuple[str, ...]:
        """The last side in the game, if this leaves only one."""
        others = tuple(colour for colour in self._state.colours if colour not in self.losers)
        return others if len(others) == len(self.losers) else ()

    @property
    def ends_the_game(self) -> bool:
        return self.kind == STOP or bool(self.winners)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Quit) and (self._state, self._colour) == (other._state, other._colour)

    def __hash__(self) -> int:
        return hash((self._colour, self._state))

    def __str__(self) -> str:
        return "gives up" if self._colour else STOP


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


class Gist(NamedTuple):
    """All that is said of a legal move. The same one comes up in many positions."""

    kind: str
    colour: str
    card: str | None
    steps: tuple[Step, ...]
    reason: Message | None
    from_hand: bool


def gist_of(move: Move) -> Gist:
    return Gist(move.kind, move.colour, move.card, move.steps, reason_words(move), move._state.options.points)


def move_words(move: Move) -> Message:
    if not isinstance(move, Quit):
        return gist_words(gist_of(move))
    if move.ends_the_game:
        return Message("move-give-up" if move.winners else "move-stop")
    return Message("move-give-up-and-leave", colour=colour_words(move.colour))


def gist_words(move: Gist) -> Message:
    if move.kind == "draw":
        return Message("move-draw")
    if move.kind == "discard":
        return Message("move-discard", card=card_words(move.card or ""))
    words = steps_words(move.steps)
    if move.reason:
        words = (
            Message("move-only-token", steps=words, reason=move.reason)
            if move.steps
            else Message("move-pass", reason=move.reason)
        )
    if move.from_hand and move.card:
        return Message("move-from-hand", card=card_words(move.card), steps=words)
    return Message("move", steps=words)


@lru_cache(maxsize=4096)
def _steps(state: PositionState, code: int) -> tuple[Step, ...]:
    return tell(state.options, state.board, code)
