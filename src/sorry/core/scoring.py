"""The score of a finished points game."""

from sorry.core.board import COLOURS, WINNER, Board, is_seated, pawns_home, same_side
from sorry.core.options import Options


def bonus(most_home: int) -> int:
    """The winner's bonus, by the most pawns that any one opponent has Home."""
    return 100 >> most_home if most_home <= 2 else 0


def score_parts(rules: Options, board: Board, colour: int) -> tuple[int, int, int]:
    """The side's points for its pawns Home, for opposing pawns not Home, and its bonus."""
    home = left_out = most_home = 0
    for other in range(COLOURS):
        if same_side(rules, colour, other):
            home += pawns_home(board, other)
        elif is_seated(board, other):
            left_out += rules.pawns - pawns_home(board, other)
            most_home = max(most_home, pawns_home(board, other))
    if same_side(rules, colour, board[WINNER]):
        return 5 * home, 5 * left_out, bonus(most_home)
    return 5 * home, 0, 0


def score(rules: Options, board: Board, colour: int) -> int:
    home, left_out, extra = score_parts(rules, board, colour)
    return home + left_out + extra
