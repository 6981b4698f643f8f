"""Counting, landing, bumping, sliding and swapping.

Tests here are joined with `|` and `&`, not `or` and `and`: the compiled code then has no branch to guess.
"""

from typing import Final

from sorry.core.board import (
    COLOURS,
    ENTRY,
    FIRE,
    HOME,
    ICE,
    NOBODY,
    START,
    TRACK,
    Board,
    colour_of,
    first_pawn,
    is_out,
    on_track,
    square_of,
    step_at,
    step_of,
)
from sorry.core.options import Options
from sorry.core.scratch import may_hold
from sorry.core.slides import is_triangle, last_step

# What can stand in a move's way, one bit each.
NOT_OUT: Final = 1
FROZEN: Final = 2
PAST_HOME: Final = 4
OWN_PAWN: Final = 8
FROZEN_PAWN: Final = 16


def counted(step: int, count: int) -> int:
    """Where a count leads, even past Home. Backward, a pawn passes its entry and stays on the track."""
    to = step + count
    return to + TRACK if to <= START else to


def frozen_step(board: Board, pawn: int) -> int:
    """Where the frozen pawn stands on `pawn`'s route, or -1."""
    return -1 if board[ICE] == NOBODY else step_at(board, pawn, board[ICE])


def landing_obstacles(rules: Options, board: Board, pawn: int, to: int) -> int:
    own = first_pawn(colour_of(pawn))
    taken = (board[own] == to) | (board[own + 1] == to) | (board[own + 2] == to) | (board[own + 3] == to)
    return (
        PAST_HOME * ((to > HOME) & rules.exact)
        | OWN_PAWN * (taken & (to < HOME))
        | FROZEN_PAWN * (to == frozen_step(board, pawn))
    )


def obstacles(rules: Options, board: Board, pawn: int, to: int) -> int:
    """Everything that stops a pawn from counting to `to`; 0 if it may."""
    return (
        NOT_OUT * (not is_out(board[pawn]))
        | FROZEN * (pawn == board[ICE])
        | landing_obstacles(rules, board, pawn, to)
    )


def is_exposed(board: Board, pawn: int) -> bool:
    """Whether the pawn can be bumped or swapped."""
    return on_track(board[pawn]) & (pawn != board[ICE])


def slide_end(rules: Options, board: Board, pawn: int, step: int) -> int:
    """Where a pawn that lands on `step` comes to rest."""
    if not is_triangle(rules, step):
        return step
    end = last_step(step)
    return step if end == frozen_step(board, pawn) else end


def release_fire(board: Board) -> None:
    """Fire returns to the middle when its pawn reaches Home or is bumped."""
    if not is_out(board[board[FIRE]]):
        board[FIRE] = NOBODY


def bump(board: Board, square: int) -> None:
    """Send whoever is on a square to Start."""
    for colour in range(COLOURS):
        step = step_of(colour, square)
        if may_hold(board, step):
            for index in range(4):
                pawn = first_pawn(colour) + index
                if board[pawn] == step:
                    board[pawn] = START


def slide(rules: Options, board: Board, pawn: int) -> None:
    triangle = board[pawn]
    end = slide_end(rules, board, pawn, triangle)
    for step in range(triangle + 1, end + 1):
        if step != frozen_step(board, pawn):
            bump(board, square_of(colour_of(pawn), step))
    board[pawn] = end


def land(rules: Options, board: Board, pawn: int, to: int) -> None:
    if to <= ENTRY:
        bump(board, square_of(colour_of(pawn), to))
    board[pawn] = to if to < HOME else HOME  # Steps to spare are lost.
    if is_triangle(rules, to):
        slide(rules, board, pawn)
    release_fire(board)


def trade_squares(board: Board, pawn: int, other: int) -> None:
    board[pawn], board[other] = step_at(board, pawn, other), step_at(board, other, pawn)


def swap(rules: Options, board: Board, pawn: int, other: int) -> None:
    trade_squares(board, pawn, other)
    if is_triangle(rules, board[pawn]):
        slide(rules, board, pawn)
    if is_triangle(rules, board[other]):
        slide(rules, board, other)
    release_fire(board)
