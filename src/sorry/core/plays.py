"""The ways in which a card can move one pawn, or swap two.

Each `add_` function writes moves after the first `n` and returns the new total. `out[:size]` is the list
that `list_pawns_out` makes, once for a whole hand.
"""

from typing import Final

from sorry.core.board import (
    COLOURS,
    NOBODY,
    PAWNS,
    TURN,
    Board,
    colour_of,
    first_pawn,
    is_out,
    on_track,
    partner_of,
    pawn_in_start,
    step_at,
)
from sorry.core.cards import (
    SWAP_CARD,
    bumps_from_start,
    count_of,
    second_count_of,
    starting_step,
    starts_a_pawn,
)
from sorry.core.landing import counted, is_exposed, may_count, may_land
from sorry.core.move import LAND, SWAP, add_move, pack, with_other
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank

OTHER_COLOURS: Final = COLOURS - 1
MOST_OUT: Final = 8


def add_pawns_out(board: Board, colour: int, out: Cells, size: int) -> int:
    own = first_pawn(colour)
    for index in range(4):
        out[size] = own + index
        size += is_out(board[own + index])
    return size


def list_pawns_out(rules: Options, board: Board, out: Cells) -> int:
    """List the pawns of the side to play that have left Start and are not Home. Returns how many."""
    size = add_pawns_out(board, board[TURN], out, 0)
    return add_pawns_out(board, partner_of(board[TURN]), out, size) if rules.teams else size


def list_exposed(rules: Options, board: Board, colour: int, colours: int, others: Cells) -> int:
    """List the pawns that can be bumped or swapped, of so many colours clockwise from this one."""
    size = 0
    for seat in range(1, colours + 1):
        first = first_pawn((colour + seat) % COLOURS)
        for index in range(4):
            others[size] = pawn = first + index
            size += is_exposed(board, pawn) if rules.tokens else on_track(board[pawn])
    return size


def add_counts(
    rules: Options, board: Board, out: Cells, size: int, card: int, count: int, moves: Cells, n: int
) -> int:
    for index in range(size):
        pawn = out[index]
        to = counted(board[pawn], count)
        n = add_move(pack(LAND, card, pawn, to), may_count(rules, board, pawn, to), moves, n)
    return n


def add_entries(rules: Options, board: Board, colour: int, card: int, moves: Cells, n: int) -> int:
    """A pawn leaves Start: for its circle, or with a Sorry! for any pawn of another colour."""
    pawn = pawn_in_start(board, colour)
    if bumps_from_start(card):
        return n if pawn == NOBODY else add_bumps(rules, board, pawn, card, moves, n)
    to = starting_step(rules, card)
    legal = (pawn != NOBODY) & may_land(rules, board, first_pawn(colour), to)
    return add_move(pack(LAND, card, pawn, to), legal, moves, n)


def add_bumps(rules: Options, board: Board, pawn: int, card: int, moves: Cells, n: int) -> int:
    others = blank(PAWNS)
    for index in range(list_exposed(rules, board, colour_of(pawn), OTHER_COLOURS, others)):
        n = add_move(pack(LAND, card, pawn, step_at(board, pawn, others[index])), True, moves, n)
    return n


def add_swaps(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    # In teams the player's own colour comes round too, since the partner's pawn may swap with it.
    others = blank(PAWNS)
    exposed = list_exposed(rules, board, board[TURN], COLOURS if rules.teams else OTHER_COLOURS, others)
    for i in range(size):
        pawn = out[i]
        if is_exposed(board, pawn):
            for j in range(exposed):
                swap = with_other(pack(SWAP, SWAP_CARD, pawn, 0), others[j])
                n = add_move(swap, colour_of(pawn) != colour_of(others[j]), moves, n)
    return n


def add_single_moves(
    rules: Options, board: Board, out: Cells, size: int, card: int, moves: Cells, n: int
) -> int:
    """Every way to play the card with one pawn, swaps aside."""
    if starts_a_pawn(rules, card) | bumps_from_start(card):
        n = add_entries(rules, board, board[TURN], card, moves, n)
        if rules.teams:
            n = add_entries(rules, board, partner_of(board[TURN]), card, moves, n)
    if count_of(rules, card):
        n = add_counts(rules, board, out, size, card, count_of(rules, card), moves, n)
    if second_count_of(card):
        n = add_counts(rules, board, out, size, card, second_count_of(card), moves, n)
    return n
