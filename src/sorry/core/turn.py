"""Carrying out a legal move: token, pawns, escort, and then who wins or plays next."""

from sorry.core.board import (
    COLOURS,
    HOME,
    JUMPED,
    NOBODY,
    TURN,
    WINNER,
    Board,
    is_seated,
    partner_of,
    pawns_home,
)
from sorry.core.cards import draws_again
from sorry.core.landing import land, swap
from sorry.core.move import (
    DISCARD,
    DRAW,
    JUMP,
    LAND,
    SPLIT,
    SWAP,
    card_of,
    escort_of,
    kind_of,
    pawn_of,
    second_pawn_of,
    second_to_of,
    to_of,
    token_of,
)
from sorry.core.options import Options
from sorry.core.tokens import move_token


def has_won(rules: Options, board: Board, colour: int) -> bool:
    if pawns_home(board, colour) < rules.pawns:
        return False
    return not rules.teams or pawns_home(board, partner_of(colour)) == rules.pawns


def next_colour(board: Board, colour: int) -> int:
    colour = (colour + 1) % COLOURS
    while not is_seated(board, colour):
        colour = (colour + 1) % COLOURS
    return colour


def move_pawns(rules: Options, board: Board, move: int) -> None:
    kind = kind_of(move)
    if kind == SWAP:
        swap(rules, board, pawn_of(move), second_pawn_of(move))
    elif kind in (LAND, SPLIT, JUMP):
        land(rules, board, pawn_of(move), to_of(move))
        if kind == SPLIT:
            land(rules, board, second_pawn_of(move), second_to_of(move))


def play(rules: Options, board: Board, move: int) -> None:
    kind, card, colour = kind_of(move), card_of(move), board[TURN]
    if kind == DRAW:
        return
    if rules.tokens and kind != DISCARD:
        move_token(board, card, token_of(move))
    move_pawns(rules, board, move)
    if escort_of(move) != NOBODY:
        board[escort_of(move)] = HOME
    board[JUMPED] = int(kind == JUMP)
    if has_won(rules, board, colour):
        board[WINNER] = colour
    else:
        stays = (kind == JUMP) | (draws_again(rules, card) & (kind != DISCARD))
        following = next_colour(board, colour)
        board[TURN] = colour if stays else following
