"""The legal moves of a turn: token, pawns and escort together, passes, discards and the jump."""

from sorry.core.board import FIRE, HOME, NOBODY, PAWNS, Board, colour_of, first_pawn
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.move import (
    DISCARD,
    DRAW,
    JUMP,
    PASS,
    pack,
    second_to_of,
    to_of,
    with_escort,
    with_token,
)
from sorry.core.options import Options
from sorry.core.plays import MOST_OUT, add_binding_moves, add_swaps, list_pawns_out
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.tokens import (
    FIRE_CARD,
    ICE_CARD,
    may_be_escorted,
    may_jump,
    may_take_fire,
    may_take_ice,
    move_token,
    next_corner,
)
from sorry.core.turn import move_pawns
from sorry.core.twins import drop_twins


def add_escorts(rules: Options, board: Board, moves: Cells, first: int, n: int) -> int:
    """For each of `moves[first:n]` that takes the Fire pawn Home, add the pawns that may go with it."""
    fire, end = board[FIRE], n
    for index in range(first, end):
        move = moves[index]
        if fire != NOBODY and HOME in (to_of(move), second_to_of(move)):
            after = copy_of(board)
            move_pawns(rules, after, move)
            for pawn in range(first_pawn(colour_of(fire)), first_pawn(colour_of(fire) + 1)):
                if after[fire] == HOME and may_be_escorted(after, pawn):
                    moves[n] = with_escort(move, pawn)
                    n += 1
    return n


def add_token_plays(
    rules: Options, board: Board, card: int, token: int, every_way: bool, moves: Cells, n: int
) -> int:
    """The binding moves that follow one placing of the card's token, or that placing alone."""
    after, out, first = copy_of(board), blank(MOST_OUT), n
    move_token(after, card, token)
    n = add_binding_moves(rules, after, out, list_pawns_out(rules, after, out), card, every_way, moves, n)
    n = add_escorts(rules, after, moves, first, n)
    if n == first and (card == ICE_CARD or token != NOBODY):
        moves[n] = pack(PASS, card, NOBODY, 0)
        n += 1
    for index in range(first, n):
        moves[index] = with_token(moves[index], token)
    return n


def add_plays_with_tokens(
    rules: Options, board: Board, card: int, every_way: bool, moves: Cells, n: int
) -> tuple[int, bool]:
    first = n
    if card == ICE_CARD:
        for pawn in range(PAWNS + 1):
            # NOBODY comes last: Ice goes to the middle only if no pawn can take it.
            if may_take_ice(rules, board, pawn) or (pawn == NOBODY and n == first):
                n = add_token_plays(rules, board, card, pawn, every_way, moves, n)
        return n, True
    n = add_token_plays(rules, board, card, NOBODY, every_way, moves, n)
    binding = n > first
    if card == FIRE_CARD:
        for pawn in range(PAWNS):
            if may_take_fire(rules, board, pawn):
                n = add_token_plays(rules, board, card, pawn, every_way, moves, n)
    return n, binding


def add_plays(
    rules: Options, board: Board, out: Cells, size: int, card: int, every_way: bool, moves: Cells, n: int
) -> tuple[int, bool]:
    """Add the card's plays. Also says whether it has one that rules out a pass or a discard."""
    first = n
    if rules.tokens:
        n, binding = add_plays_with_tokens(rules, board, card, every_way, moves, n)
    else:
        n = add_binding_moves(rules, board, out, size, card, every_way, moves, n)
        binding = n > first
    if card == 11:
        n = add_swaps(rules, board, out, size, moves, n)
    if not every_way:
        n = drop_twins(rules, board, card, moves, first, n)
    return n, binding


def add_jump(rules: Options, board: Board, moves: Cells, n: int) -> int:
    if may_jump(rules, board):
        moves[n] = pack(JUMP, NO_CARD, board[FIRE], next_corner(board[board[FIRE]]))
        n += 1
    return n


def moves_before_drawing(rules: Options, board: Board, moves: Cells) -> int:
    moves[0] = pack(DRAW, NO_CARD, NOBODY, 0)
    return add_jump(rules, board, moves, 1)


def moves_with_card(rules: Options, board: Board, card: int, every_way: bool, moves: Cells) -> int:
    """Fill `moves` and return how many: one for each result or, with `every_way`, its twins too."""
    out = blank(MOST_OUT)
    n, binding = add_plays(rules, board, out, list_pawns_out(rules, board, out), card, every_way, moves, 0)
    moves[n] = pack(PASS, card, NOBODY, 0)
    return n + (not binding)


def moves_with_hand(rules: Options, board: Board, hand: Cells, every_way: bool, moves: Cells) -> int:
    """The same for a points game. A slot with NO_CARD is passed over."""
    cards, kinds, seen = blank(HAND_SIZE), 0, 1 << NO_CARD
    for slot in range(HAND_SIZE):
        cards[kinds] = hand[slot]
        kinds += not seen >> hand[slot] & 1
        seen |= 1 << hand[slot]
    out, n, must_play = blank(MOST_OUT), 0, False
    size = list_pawns_out(rules, board, out)
    for index in range(kinds):
        n, binding = add_plays(rules, board, out, size, cards[index], every_way, moves, n)
        must_play |= binding
    if not must_play:
        for index in range(kinds):
            moves[n] = pack(DISCARD, cards[index], NOBODY, 0)
            n += 1
    return add_jump(rules, board, moves, n)
