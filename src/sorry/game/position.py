"""A position: the pawns, the tokens, whose turn it is, and the card or hand in play."""

from __future__ import annotations

from numbers import Integral

from sorry.core.board import (
    ABSENT,
    CIRCLE,
    FIRE,
    HOME,
    ICE,
    JUMPED,
    NOBODY,
    TURN,
    WINNER,
    colour_of,
    first_pawn,
)
from sorry.core.cards import NO_CARD
from sorry.core.turn import next_colour
from sorry.game.drawing.svg import draw
from sorry.game.find_move import find_move
from sorry.game.formats.position_text import read_position, write_position
from sorry.game.move import Move, Quit, code_of, moves_from, state_before
from sorry.game.names import COLOURS, Pawn, find_pawn, read_card, read_pawn
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules
from sorry.support.arguments import as_integer, as_list
from sorry.support.errors import SorryError, UnreadableError, quoted
from sorry.support.text import decode

WHOLE_WAY = HOME - CIRCLE + 1
"""The steps from Start to Home."""


class Position:
    """An immutable value. Make one with `Position.parse`; `str(position)` reads back as an equal one."""

    __slots__ = ("_state",)

    def __init__(self, _state: PositionState) -> None:
        if not isinstance(_state, PositionState):
            raise SorryError("Make a position from its text with Position.parse(text).")
        self._state = _state

    @classmethod
    def parse(cls, text: str | bytes | Position) -> Position:
        """Read one line of `key=value` words. Raises `UnreadableError`, also for an impossible position."""
        return read_under(None, text)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def colours(self) -> tuple[str, ...]:
        """The colours in play, in seating order."""
        return self._state.colours

    @property
    def pawns(self) -> dict[str, tuple[str, ...]]:
        """Each colour's places, from its last pawn to its leading one."""
        return self._state.pawns

    @property
    def fire(self) -> Pawn | None:
        return self._state.fire

    @property
    def ice(self) -> Pawn | None:
        return self._state.ice

    @property
    def turn(self) -> str | None:
        """The colour to play; None once the game is over."""
        return self._state.turn

    @property
    def winners(self) -> tuple[str, ...]:
        return self._state.winners

    @property
    def card(self) -> str | None:
        """The card drawn and not yet played."""
        return self._state.card_name

    @property
    def hand(self) -> tuple[str, ...]:
        """In a points game, the cards of the colour to play, if they are known."""
        return self._state.hand_names

    @property
    def scores(self) -> dict[str, int]:
        """The scores of a finished points game, partners each showing their team's; otherwise empty."""
        return self._state.scores

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, one for each card and result. Before a card is drawn: `draw`, and any jump."""
        return moves_from(self._state, self._state.every_result())

    @property
    def shortlist(self) -> tuple[Move, ...]:
        """The same, but with only the telling few of the splits among three pawns or more."""
        return moves_from(self._state, self._state.shortlist())

    @property
    def has_choice(self) -> bool:
        """Whether there are two moves or more, without listing thousands to find out."""
        return len(self._state.shortlist()) > 1 or len(self._state.every_result()) > 1

    def find_move(self, move: Move | str) -> Move:
        """The legal move that some notation or words mean. Raises as `after` does if there is none."""
        return find_move(self._state, str(move) if isinstance(move, Quit) else move)

    def after(self, move: Move | str) -> Position:
        """The position after a move, without the next card or hand, which only a `Game` knows.

        Raises `IllegalMoveError` with the rule that forbids it. A draw is refused: use `with_card`.
        """
        found = self.find_move(move)
        if found.kind == "draw":
            raise SorryError(
                "A draw has no one result, since only a Game knows the next card. "
                "Name the card with position.with_card(card); view.chances says how likely each is."
            )
        return result_of(found)

    def with_card(self, card: str | int) -> Position:
        """The position once the colour to play has drawn this card, in place of any that they have."""
        if not isinstance(card, str):
            card = as_integer("card", card)
        if self._state.turn is None:
            raise SorryError("The game is over, so no card can be drawn. Look at `winners` first.")
        if self.rules.points:
            raise SorryError(
                "A points game is played from hands. Deal the unseen ones with view.sample(seed)."
            )
        return Position(self._state.holding(read_card(card)))

    def steps_home(self, pawn: Pawn | tuple[str, str] | str) -> int:
        """How many steps forward take a pawn, such as "red:5", Home. Leaving Start counts as one."""
        if not isinstance(pawn, str):
            pawn = ":".join(
                map(str, as_list("pawn", pawn, str | Integral, "a Pawn, or text such as 'red:5'"))
            )
        named = read_pawn(pawn)
        if (number := find_pawn(self._state.board, named)) == NOBODY:
            raise SorryError(f"There is no pawn {named} in this position. Choose one of its `pawns`.")
        return steps_left(self._state.cells[number])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __str__(self) -> str:
        return write_position(self._state)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        return draw(self._state)


def steps_left(step: int) -> int:
    return min(HOME - step, WHOLE_WAY)


def state_of(position: Position) -> PositionState:
    """The core's numbers, for the bots, the lab and the coach's searches. A member would be public."""
    return position._state


def result_of(move: Move) -> Position:
    """The position after a legal move. A draw leaves it as it is."""
    return Position(state_before(move).after(code_of(move)))


def without_hand(position: Position) -> Position:
    """As the other players see it."""
    return Position(position._state.holding()) if position._state.hand else position


def without(position: Position, colour: str) -> Position:
    """The board on which the others play on, when a colour has won or has given up."""
    state, leaving = position._state, COLOURS.index(colour)
    board, card = state.board, state.card
    board[first_pawn(leaving) : first_pawn(leaving + 1)] = [ABSENT] * 4
    board[WINNER] = NOBODY
    for token in (FIRE, ICE):
        if colour_of(board[token]) == leaving:
            board[token] = NOBODY
    if board[TURN] == leaving:
        board[TURN], board[JUMPED], card = next_colour(board, leaving), 0, NO_CARD
    return Position(PositionState(position.rules, board, card))


def won_by(position: Position, winners: tuple[str, ...]) -> Position:
    """As if all their pawns had just come Home."""
    board = position._state.board
    for colour in map(COLOURS.index, winners):
        board[first_pawn(colour) : first_pawn(colour) + position.rules.pawns] = [HOME] * position.rules.pawns
        board[WINNER] = colour
    board[FIRE] = board[ICE] = NOBODY
    return Position(PositionState(position.rules, board))


def bare_board(position: Position) -> Position:
    """The pawns, the tokens and the turn, with no card, hand or note of a jump."""
    board = position._state.board
    board[JUMPED] = 0
    return Position(PositionState(position.rules, board))


def read_under(rules: Rules | None, given: str | bytes | Position) -> Position:
    """A position, or its text. Text that names no rules is read under these."""
    if isinstance(given, Position):
        return given
    if not isinstance(given, str | bytes):
        raise UnreadableError(f"{quoted(repr(given))} is not a position. Give a Position, or its text.")
    return Position(read_position(decode(given), rules))
