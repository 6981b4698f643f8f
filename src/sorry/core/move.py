"""A whole move, packed into one integer so that a list of moves needs no allocation."""

from typing import Final

from sorry.core.board import NOBODY

# Kinds of move.
DRAW: Final = 0
JUMP: Final = 1  # The Fire pawn goes to a corner.
DISCARD: Final = 2
PASS: Final = 3  # No pawn moves, though a token may.
LAND: Final = 4  # One pawn starts, counts, or says Sorry!.
SPLIT: Final = 5
SWAP: Final = 6

MAX_MOVES: Final = 1024  # A team's hand of 1, 2, 7, 11 and Sorry! has fewer than 800 ways.


def pack(kind: int, card: int, pawn: int, to: int) -> int:
    return card | kind << 4 | pawn << 8 | to << 13


def with_second(move: int, pawn: int, to: int) -> int:
    return move | pawn << 20 | to << 25


# These two are stored so that a move without them reads as NOBODY.
def with_token(move: int, pawn: int) -> int:
    return move | (pawn ^ NOBODY) << 32


def with_escort(move: int, pawn: int) -> int:
    return move | (pawn ^ NOBODY) << 37


def card_of(move: int) -> int:
    return move & 15


def kind_of(move: int) -> int:
    return move >> 4 & 7


def pawn_of(move: int) -> int:
    return move >> 8 & 31


def to_of(move: int) -> int:
    """The step where the pawn lands, before any slide."""
    return move >> 13 & 127


def second_pawn_of(move: int) -> int:
    return move >> 20 & 31


def second_to_of(move: int) -> int:
    return move >> 25 & 127


def token_of(move: int) -> int:
    """Who gets Ice (on a 1; NOBODY is the middle) or Fire (on a 2; NOBODY leaves it)."""
    return (move >> 32 & 31) ^ NOBODY


def escort_of(move: int) -> int:
    return (move >> 37 & 31) ^ NOBODY
