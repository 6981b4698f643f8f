"""`random` picks evenly among its legal moves."""

from sorry.core.board import Board
from sorry.core.luck import below
from sorry.core.options import Options
from sorry.core.scratch import Cells


def choose_random(rules: Options, board: Board, moves: Cells, count: int, luck: Cells) -> int:
    return below(luck, count)
