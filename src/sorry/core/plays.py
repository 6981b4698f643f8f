"""The ways in which a card can move pawns.

Each `add_` function writes moves after the first `n` and returns the new total. Most write a move first
and count it only if it is legal, which spares the compiled code a branch. `out[:size]` is the list that
`list_pawns_out` makes, once for a whole hand.
"""

from typing import Final

from sorry.core.board import (
    NOBODY,
    PAWNS,
    TURN,
    Board,
    colour_of,
    first_pawn,
    is_out,
    partner_of,
    pawn_in_start,
    step_at,
)
from sorry.core.cards import SORRY, count_of, starting_step, starts_a_pawn
from sorry.core.landing import counted, is_exposed, land, landing_obstacles, obstacles
from sorry.core.move import LAND, SPLIT, SWAP, pack, with_second
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.twins import EVERY_PART, is_usual_order, order_may_matter

MOST_OUT: Final = 8


def add_pawns_out(board: Board, colour: int, out: Cells, size: int) -> int:
    for index in range(4):
        out[size] = first_pawn(colour) + index
        size += is_out(board[first_pawn(colour) + index])
    return size


def list_pawns_out(rules: Options, board: Board, out: Cells) -> int:
    """List the pawns of the side to play that have left Start and are not Home. Returns how many."""
    size = add_pawns_out(board, board[TURN], out, 0)
    return add_pawns_out(board, partner_of(board[TURN]), out, size) if rules.teams else size


def list_exposed(board: Board, colour: int, colours: int, others: Cells) -> int:
    """List the pawns that can be bumped or swapped, of so many colours clockwise from this one."""
    size = 0
    for offset in range(4, 4 + 4 * colours):
        pawn = (first_pawn(colour) + offset) % PAWNS
        others[size] = pawn
        size += is_exposed(board, pawn)
    return size


def add_counts(board: Board, out: Cells, size: int, card: int, count: int, moves: Cells, n: int) -> int:
    for index in range(size):
        pawn = out[index]
        to = counted(board[pawn], count)
        legal = not obstacles(board, pawn, to)
        moves[n] = pack(LAND, card, pawn, to)
        n += legal
    return n


def add_entries(rules: Options, board: Board, colour: int, card: int, moves: Cells, n: int) -> int:
    """A pawn leaves Start: for its circle, or with a Sorry! for any pawn of another colour."""
    pawn = pawn_in_start(board, colour)
    if card != SORRY:
        to = starting_step(rules, card)
        moves[n] = pack(LAND, card, pawn, to)
        return n + ((pawn != NOBODY) & (not landing_obstacles(board, first_pawn(colour), to)))
    if pawn != NOBODY:
        others = blank(PAWNS)
        for index in range(list_exposed(board, colour, 3, others)):
            moves[n] = pack(LAND, SORRY, pawn, step_at(board, pawn, others[index]))
            n += 1
    return n


def add_swaps(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    # In teams the player's own colour comes round too, since the partner's pawn may swap with it.
    others = blank(PAWNS)
    exposed = list_exposed(board, board[TURN], 3 + rules.teams, others)
    for i in range(size):
        pawn = out[i]
        if is_exposed(board, pawn):
            for j in range(exposed):
                moves[n] = with_second(pack(SWAP, 11, pawn, 0), others[j], 0)
                n += colour_of(pawn) != colour_of(others[j])
    return n


def may_split(rules: Options, board: Board, first: int, to: int, second: int, then: int) -> bool:
    """The parts are played one after the other, and each must be legal at its moment."""
    if obstacles(board, first, to):
        return False
    between = copy_of(board)
    land(rules, between, first, to)
    return not obstacles(between, second, then)


def add_splits(
    rules: Options, board: Board, out: Cells, size: int, every_way: bool, moves: Cells, n: int
) -> int:
    # For each pawn, a bit for each part that it could take if it moved alone.
    alone = blank(MOST_OUT)
    for i in range(size):
        parts = 0
        for part in range(1, 7):
            parts |= (not obstacles(board, out[i], board[out[i]] + part)) << part
        alone[i] = parts
    for i in range(size):
        for j in range(size):
            first, second = out[i], out[j]
            if first == second:
                continue
            step, other = board[first], board[second]
            tried = EVERY_PART if every_way else order_may_matter(rules, step, other)
            if not (tried or step > other):
                continue
            for part in range(1, 7):
                to, then = step + part, other + 7 - part
                legal = is_usual_order(step, to, other, then) & (alone[i] >> part) & (alone[j] >> (7 - part))
                if tried >> part & 1:
                    legal = may_split(rules, board, first, to, second, then)
                moves[n] = with_second(pack(SPLIT, 7, first, to), second, then)
                n += legal
    return n


def add_single_moves(
    rules: Options, board: Board, out: Cells, size: int, card: int, moves: Cells, n: int
) -> int:
    """Every way to play the card with one pawn, swaps aside."""
    if starts_a_pawn(rules, card) | (card == SORRY):
        n = add_entries(rules, board, board[TURN], card, moves, n)
        if rules.teams:
            n = add_entries(rules, board, partner_of(board[TURN]), card, moves, n)
    if count_of(rules, card):
        n = add_counts(board, out, size, card, count_of(rules, card), moves, n)
    if card == 10:
        n = add_counts(board, out, size, card, -1, moves, n)
    return n


def add_binding_moves(
    rules: Options, board: Board, out: Cells, size: int, card: int, every_way: bool, moves: Cells, n: int
) -> int:
    """The pawn moves that a player may not decline: all but the 11's swap."""
    n = add_single_moves(rules, board, out, size, card, moves, n)
    return add_splits(rules, board, out, size, every_way, moves, n) if card == 7 and size > 1 else n
