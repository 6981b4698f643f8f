"""Twins are two ways to play one card that leave the same position. A list of moves keeps the first.

Comparing positions finds them all, but is slow. Without teams or tokens two short cuts hold, which the
tests check against the slow way. A split whose pawns cannot affect each other is listed in its usual order
alone. After that, only a 4, a 7 or an 11 has twins, and only where a slide is involved.
"""

from typing import Final

from sorry.core.board import (
    ABSENT,
    FIRE,
    HOME,
    ICE,
    TRACK,
    Board,
    colour_of,
    first_pawn,
    step_at,
)
from sorry.core.landing import is_triangle
from sorry.core.move import MAX_MOVES, card_of, pawn_of, second_pawn_of, second_to_of, to_of
from sorry.core.options import OTHER_TRIANGLES, OWN_TRIANGLES, Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import play

EVERY_PART: Final = 0b1111110  # A bit for each first part of a split, 1 to 6.
LONG_SLIDE: Final = 4
LONGEST_PART: Final = 6 + LONG_SLIDE


def has_short_cuts(rules: Options) -> bool:
    return not rules.teams | rules.tokens


def order_may_matter(rules: Options, step: int, other: int) -> int:
    """A bit for each first part of a split that must be tried out, since one pawn may affect the other."""
    if not has_short_cuts(rules):
        return EVERY_PART
    parts = 0
    if abs(step - other) <= LONGEST_PART:
        for part in range(1, 7):
            parts |= (is_triangle(rules, step + part) | is_triangle(rules, other + 7 - part)) << part
    return parts


def is_usual_order(step: int, to: int, other: int, then: int) -> bool:
    """The leading pawn goes first and stays ahead."""
    return (step > other) & ((to > then) | (to == HOME))


def may_have_twin(rules: Options, board: Board, move: int) -> bool:
    if not has_short_cuts(rules):
        return True
    if card_of(move) == 11:
        # Only if the other pawn of a swap could slide, or be swept away by this one's slide.
        step = board[pawn_of(move)]
        gap = (step - step_at(board, pawn_of(move), second_pawn_of(move)) + TRACK) % TRACK
        return ((OWN_TRIANGLES | OTHER_TRIANGLES) >> min(step, TRACK) & 1 == 1) | (gap <= LONG_SLIDE)
    return is_triangle(rules, to_of(move)) | is_triangle(rules, second_to_of(move))


def colour_key(board: Board, colour: int) -> int:
    """One number for a colour's steps, whichever pawn is on which."""
    own = first_pawn(colour)
    a, b = min(board[own], board[own + 1]), max(board[own], board[own + 1])
    c, d = min(board[own + 2], board[own + 3]), max(board[own + 2], board[own + 3])
    low, high = max(a, c), min(b, d)
    base = ABSENT + 1
    return ((min(a, c) * base + min(low, high)) * base + max(low, high)) * base + max(b, d)


def half_key(board: Board, colour: int, token: int) -> int:
    """One number for two colours and a token."""
    holder = colour_of(board[token]) << 7 | board[board[token]]
    return holder << 50 | colour_key(board, colour) << 25 | colour_key(board, colour + 1)


def keep_first_twins(rules: Options, board: Board, moves: Cells, first: int, n: int) -> int:
    lefts, rights = blank(MAX_MOVES), blank(MAX_MOVES)
    results, kept = 0, first
    for index in range(first, n):
        move, is_twin = moves[index], False
        if may_have_twin(rules, board, move):
            after = copy_of(board)
            play(rules, after, move)
            left, right = half_key(after, 0, FIRE), half_key(after, 2, ICE)
            for earlier in range(results):
                is_twin |= (lefts[earlier] == left) & (rights[earlier] == right)
            lefts[results], rights[results] = left, right
            results += not is_twin
        moves[kept] = move
        kept += not is_twin
    return kept


def drop_twins(rules: Options, board: Board, card: int, moves: Cells, first: int, n: int) -> int:
    """Thin out one card's moves, `moves[first:n]`, and return the new end."""
    if (n - first < 2) | (has_short_cuts(rules) & (card != 4) & (card != 7) & (card != 11)):
        return n
    suspects = 0
    for index in range(first, n):
        suspects += may_have_twin(rules, board, moves[index])
    return n if suspects < 2 else keep_first_twins(rules, board, moves, first, n)
