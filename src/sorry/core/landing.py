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
from sorry.core.scratch import has_pawn_on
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
    return (
        PAST_HOME * (rules.exact and to > HOME)
        | OWN_PAWN * (has_pawn_on(board, colour_of(pawn), to) & (to < HOME))
        | FROZEN_PAWN * (rules.tokens and to == frozen_step(board, pawn))
    )


def obstacles(rules: Options, board: Board, pawn: int, to: int) -> int:
    """Everything that stops a pawn from counting to `to`; 0 if it may."""
    return (
        NOT_OUT * (not is_out(board[pawn]))
        | FROZEN * (rules.tokens and pawn == board[ICE])
        | landing_obstacles(rules, board, pawn, to)
    )


def may_land(rules: Options, board: Board, pawn: int, to: int) -> bool:
    """The short cut to `not landing_obstacles`, which need not say why."""
    if rules.tokens and to == frozen_step(board, pawn):
        return False
    is_free = not has_pawn_on(board, colour_of(pawn), to)
    return (is_free | (to >= HOME)) & ((to <= HOME) | (not rules.exact))


def may_count(rules: Options, board: Board, pawn: int, to: int) -> bool:
    """The short cut to `not obstacles`, for a pawn that is out."""
    return not (rules.tokens and pawn == board[ICE]) and may_land(rules, board, pawn, to)


def is_exposed(board: Board, pawn: int) -> bool:
    """Whether the pawn can be bumped or swapped."""
    return on_track(board[pawn]) & (pawn != board[ICE])


def slide_end(rules: Options, board: Board, pawn: int, step: int) -> int:
    """Where a pawn that lands on `step` comes to rest."""
    if not is_triangle(rules, step):
        return step
    end = last_step(step)
    return step if rules.tokens and end == frozen_step(board, pawn) else end


def release_fire(rules: Options, board: Board) -> None:
    """Fire returns to the middle when its pawn reaches Home or is bumped."""
    if rules.tokens and not is_out(board[board[FIRE]]):
        board[FIRE] = NOBODY


def bump(board: Board, square: int) -> None:
    """Send whoever is on a square to Start."""
    for colour in range(COLOURS):
        step = step_of(colour, square)
        if has_pawn_on(board, colour, step):
            own = first_pawn(colour)
            for index in range(4):
                pawn = own + index
                board[pawn] = START if board[pawn] == step else board[pawn]


def slide(rules: Options, board: Board, pawn: int) -> None:
    triangle = board[pawn]
    end = slide_end(rules, board, pawn, triangle)
    for step in range(triangle + 1, end + 1):
        if not (rules.tokens and step == frozen_step(board, pawn)):
            bump(board, square_of(colour_of(pawn), step))
    board[pawn] = end


def land(rules: Options, board: Board, pawn: int, to: int) -> None:
    if to <= ENTRY:
        bump(board, square_of(colour_of(pawn), to))
    board[pawn] = to if to < HOME else HOME  # Steps to spare are lost.
    if is_triangle(rules, to):
        slide(rules, board, pawn)
    release_fire(rules, board)


def is_quiet(rules: Options, board: Board, pawn: int, to: int) -> bool:
    """Whether `land` would do no more than put the pawn there, short of Home."""
    square, is_taken = square_of(colour_of(pawn), to), False
    for colour in range(COLOURS):
        is_taken |= has_pawn_on(board, colour, step_of(colour, square))
    return (to < HOME) & (not is_triangle(rules, to)) & ((to > ENTRY) | (not is_taken))


def trade_squares(board: Board, pawn: int, other: int) -> None:
    board[pawn], board[other] = step_at(board, pawn, other), step_at(board, other, pawn)


def swap(rules: Options, board: Board, pawn: int, other: int) -> None:
    trade_squares(board, pawn, other)
    if is_triangle(rules, board[pawn]):
        slide(rules, board, pawn)
    if is_triangle(rules, board[other]):
        slide(rules, board, other)
    release_fire(rules, board)
