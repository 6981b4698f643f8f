"""The board as a flat list of integers, and its geometry.

A pawn's place is its *step* along its own route, which makes all colours alike. A *square* is a place on
the shared track, 0 to 59. Pawn number `4 * colour + i` keeps its step in that cell of the board.
"""

from typing import Final

from sorry.core.options import Options
from sorry.core.scratch import Cells

Board = Cells

COLOURS: Final = 4
PAWNS: Final = 16
TRACK: Final = 60
SIDE: Final = 15

# Steps.
START: Final = 0
CIRCLE: Final = 2
ENTRY: Final = 60
HOME: Final = 66
ABSENT: Final = 67  # A pawn that is not in this game.

# The cells after the pawns.
NOBODY: Final = 16  # Stands for no pawn or no colour. As a pawn it is always in Start.
FIRE: Final = 17
ICE: Final = 18
TURN: Final = 19
JUMPED: Final = 20
WINNER: Final = 21
BOARD_SIZE: Final = 22


def colour_of(pawn: int) -> int:
    return pawn >> 2


def first_pawn(colour: int) -> int:
    return colour << 2


def partner_of(colour: int) -> int:
    return colour ^ 2


def same_side(rules: Options, colour: int, other: int) -> bool:
    return (colour == other) | (rules.teams & (colour == partner_of(other)))


def side_size(rules: Options) -> int:
    """How many pawn numbers a player may move."""
    return 8 if rules.teams else 4


def side_pawn(colour: int, index: int) -> int:
    """The player's own four pawns, then the partner's."""
    return first_pawn(colour if index < 4 else partner_of(colour)) + (index & 3)


def is_seated(board: Board, colour: int) -> bool:
    return board[first_pawn(colour)] != ABSENT


def on_track(step: int) -> bool:
    return (step > START) & (step <= ENTRY)


def is_out(step: int) -> bool:
    """On the track or in the Safety Zone."""
    return (step > START) & (step < HOME)


def square_of(colour: int, step: int) -> int:
    square = step + 2 + SIDE * colour
    return square - TRACK if square >= TRACK else square


def step_of(colour: int, square: int) -> int:
    step = square - 2 - SIDE * colour
    return step + TRACK if step <= START else step


def step_at(board: Board, pawn: int, other: int) -> int:
    """The step on `pawn`'s route where `other`, which is on the track, stands."""
    return step_of(colour_of(pawn), square_of(colour_of(other), board[other]))


def pawn_in_start(board: Board, colour: int) -> int:
    found, own = NOBODY, first_pawn(colour)
    for index in range(4):
        pawn = own + index
        found = pawn if board[pawn] == START else found
    return found


def pawns_on(board: Board, colour: int, step: int) -> int:
    own = first_pawn(colour)
    return (
        (board[own] == step) + (board[own + 1] == step) + (board[own + 2] == step) + (board[own + 3] == step)
    )


def pawns_home(board: Board, colour: int) -> int:
    return pawns_on(board, colour, HOME)


def steps_in_order(board: Board, colour: int) -> tuple[int, int, int, int]:
    """A colour's steps from least to most, whichever pawn is on which."""
    own = first_pawn(colour)
    a, b, c, d = board[own], board[own + 1], board[own + 2], board[own + 3]
    a, b = (a, b) if a < b else (b, a)
    c, d = (c, d) if c < d else (d, c)
    a, c = (a, c) if a < c else (c, a)
    b, d = (b, d) if b < d else (d, b)
    b, c = (b, c) if b < c else (c, b)
    return a, b, c, d


def set_up(rules: Options, board: Board, seats: int, first: int) -> None:
    """Lay out a new game. `seats` has one bit for each colour in play."""
    for pawn in range(PAWNS):
        if not seats >> colour_of(pawn) & 1 or pawn & 3 >= rules.pawns:
            board[pawn] = ABSENT
        elif rules.quick and pawn & 3 == 0:
            board[pawn] = CIRCLE
        else:
            board[pawn] = START
    board[NOBODY] = START
    board[FIRE] = board[ICE] = board[WINNER] = NOBODY
    board[TURN] = first
    board[JUMPED] = 0
