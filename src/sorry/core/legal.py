"""The legal moves of a turn: token, pawns and escort together, passes, discards and the jump.

Of the splits among three pawns or more, these lists have only the shortlist of `long_splits`.
"""

from sorry.core.board import FIRE, NOBODY, PAWNS, Board
from sorry.core.cards import (
    CARD_LIMIT,
    HAND_SIZE,
    NO_CARD,
    moves_fire,
    moves_ice,
    splits,
    swaps,
)
from sorry.core.duplicates import drop_duplicates, has_short_cuts
from sorry.core.long_splits import add_long_splits
from sorry.core.move import DISCARD, DRAW, JUMP, PASS, add_move, pack, with_token
from sorry.core.options import SPLIT_ANY, Options
from sorry.core.plays import MOST_OUT, add_single_moves, add_swaps, list_pawns_out
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.splits import add_pairs, add_pairs_once, add_pairs_quickly
from sorry.core.token_plays import add_escorts, add_token_plays_quickly, is_fire_near_home
from sorry.core.tokens import (
    may_jump,
    may_take_fire,
    may_take_ice,
    move_token,
    next_corner,
)


def add_splits(
    rules: Options, board: Board, out: Cells, size: int, every_way: bool, moves: Cells, n: int
) -> int:
    if every_way:
        n = add_pairs(rules, board, out, size, moves, n)
    elif has_short_cuts(rules):
        n = add_pairs_quickly(rules, board, out, size, moves, n)
    else:
        n = add_pairs_once(rules, board, out, size, moves, n)
    return add_long_splits(rules, board, out, size, moves, n) if rules.split == SPLIT_ANY and size > 2 else n


def add_binding_moves(
    rules: Options, board: Board, out: Cells, size: int, card: int, every_way: bool, moves: Cells, n: int
) -> int:
    """The pawn moves that a player may not decline: all but the 11's swap."""
    n = add_single_moves(rules, board, out, size, card, moves, n)
    return add_splits(rules, board, out, size, every_way, moves, n) if splits(card) and size > 1 else n


def add_token_plays(
    rules: Options, board: Board, card: int, token: int, every_way: bool, moves: Cells, n: int
) -> int:
    """The binding moves that follow one placing of the card's token, or that placing alone."""
    after, out, first = copy_of(board), blank(MOST_OUT), n
    move_token(rules, after, card, token)
    n = add_binding_moves(rules, after, out, list_pawns_out(rules, after, out), card, every_way, moves, n)
    n = add_escorts(rules, after, moves, first, n)
    token_alone = n == first and (moves_ice(rules, card) or token != NOBODY)
    n = add_move(pack(PASS, card, NOBODY, 0), token_alone, moves, n)
    for index in range(first, n):
        moves[index] = with_token(moves[index], token)
    return n


def add_plays_with_tokens(
    rules: Options, board: Board, card: int, every_way: bool, moves: Cells, n: int
) -> tuple[int, bool]:
    first = n
    if moves_ice(rules, card):
        for pawn in range(PAWNS + 1):
            # NOBODY comes last: Ice goes to the middle only if no pawn can take it.
            if may_take_ice(rules, board, pawn) or (pawn == NOBODY and n == first):
                n = add_token_plays(rules, board, card, pawn, every_way, moves, n)
        return n, True
    n = add_token_plays(rules, board, card, NOBODY, every_way, moves, n)
    binding = n > first
    if moves_fire(rules, card):
        for pawn in range(PAWNS):
            if may_take_fire(rules, board, pawn):
                n = add_token_plays(rules, board, card, pawn, every_way, moves, n)
    return n, binding


def add_plays(
    rules: Options, board: Board, out: Cells, size: int, card: int, every_way: bool, moves: Cells, n: int
) -> tuple[int, bool]:
    """Add the card's plays. Also says whether it has one that rules out a pass or a discard."""
    first = n
    if rules.tokens and every_way:
        n, binding = add_plays_with_tokens(rules, board, card, every_way, moves, n)
    elif rules.tokens and moves_ice(rules, card) | moves_fire(rules, card):
        n, binding = add_token_plays_quickly(rules, board, out, size, card, moves, n)
    else:
        n = add_binding_moves(rules, board, out, size, card, every_way, moves, n)
        if rules.tokens and is_fire_near_home(board):
            n = add_escorts(rules, board, moves, first, n)
        binding = n > first
    if swaps(card) and size:
        n = add_swaps(rules, board, out, size, moves, n)
    return n, binding


def add_jump(rules: Options, board: Board, moves: Cells, n: int) -> int:
    if may_jump(rules, board):
        n = add_move(pack(JUMP, NO_CARD, board[FIRE], next_corner(board[board[FIRE]])), True, moves, n)
    return n


def moves_before_drawing(rules: Options, board: Board, moves: Cells) -> int:
    moves[0] = pack(DRAW, NO_CARD, NOBODY, 0)
    return add_jump(rules, board, moves, 1)


def ways_with_card(rules: Options, board: Board, card: int, every_way: bool, moves: Cells) -> int:
    """Fill `moves` and return how many. Without `every_way`, the short cuts leave out most duplicates."""
    out = blank(MOST_OUT)
    n, binding = add_plays(rules, board, out, list_pawns_out(rules, board, out), card, every_way, moves, 0)
    may_pass = not binding
    return add_move(pack(PASS, card, NOBODY, 0), may_pass, moves, n)


def list_kinds(hand: Cells, cards: Cells) -> int:
    """List each card of a hand once, in rising order, passing over NO_CARD. Returns how many."""
    kinds = held = 0
    for slot in range(HAND_SIZE):
        held |= 1 << hand[slot]
    for card in range(NO_CARD + 1, CARD_LIMIT):
        cards[kinds] = card
        kinds += held >> card & 1
    return kinds


def ways_with_hand(rules: Options, board: Board, hand: Cells, every_way: bool, moves: Cells) -> int:
    """The same as `ways_with_card`, for a points game."""
    cards, out, n, must_play = blank(CARD_LIMIT), blank(MOST_OUT), 0, False
    kinds, size = list_kinds(hand, cards), list_pawns_out(rules, board, out)
    for index in range(kinds):
        n, binding = add_plays(rules, board, out, size, cards[index], every_way, moves, n)
        must_play |= binding
    if not must_play:
        for index in range(kinds):
            n = add_move(pack(DISCARD, cards[index], NOBODY, 0), True, moves, n)
    return add_jump(rules, board, moves, n)


def moves_with_card(rules: Options, board: Board, card: int, every_way: bool, moves: Cells) -> int:
    """Fill `moves` and return how many: one for each result or, with `every_way`, its duplicates too."""
    n = ways_with_card(rules, board, card, every_way, moves)
    return n if every_way else drop_duplicates(rules, board, moves, n)


def moves_with_hand(rules: Options, board: Board, hand: Cells, every_way: bool, moves: Cells) -> int:
    n = ways_with_hand(rules, board, hand, every_way, moves)
    return n if every_way else drop_duplicates(rules, board, moves, n)
