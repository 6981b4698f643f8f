"""Escorts, and the short cut to the plays of a card that moves a token."""

from typing import Final

from sorry.core.board import FIRE, HOME, NOBODY, PAWNS, Board, colour_of, first_pawn
from sorry.core.cards import (
    LONGEST_COUNT,
    moves_fire,
    moves_ice,
)
from sorry.core.landing import frozen_step
from sorry.core.move import PASS, add_move, pack, pawn_of, to_of, with_escort, with_token
from sorry.core.options import Options
from sorry.core.plays import add_single_moves
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.tokens import (
    may_be_escorted,
    may_take_fire,
    may_take_ice,
    move_token,
)
from sorry.core.turn import landing_of, move_pawns

ROOM: Final = PAWNS + 2


def add_escorts(rules: Options, board: Board, moves: Cells, first: int, n: int) -> int:
    """For each of `moves[first:n]` that takes the Fire pawn Home, add the pawns that may go with it."""
    fire, end = board[FIRE], n
    for index in range(first, end):
        if fire != NOBODY and landing_of(board, moves[index], fire) >= HOME:
            after = copy_of(board)
            move_pawns(rules, after, moves[index])
            for pawn in range(first_pawn(colour_of(fire)), first_pawn(colour_of(fire) + 1)):
                n = add_move(with_escort(moves[index], pawn), may_be_escorted(after, pawn), moves, n)
    return n


def add_token_plays_quickly(
    rules: Options, board: Board, out: Cells, size: int, card: int, moves: Cells, n: int
) -> tuple[int, bool]:
    """The same list as `legal.add_plays_with_tokens`, from one listing of the pawns' moves.

    Wherever Fire goes they are the same, but for escorts. Ice only bars landing on its pawn.
    """
    after, plain, takers = copy_of(board), blank(ROOM), blank(ROOM)
    move_token(rules, after, card, NOBODY)
    count, placings = (
        add_single_moves(rules, after, out, size, card, plain, 0),
        list_takers(rules, board, card, takers),
    )
    for placing in range(placings):
        token, begun = takers[placing], n
        move_token(rules, after, card, token)
        for index in range(count):
            is_barred = to_of(plain[index]) == frozen_step(after, pawn_of(plain[index]))
            n = add_move(with_token(plain[index], token), not is_barred, moves, n)
        if is_fire_near_home(after):
            n = add_escorts(rules, after, moves, begun, n)
        token_alone = (n == begun) & (moves_ice(rules, card) | (token != NOBODY))
        n = add_move(with_token(pack(PASS, card, NOBODY, 0), token), token_alone, moves, n)
    return n, moves_ice(rules, card) | (count > 0)


def list_takers(rules: Options, board: Board, card: int, takers: Cells) -> int:
    """Each placing of the card's token, in the order of `legal.add_plays_with_tokens`. Returns how many."""
    takers[0], size = NOBODY, int(moves_fire(rules, card))
    for pawn in range(PAWNS):
        takers[size] = pawn
        size += (
            may_take_ice(rules, board, pawn) if moves_ice(rules, card) else may_take_fire(rules, board, pawn)
        )
    takers[size] = NOBODY
    return max(size, 1)


def is_fire_near_home(board: Board) -> bool:
    return board[board[FIRE]] >= HOME - LONGEST_COUNT
