"""A whole move, packed into one integer so that a list of moves needs no allocation.

Every move has a card, a kind, a pawn and an escort. The bits between hold either a landing, another pawn
and a token, or else the parts of a split, which run down from its first pawn.
"""

from typing import Final

from sorry.core.board import NOBODY
from sorry.core.cards import SPLIT_CARD
from sorry.core.scratch import Cells

# Kinds of move.
DRAW: Final = 0
JUMP: Final = 1  # The Fire pawn goes to a corner.
DISCARD: Final = 2
PASS: Final = 3  # No pawn moves, though a token may.
LAND: Final = 4  # One pawn starts, counts, or says Sorry!.
SPLIT: Final = 5
SWAP: Final = 6

# Where each field begins.
KIND_BIT: Final = 4
ESCORT_BIT: Final = 7
TO_BIT: Final = 12
OTHER_BIT: Final = 19
TOKEN_BIT: Final = 24
PAWN_BIT: Final = 57
COUNT_BITS: Final = 3
PART_BITS: Final = 4 + COUNT_BITS

NO_PARTS: Final = SPLIT_CARD | SPLIT << KIND_BIT  # A split, before its first part.

# No list of moves is longer. tests/core/test_splits.py adds up the most that each card can give.
MAX_MOVES: Final = 1088


def add_move(move: int, legal: bool, moves: Cells, n: int) -> int:
    """Add a move after the first `n` if it is legal, and return the new total.

    It is written either way, and only counted if legal, which spares the compiled code a branch.
    """
    moves[n] = move
    return n + legal


def pack(kind: int, card: int, pawn: int, to: int) -> int:
    return card | kind << KIND_BIT | to << TO_BIT | pawn << PAWN_BIT


def with_other(move: int, pawn: int) -> int:
    return move | pawn << OTHER_BIT


def with_part(split: int, part: int, pawn: int, count: int) -> int:
    return split | (pawn << COUNT_BITS | count) << PAWN_BIT - COUNT_BITS - PART_BITS * part


def lengthened(split: int, part: int, steps: int) -> int:
    return split + with_part(0, part, 0, steps)


# These two are stored so that a move without them reads as NOBODY.
def with_token(move: int, pawn: int) -> int:
    return move | (pawn ^ NOBODY) << TOKEN_BIT


def with_escort(move: int, pawn: int) -> int:
    return move | (pawn ^ NOBODY) << ESCORT_BIT


def card_of(move: int) -> int:
    return move & 15


def kind_of(move: int) -> int:
    return move >> KIND_BIT & 7


def pawn_of(move: int) -> int:
    """The pawn that moves, or moves first."""
    return move >> PAWN_BIT


def escort_of(move: int) -> int:
    return (move >> ESCORT_BIT & 31) ^ NOBODY


def to_of(move: int) -> int:
    """The step where one pawn lands, before any slide. With `exact:no` it may be past Home."""
    return move >> TO_BIT & 127


def other_of(move: int) -> int:
    """The other pawn of a swap."""
    return move >> OTHER_BIT & 31


def token_of(move: int) -> int:
    """Who gets Ice (on a 1; NOBODY is the middle) or Fire (on a 2; NOBODY leaves it)."""
    return NOBODY if kind_of(move) == SPLIT else (move >> TOKEN_BIT & 31) ^ NOBODY


def part_pawn(split: int, part: int) -> int:
    return split >> PAWN_BIT - PART_BITS * part & 15


def part_count(split: int, part: int) -> int:
    return split >> PAWN_BIT - COUNT_BITS - PART_BITS * part & 7


def parts_in(split: int) -> int:
    parts = 0
    while parts < SPLIT_CARD and part_count(split, parts):
        parts += 1
    return parts


def first_parts(split: int, parts: int) -> int:
    begun = NO_PARTS
    for part in range(parts):
        begun = with_part(begun, part, part_pawn(split, part), part_count(split, part))
    return begun
