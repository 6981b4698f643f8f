"""Duplicates are two ways to play one card that leave the same position. A list of moves keeps the first.

Comparing positions finds them all, but is slow, so only the suspects are compared. The tests check this short
cut against the slow way. Only a 4, a 7, an 11, a team's 10 or a 2 that moves Fire has duplicates, and only
where a slide is involved, pawns of one side can change places or bump each other, or Fire may be released.
With `exact:no` every 7 is a suspect, since several counts take a pawn Home.
"""

from sorry.core.board import (
    ABSENT,
    FIRE,
    HOME,
    ICE,
    TRACK,
    Board,
    colour_of,
    first_pawn,
    is_out,
    partner_of,
    same_side,
    square_of,
    step_at,
    steps_in_order,
)
from sorry.core.cards import BACK_CARD, BACK_ONE_CARD, SPLIT_CARD, moves_fire, splits, swaps
from sorry.core.move import (
    LAND,
    MAX_MOVES,
    SPLIT,
    SWAP,
    card_of,
    kind_of,
    other_of,
    part_count,
    part_pawn,
    pawn_of,
    to_of,
)
from sorry.core.options import SPLIT_TWO, Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.slides import ALL_TRIANGLES, LONG_LENGTH, is_among, is_triangle
from sorry.core.turn import play


def has_short_cuts(rules: Options) -> bool:
    """Whether `add_pairs_quickly` serves, which leaves out all duplicates but those of a slide."""
    return (not rules.teams) & (not rules.tokens) & (rules.split == SPLIT_TWO)


def may_have_duplicate(rules: Options, board: Board, move: int) -> bool:
    card, pawn = card_of(move), pawn_of(move)
    if swaps(card):
        # Only if the other pawn of a swap could slide, be swept away by this one's slide, or do the swapping.
        step, other = board[pawn], other_of(move)
        gap = (step - step_at(board, pawn, other) + TRACK) % TRACK
        is_partners = (kind_of(move) == SWAP) & same_side(rules, colour_of(pawn), colour_of(other))
        return is_among(ALL_TRIANGLES, step) | (gap <= LONG_LENGTH) | is_partners
    if not rules.exact and splits(card):
        return True
    if kind_of(move) == SPLIT:
        slides = part_slides(rules, board, move, 0) | part_slides(rules, board, move, 1)
    else:
        slides = is_triangle(rules, to_of(move))
    return slides if has_short_cuts(rules) else slides or is_tangled(rules, board, move)


def is_tangled(rules: Options, board: Board, move: int) -> bool:
    """The further suspects, in teams, with tokens or with long splits."""
    card, pawn, to = card_of(move), pawn_of(move), to_of(move)
    if moves_fire(rules, card):
        return kind_of(move) == LAND and (to >= HOME or lands_on_partner(rules, board, pawn, to))
    if not splits(card):
        return False
    if rules.split != SPLIT_TWO or board[board[FIRE]] >= HOME - SPLIT_CARD or has_neighbour(board, pawn):
        return True
    if kind_of(move) != SPLIT:
        return lands_on_partner(rules, board, pawn, to)
    other = part_pawn(move, 1)
    to, then = board[pawn] + part_count(move, 0), board[other] + part_count(move, 1)
    return (
        has_neighbour(board, other)
        | lands_on_partner(rules, board, pawn, to)
        | lands_on_partner(rules, board, other, then)
        | (square_of(colour_of(pawn), to) == square_of(colour_of(other), then))
    )


def lands_on_partner(rules: Options, board: Board, pawn: int, to: int) -> bool:
    found = False
    if rules.teams:
        for index in range(4):
            found |= step_at(board, pawn, first_pawn(partner_of(colour_of(pawn))) + index) == to
    return found


def has_neighbour(board: Board, pawn: int) -> bool:
    """Whether another pawn of its colour is near enough to change places with it in a split."""
    near = 0
    for index in range(4):
        step = board[first_pawn(colour_of(pawn)) + index]
        near += is_out(step) & (abs(step - board[pawn]) < SPLIT_CARD)
    return near > 1


def part_slides(rules: Options, board: Board, split: int, part: int) -> bool:
    return is_triangle(rules, board[part_pawn(split, part)] + part_count(split, part))


def colour_key(board: Board, colour: int) -> int:
    """One number for a colour's steps."""
    (a, b, c, d), base = steps_in_order(board, colour), ABSENT + 1
    return ((a * base + b) * base + c) * base + d


def half_key(board: Board, colour: int, token: int) -> int:
    """One number for two colours and a token."""
    holder = colour_of(board[token]) << 7 | board[board[token]]
    return holder << 50 | colour_key(board, colour) << 25 | colour_key(board, colour + 1)


def keep_first_duplicates(rules: Options, board: Board, moves: Cells, first: int, n: int) -> int:
    lefts, rights = blank(MAX_MOVES), blank(MAX_MOVES)
    results, kept = 0, first
    for index in range(first, n):
        move, is_duplicate = moves[index], False
        if may_have_duplicate(rules, board, move):
            after = copy_of(board)
            play(rules, after, move)
            left, right = half_key(after, 0, FIRE), half_key(after, 2, ICE)
            for earlier in range(results):
                is_duplicate |= (lefts[earlier] == left) & (rights[earlier] == right)
            lefts[results], rights[results] = left, right
            results += not is_duplicate
        moves[kept] = move
        kept += not is_duplicate
    return kept


def drop_duplicates(rules: Options, board: Board, card: int, moves: Cells, first: int, n: int) -> int:
    """Thin out one card's moves, `moves[first:n]`, and return the new end."""
    goes_back = (card == BACK_CARD) | (card == BACK_ONE_CARD) & rules.teams
    has_duplicates = goes_back | splits(card) | swaps(card) | moves_fire(rules, card)
    if (n - first < 2) | (not has_duplicates):
        return n
    suspects = 0
    for index in range(first, n):
        suspects += may_have_duplicate(rules, board, moves[index])
    return n if suspects < 2 else keep_first_duplicates(rules, board, moves, first, n)
