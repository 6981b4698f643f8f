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
    other_of,
    part_count,
    part_pawn,
    parts_in,
    pawn_of,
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


def landing_of(board: Board, move: int, pawn: int) -> int:
    """The step to which a count or a split takes the pawn, before any slide. Its own if it has no part."""
    if kind_of(move) != SPLIT:
        return to_of(move) if kind_of(move) == LAND and pawn_of(move) == pawn else board[pawn]
    to = board[pawn]
    for part in range(parts_in(move)):
        to += part_count(move, part) if part_pawn(move, part) == pawn else 0
    return to


def play_parts(rules: Options, board: Board, split: int) -> None:
    for part in range(parts_in(split)):
        pawn = part_pawn(split, part)
        land(rules, board, pawn, board[pawn] + part_count(split, part))


def move_pawns(rules: Options, board: Board, move: int) -> None:
    kind = kind_of(move)
    if kind in (LAND, JUMP):
        land(rules, board, pawn_of(move), to_of(move))
    elif kind == SPLIT:
        play_parts(rules, board, move)
    elif kind == SWAP:
        swap(rules, board, pawn_of(move), other_of(move))


def play(rules: Options, board: Board, move: int) -> None:
    kind, card, colour = kind_of(move), card_of(move), board[TURN]
    if kind == DRAW:
        return
    if rules.tokens and kind != DISCARD:
        move_token(rules, board, card, token_of(move))
    move_pawns(rules, board, move)
    if rules.tokens and escort_of(move) != NOBODY:
        board[escort_of(move)] = HOME
    board[JUMPED] = int(kind == JUMP)
    may_win = (kind == SPLIT) | (board[pawn_of(move)] == HOME)
    if may_win and has_won(rules, board, colour):
        board[WINNER] = colour
    else:
        stays = (kind == JUMP) | (draws_again(rules, card) & (kind != DISCARD))
        following = next_colour(board, colour)
        board[TURN] = colour if stays else following
