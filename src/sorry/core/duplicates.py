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
    NOBODY,
    START,
    TRACK,
    Board,
    colour_of,
    first_pawn,
    is_out,
    partner_of,
    pawns_on,
    same_side,
    square_of,
    step_at,
    steps_in_order,
)
from sorry.core.cards import (
    BACK_CARD,
    BACK_ONE_CARD,
    FIRE_CARD,
    SPLIT_CARD,
    SWAP_CARD,
    moves_fire,
    splits,
    swaps,
)
from sorry.core.landing import slide_end
from sorry.core.move import (
    LAND,
    MAX_MOVES,
    NO_PARTS,
    SPLIT,
    SWAP,
    add_move,
    card_of,
    escort_of,
    kind_of,
    other_of,
    part_count,
    part_pawn,
    pawn_of,
    to_of,
)
from sorry.core.options import SPLIT_TWO, Options
from sorry.core.scratch import Cells, blank, copy_of, has_pawn_on
from sorry.core.slides import ALL_TRIANGLES, LONG_LENGTH, is_among, is_triangle
from sorry.core.turn import play


def has_short_cuts(rules: Options) -> bool:
    """Whether `add_pairs_quickly` serves, which leaves out all duplicates but those of a slide."""
    return (not rules.teams) & (not rules.tokens) & (rules.split == SPLIT_TWO)


def has_duplicates(rules: Options, card: int) -> bool:
    goes_back = 1 << BACK_CARD | rules.teams << BACK_ONE_CARD
    return (goes_back | 1 << SPLIT_CARD | 1 << SWAP_CARD | rules.tokens << FIRE_CARD) >> card & 1 == 1


def may_have_duplicate(rules: Options, board: Board, move: int) -> bool:
    """For a card that `has_duplicates`."""
    card, pawn = card_of(move), pawn_of(move)
    if swaps(card):
        # Only if the other pawn of a swap could slide, be swept away by this one's slide, or do the swapping.
        step, other = board[pawn], other_of(move)
        gap = step - step_at(board, pawn, other)
        is_partners = (kind_of(move) == SWAP) & same_side(rules, colour_of(pawn), colour_of(other))
        return (
            is_among(ALL_TRIANGLES, step)
            | ((gap >= 0) & (gap <= LONG_LENGTH))
            | (gap <= LONG_LENGTH - TRACK)
            | is_partners
        )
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


def result_key(after: Board, card: int) -> tuple[int, int]:
    return half_key(after, 0, FIRE) << 2 | card & 3, half_key(after, 2, ICE) << 2 | card >> 2


def is_suspect(rules: Options, board: Board, move: int) -> bool:
    is_play = kind_of(move) >= LAND
    return is_play & has_duplicates(rules, card_of(move)) and may_have_duplicate(rules, board, move)


def keep_first_duplicates(
    rules: Options, board: Board, moves: Cells, n: int, suspects: Cells, size: int
) -> int:
    """`suspects[:size]` are places in `moves[:n]`, in order."""
    lefts, rights, results = blank(MAX_MOVES), blank(MAX_MOVES), 0
    for index in range(size):
        after, move, is_repeat = copy_of(board), moves[suspects[index]], False
        play(rules, after, move)
        left, right = result_key(after, card_of(move))
        for earlier in range(results):
            is_repeat |= (lefts[earlier] == left) & (rights[earlier] == right)
        lefts[results], rights[results] = left, right
        results += not is_repeat
        moves[suspects[index]] = NO_PARTS if is_repeat else move
    kept = 0
    for index in range(n):
        kept = add_move(moves[index], moves[index] != NO_PARTS, moves, kept)
    return kept


def drop_duplicates(rules: Options, board: Board, moves: Cells, n: int) -> int:
    """Thin out `moves[:n]`, and return how many are left."""
    if n < 2 or not (rules.points or has_duplicates(rules, card_of(moves[0]))):
        return n
    suspects, size = blank(MAX_MOVES), 0
    for index in range(n):
        suspects[size] = index
        size += is_suspect(rules, board, moves[index])
    return n if size < 2 else keep_first_duplicates(rules, board, moves, n, suspects, size)


def may_lead_to(rules: Options, board: Board, move: int, after: Board) -> bool:
    """A split's first pawn stays where its part takes it, unless it is bumped or escorted."""
    if kind_of(move) != SPLIT or escort_of(move) != NOBODY:
        return True
    pawn, colour = pawn_of(move), colour_of(pawn_of(move))
    end = min(slide_end(rules, board, pawn, board[pawn] + part_count(move, 0)), HOME)
    return has_pawn_on(after, colour, end) | (pawns_on(after, colour, START) > pawns_on(board, colour, START))


def repeats_earlier(rules: Options, board: Board, moves: Cells, index: int) -> bool:
    after, card = copy_of(board), card_of(moves[index])
    play(rules, after, moves[index])
    for earlier in range(index):
        move = moves[earlier]
        if (
            card_of(move) == card
            and may_lead_to(rules, board, move, after)
            and is_suspect(rules, board, move)
        ):
            other = copy_of(board)
            play(rules, other, move)
            if result_key(other, card) == result_key(after, card):
                return True
    return False


def is_duplicate(rules: Options, board: Board, moves: Cells, index: int) -> bool:
    """Whether `drop_duplicates` would drop this one move, which is much quicker to find."""
    return is_suspect(rules, board, moves[index]) and repeats_earlier(rules, board, moves, index)
