"""Finding one legal way to finish a split, among any number of pawns.

A *wish* gives some pawns a count each, by pawn number, and leaves the others at 0 to take what is left.
"""

from typing import Final

from sorry.core.board import PAWNS, START, Board
from sorry.core.cards import most_parts
from sorry.core.landing import OWN_PAWN, obstacles
from sorry.core.move import first_parts, part_count, part_pawn, parts_in, with_part
from sorry.core.options import Options
from sorry.core.plays import MOST_OUT
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.splits import SEVEN, may_take_part
from sorry.core.turn import play_parts

NO_SPLIT: Final = 0
NO_TRY: Final = -1
DEPTHS: Final = SEVEN + 1
CAREFUL_PARTS: Final = 24


def clear_wish(wish: Cells) -> None:
    for pawn in range(PAWNS):
        wish[pawn] = 0


def finish_split(
    rules: Options, board: Board, out: Cells, size: int, begun: int, wish: Cells, careful: bool
) -> int:
    """A split among `out[:size]` that goes on from the legal parts `begun` and grants the wish, or NO_SPLIT.

    It tries every order if it must. A `careful` search bumps none of these pawns, and gives up early.
    """
    split, first, played = begun, parts_in(begun), 0
    tries, part = blank(DEPTHS), first  # For each part, the next try to make.
    tries[part] = 0
    while part >= first and not (careful and played > CAREFUL_PARTS):
        between, moved, left = copy_of(board), 0, SEVEN
        play_parts(rules, between, split)
        for earlier in range(part):
            moved, left = moved | 1 << part_pawn(split, earlier), left - part_count(split, earlier)
        found = NO_TRY
        if not (careful and any_bumped(between, out, size)):
            if left == 0:
                return split
            is_last = part + 1 == most_parts(rules)
            found = next_try(rules, between, out, size, wish, moved, left, is_last, tries[part])
        if found == NO_TRY:
            part -= 1
            split = first_parts(split, part)
        else:
            pawn = out[found % MOST_OUT]
            split = with_part(split, part, pawn, wish[pawn] or SEVEN - found // MOST_OUT)
            tries[part], tries[part + 1] = found + 1, 0
            part, played = part + 1, played + 1
    return NO_SPLIT


def any_bumped(board: Board, out: Cells, size: int) -> bool:
    bumped = False
    for index in range(size):
        bumped |= board[out[index]] == START
    return bumped


def next_try(
    rules: Options,
    board: Board,
    out: Cells,
    size: int,
    wish: Cells,
    moved: int,
    left: int,
    is_last: bool,
    start: int,
) -> int:
    """The first try from `start` that is a legal part. Each round of MOST_OUT tries gives every pawn one.

    The wished counts come first. Then the other pawns try 6, 5 and so on, to keep the parts few.
    """
    spare = left
    for index in range(size):
        pawn = out[index]
        if wish[pawn] and not moved >> pawn & 1:
            spare -= wish[pawn]
            # Only a pawn of its own colour can yet get out of a wished part's way.
            if obstacles(rules, board, pawn, board[pawn] + wish[pawn]) & ~OWN_PAWN:
                return NO_TRY
    for index in range(start, size if spare >= 0 else 0):
        pawn, count = out[index], wish[out[index]]
        if count and (count == left or not is_last) and may_take_part(rules, board, moved, pawn, count):
            return index
    for count in range(min(spare, SEVEN - max(start // MOST_OUT, 1)), left - 1 if is_last else 0, -1):
        round_ = (SEVEN - count) * MOST_OUT
        for index in range(max(start - round_, 0), size):
            if not wish[out[index]] and may_take_part(rules, board, moved, out[index], count):
                return round_ + index
    return NO_TRY
