"""`random` picks evenly among its legal moves."""

from sorry.core.board import Board
from sorry.core.duplicates import is_duplicate
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells


def choose_random(rules: Options, board: Board, moves: Cells, count: int, rng: Cells) -> int:
    """The list may have duplicates. One that is drawn is put back, so every result is as likely."""
    index = below(rng, count)
    while is_duplicate(rules, board, moves, index):
        index = below(rng, count)
    return index
