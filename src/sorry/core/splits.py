"""The split 7: the rule, the plain way to list the splits between two pawns, and its short cut."""

from typing import Final

from sorry.core.board import ENTRY, HOME, TRACK, Board, colour_of, is_out, step_at
from sorry.core.cards import SPLIT_CARD, most_parts
from sorry.core.landing import land, may_count
from sorry.core.move import NO_PARTS, add_move, lengthened, part_count, part_pawn, parts_in, with_part
from sorry.core.options import Options
from sorry.core.plays import MOST_OUT
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.slides import LONG_LENGTH, is_triangle

SEVEN: Final = SPLIT_CARD
LONGEST_PART: Final = SEVEN - 1 + LONG_LENGTH


def may_take_part(rules: Options, board: Board, moved: int, pawn: int, count: int) -> bool:
    """A pawn has one part at most, which must be legal at its moment. `moved` has a bit for each pawn."""
    is_ready = (moved >> pawn & 1 == 0) & is_out(board[pawn])
    return is_ready & may_count(rules, board, pawn, board[pawn] + count)


def is_legal_split(rules: Options, board: Board, split: int) -> bool:
    """The parts are played one after the other, each with its bumps and slide, and use the whole 7."""
    between, parts, moved, left = copy_of(board), parts_in(split), 0, SEVEN
    for part in range(parts):
        pawn, count = part_pawn(split, part), part_count(split, part)
        if not may_take_part(rules, between, moved, pawn, count):
            return False
        moved, left = moved | 1 << pawn, left - count
        if left:
            land(rules, between, pawn, between[pawn] + count)
    return left == 0 and 2 <= parts <= most_parts(rules)


def usual_form(rules: Options, board: Board, split: int) -> int:
    """With `exact:no`, it makes no difference which of the pawns that reach Home is given the steps to spare.

    So that one move has one code, they all go to the last such pawn. With none, the split stays as it is.
    """
    if rules.exact:
        return split
    needed, spare, last = NO_PARTS, SEVEN, -1
    for part in range(parts_in(split)):
        pawn = part_pawn(split, part)
        count = min(part_count(split, part), HOME - board[pawn])
        needed, spare = with_part(needed, part, pawn, count), spare - count
        last = part if board[pawn] + count == HOME else last
    return split if last < 0 else lengthened(needed, last, spare)


def pair(first: int, count: int, second: int) -> int:
    return with_part(with_part(NO_PARTS, 0, first, count), 1, second, SEVEN - count)


def add_pairs(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    """Every split between two of the pawns `out[:size]`, in each order that is legal."""
    for i in range(size):
        for j in range(size):
            if i != j:
                for count in range(1, SEVEN):
                    split = pair(out[i], count, out[j])
                    is_usual = rules.exact or split == usual_form(rules, board, split)
                    n = add_move(split, is_usual and is_legal_split(rules, board, split), moves, n)
    return n


def add_pairs_once(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    """The same list under any rules, less the second order of two parts that cannot affect each other."""
    alone = blank(MOST_OUT)
    for i in range(size):
        alone[i] = counts_open(rules, board, out[i])
    for i in range(size):
        for j in range(size):
            doubtful = counts_that_meet(rules, board, out[i], out[j]) if i != j else 0
            if doubtful or i < j:
                for count in range(1, SEVEN):
                    split = pair(out[i], count, out[j])
                    legal = (i < j) & (alone[i] >> count & alone[j] >> SEVEN - count & 1 == 1)
                    if doubtful >> count & 1:
                        legal = alone[i] >> count & 1 == 1 and is_legal_split(rules, board, split)
                    n = add_move(split, legal, moves, n)
    return n


def counts_that_meet(rules: Options, board: Board, first: int, second: int) -> int:
    """A bit for each first count with which a pawn lands where the other was or will be, or slides."""
    step, other, alike = board[first], board[second], colour_of(first) == colour_of(second)
    around = (step_at(board, first, second) - step + TRACK + TRACK // 2) % TRACK - TRACK // 2
    ahead, counts = other - step if alike else around, 0
    if abs(ahead) <= LONGEST_PART:
        for count in range(1, SEVEN):
            to, then = step + count, other + SEVEN - count
            # Two colours meet only on the track.
            meet = (
                (count == ahead) & (alike | (to <= ENTRY) & (other <= ENTRY))
                | (count - SEVEN == ahead) & (alike | (then <= ENTRY) & (step <= ENTRY))
                | (2 * count - SEVEN == ahead) & (alike | (to <= ENTRY) & (then <= ENTRY))
            )
            slide = is_triangle(rules, to) | is_triangle(rules, then)
            counts |= (meet | slide) << count
    return counts


def add_pairs_quickly(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    """The same results for one colour and no tokens, with little playing out.

    Unless a slide lets one pawn sweep the other away, it is enough to list the order in which the leading
    pawn goes first and stays ahead. That is legal if each pawn could take its count alone. If the other
    pawn ends on the leader's square, the result is that of a whole 7, which is listed already.
    """
    alone = blank(MOST_OUT)
    for i in range(size):
        alone[i] = counts_open(rules, board, out[i])
    for i in range(size):
        for j in range(size):
            first, second = out[i], out[j]
            step, other = board[first], board[second]
            doubtful = counts_with_a_slide(rules, step, other) if i != j else 0
            if doubtful or step > other:
                for count in range(1, SEVEN):
                    split, to, then = pair(first, count, second), step + count, other + SEVEN - count
                    leads = (step > other) & ((to > then) | (to >= HOME))
                    legal = leads & (alone[i] >> count & alone[j] >> SEVEN - count & 1 == 1)
                    if doubtful >> count & 1:
                        legal = alone[i] >> count & 1 == 1 and is_legal_split(rules, board, split)
                    n = add_move(split, legal, moves, n)
    return n


def counts_open(rules: Options, board: Board, pawn: int) -> int:
    """A bit for each count below 7 that the pawn could take now."""
    counts = 0
    for count in range(1, SEVEN):
        counts |= may_count(rules, board, pawn, board[pawn] + count) << count
    return counts


def counts_with_a_slide(rules: Options, step: int, other: int) -> int:
    """A bit for each first count with which one of two pawns slides, if they are near enough to meet."""
    counts = 0
    if abs(step - other) <= LONGEST_PART:
        for count in range(1, SEVEN):
            counts |= (is_triangle(rules, step + count) | is_triangle(rules, other + SEVEN - count)) << count
    return counts
