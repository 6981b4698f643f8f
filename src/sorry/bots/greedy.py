"""`greedy` takes the move that leaves it furthest ahead. It is the fixed yardstick, so it never changes."""

from typing import Final

from sorry.bots.ranking import best_of
from sorry.core.board import (
    COLOURS,
    ENTRY,
    HOME,
    NOBODY,
    START,
    TURN,
    WINNER,
    Board,
    first_pawn,
    is_seated,
    same_side,
)
from sorry.core.landing import is_quiet
from sorry.core.move import LAND, MAX_MOVES, kind_of, pawn_of, to_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import play

WIN: Final = 1 << 20


def progress(step: int) -> int:
    """0 in Start, otherwise 65 minus the steps to Home, plus 10 in Safety or Home."""
    return 0 if step == START else 65 - (HOME - step) + 10 * (step > ENTRY)


def colour_progress(rules: Options, board: Board, colour: int) -> int:
    total, own = 0, first_pawn(colour)
    for index in range(rules.pawns):
        total += progress(board[own + index])
    return total


def opposing_sides(rules: Options, board: Board) -> int:
    seated = 0
    for colour in range(COLOURS):
        seated += is_seated(board, colour)
    return 1 if rules.teams else seated - 1


def lead(rules: Options, board: Board, colour: int) -> int:
    return lead_over(rules, board, colour, opposing_sides(rules, board))


def lead_over(rules: Options, board: Board, colour: int, sides: int) -> int:
    """The side's progress times the number of opposing `sides`, less the opponents' progress."""
    total = 0
    for other in range(COLOURS):
        if is_seated(board, other):
            total += colour_progress(rules, board, other) * (sides if same_side(rules, colour, other) else -1)
    return total


def lead_after(rules: Options, board: Board, move: int, sides: int) -> int:
    after = copy_of(board)
    play(rules, after, move)
    return WIN if after[WINNER] != NOBODY else lead_over(rules, after, board[TURN], sides)


def choose_greedy(rules: Options, board: Board, moves: Cells, count: int, rng: Cells) -> int:
    if count == 1:
        return 0
    values, sides = blank(MAX_MOVES), opposing_sides(rules, board)
    now = lead_over(rules, board, board[TURN], sides)
    for index in range(count):
        pawn, to = pawn_of(moves[index]), to_of(moves[index])
        # The short cut: most moves change nothing but one pawn's progress.
        if kind_of(moves[index]) == LAND and is_quiet(rules, board, pawn, to):
            values[index] = now + sides * (progress(to) - progress(board[pawn]))
        else:
            values[index] = lead_after(rules, board, moves[index], sides)
    return best_of(values, count, rng)
