"""Fire and Ice: who may be given each, and Fire's two powers."""

from typing import Final

from sorry.core.board import (
    FIRE,
    ICE,
    JUMPED,
    NOBODY,
    SIDE,
    TURN,
    Board,
    colour_of,
    is_out,
    on_track,
    same_side,
)
from sorry.core.cards import moves_fire, moves_ice
from sorry.core.landing import obstacles
from sorry.core.options import Options

FIRST_CORNER: Final = 13
LAST_CORNER: Final = 58


def may_take_ice(rules: Options, board: Board, pawn: int) -> bool:
    return on_track(board[pawn]) & (pawn != board[ICE]) & (not same_side(rules, board[TURN], colour_of(pawn)))


def fire_is_frozen(board: Board) -> bool:
    return (board[FIRE] != NOBODY) & (board[FIRE] == board[ICE])


def may_take_fire(rules: Options, board: Board, pawn: int) -> bool:
    return (
        is_out(board[pawn])
        & same_side(rules, board[TURN], colour_of(pawn))
        & (pawn != board[FIRE])
        & (pawn != board[ICE])
        & (not fire_is_frozen(board))
    )


def move_token(rules: Options, board: Board, card: int, pawn: int) -> None:
    if moves_ice(rules, card):
        board[ICE] = pawn
    elif moves_fire(rules, card) and pawn != NOBODY:
        board[FIRE] = pawn


def next_corner(step: int) -> int:
    return FIRST_CORNER + SIDE * ((step - FIRST_CORNER) // SIDE + 1)


def may_jump(rules: Options, board: Board) -> bool:
    pawn = board[FIRE]
    return (
        rules.tokens
        and pawn != NOBODY
        and not board[JUMPED]
        and same_side(rules, board[TURN], colour_of(pawn))
        and board[pawn] < LAST_CORNER
        and not obstacles(rules, board, pawn, next_corner(board[pawn]))
    )


def may_be_escorted(board: Board, pawn: int) -> bool:
    """For a pawn of the colour whose Fire pawn has just reached Home."""
    return is_out(board[pawn]) and pawn != board[ICE]
