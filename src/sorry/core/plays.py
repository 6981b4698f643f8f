"""The ways in which a card can move pawns.

Each `add_` function writes moves after the first `n` and returns the new total. Most write a move first
and count it only if it is legal, which spares the compiled code a branch.
"""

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
    side_pawn,
    side_size,
    step_at,
)
from sorry.core.cards import SORRY, count_of, starting_step, starts_a_pawn
from sorry.core.landing import counted, is_exposed, land, landing_obstacles, obstacles
from sorry.core.move import LAND, SPLIT, SWAP, pack, with_second
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.twins import is_plain_split, is_usual_order


def add_counts(board: Board, colour: int, card: int, count: int, moves: Cells, n: int) -> int:
    for index in range(4):
        pawn = first_pawn(colour) + index
        to = counted(board[pawn], count)
        legal = not obstacles(board, pawn, to)
        moves[n] = pack(LAND, card, pawn, to)
        n += legal
    return n


def add_start(rules: Options, board: Board, colour: int, card: int, moves: Cells, n: int) -> int:
    pawn, to = pawn_in_start(board, colour), starting_step(rules, card)
    clear = not landing_obstacles(board, first_pawn(colour), to)
    moves[n] = pack(LAND, card, pawn, to)
    return n + (starts_a_pawn(rules, card) & (pawn != NOBODY) & clear)


def add_sorries(board: Board, colour: int, moves: Cells, n: int) -> int:
    pawn = pawn_in_start(board, colour)
    if pawn != NOBODY:
        for offset in range(4, PAWNS):
            other = (first_pawn(colour) + offset) % PAWNS
            moves[n] = pack(LAND, SORRY, pawn, step_at(board, pawn, other))
            n += is_exposed(board, other)
    return n


def add_single_moves(rules: Options, board: Board, colour: int, card: int, moves: Cells, n: int) -> int:
    """Every way to play the card with one pawn of this colour, swaps aside."""
    n = add_start(rules, board, colour, card, moves, n)
    count = count_of(rules, card)
    if count:
        n = add_counts(board, colour, card, count, moves, n)
    if card == 10:
        n = add_counts(board, colour, card, -1, moves, n)
    elif card == SORRY:
        n = add_sorries(board, colour, moves, n)
    return n


def add_swaps(rules: Options, board: Board, moves: Cells, n: int) -> int:
    for index in range(side_size(rules)):
        pawn = side_pawn(board[TURN], index)
        if is_exposed(board, pawn):
            for offset in range(4, PAWNS):
                other = (first_pawn(colour_of(pawn)) + offset) % PAWNS
                moves[n] = with_second(pack(SWAP, 11, pawn, 0), other, 0)
                n += is_exposed(board, other)
    return n


def may_split(rules: Options, board: Board, first: int, to: int, second: int, then: int) -> bool:
    """The parts are played one after the other, and each must be legal at its moment."""
    if obstacles(board, first, to):
        return False
    between = copy_of(board)
    land(rules, between, first, to)
    return not obstacles(between, second, then)


def add_splits(rules: Options, board: Board, every_way: bool, moves: Cells, n: int) -> int:
    out, count = blank(8), 0
    for index in range(side_size(rules)):
        out[count] = side_pawn(board[TURN], index)
        count += is_out(board[out[count]])
    for i in range(count):
        for j in range(count):
            first, second = out[i], out[j]
            if first == second:
                continue
            for part in range(1, 7):
                to, then = board[first] + part, board[second] + 7 - part
                if not every_way and is_plain_split(rules, to, then):
                    legal = is_usual_order(board, first, to, second, then) & (
                        not obstacles(board, first, to) | obstacles(board, second, then)
                    )
                else:
                    legal = may_split(rules, board, first, to, second, then)
                moves[n] = with_second(pack(SPLIT, 7, first, to), second, then)
                n += legal
    return n


def add_binding_moves(rules: Options, board: Board, card: int, every_way: bool, moves: Cells, n: int) -> int:
    """The pawn moves that a player may not decline: all but the 11's swap."""
    for side in range(1 + rules.teams):
        colour = partner_of(board[TURN]) if side else board[TURN]
        n = add_single_moves(rules, board, colour, card, moves, n)
    if card == 7:
        n = add_splits(rules, board, every_way, moves, n)
    return n
