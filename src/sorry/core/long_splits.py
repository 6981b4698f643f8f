"""A shortlist of the splits among three pawns or more, of which eight pawns can have over 3,000.

A part is *telling* if it takes a pawn Home, bumps an opponent, slides, or just enters the Safety Zone. That
does not depend on the other parts. So each set of telling parts is a wish, and one split that grants it
stands for all that do. The shortlist, with the splits between two pawns, always has:

- a split, if there is any;
- one that takes the most pawns Home, with any escort, and so one that wins if any does;
- one that bumps the most opposing pawns.

It also has the first few other wishes of two parts or more that can be granted without a bump of one's own.
"""

from typing import Final

from sorry.core.board import ENTRY, FIRE, HOME, PAWNS, START, TURN, Board, colour_of, same_side
from sorry.core.landing import OWN_PAWN, land, obstacles
from sorry.core.move import NO_PARTS, add_move, parts_in
from sorry.core.options import Options
from sorry.core.plays import MOST_OUT
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.split_search import NO_SPLIT, clear_wish, finish_split
from sorry.core.splits import SEVEN, usual_form
from sorry.core.tokens import may_be_escorted

OTHER_WISHES: Final = 16
# Each split beyond those beats the record of pawns Home, 0 to 8, or of bumps, 1 to 8.
MOST_LONG_SPLITS: Final = OTHER_WISHES + 2 * MOST_OUT + 1
EFFECTS: Final = PAWNS * SEVEN
TELLING: Final = 1 << PAWNS  # An effect has this bit, and one for each opposing pawn that is bumped.


def add_long_splits(rules: Options, board: Board, out: Cells, size: int, moves: Cells, n: int) -> int:
    pawns, effects, wish = blank(MOST_OUT), blank(EFFECTS), blank(PAWNS)
    leaders_first(board, out, size, pawns)
    for index in range(size):
        for count in range(1, SEVEN):
            effects[pawns[index] * SEVEN + count] = effect_of(rules, board, pawns[index], count)
    clear_wish(wish)
    most_home, most_bumped, others, more = -1, 0, 0, True
    while more:
        parts, home, bumped = worth_of(board, pawns, size, effects, wish)
        is_record, split = home > most_home or bumped > most_bumped, NO_SPLIT
        if is_record or (parts > 1 and others < OTHER_WISHES):
            others += not is_record
            split = finish_split(rules, board, pawns, size, NO_PARTS, wish, True)
        if is_record and split == NO_SPLIT:
            split = finish_split(rules, board, pawns, size, NO_PARTS, wish, False)
        if split != NO_SPLIT:
            most_home, most_bumped = max(most_home, home), max(most_bumped, bumped)
            n = add_move(usual_form(rules, board, split), parts_in(split) > 2, moves, n)
        more = next_wish(pawns, size, effects, wish)
    return n


def leaders_first(board: Board, out: Cells, size: int, pawns: Cells) -> None:
    """Sort the pawns by their steps, so that the shortlist does not depend on how they are numbered."""
    for index in range(size):
        place = index
        while place and board[pawns[place - 1]] < board[out[index]]:
            pawns[place] = pawns[place - 1]
            place -= 1
        pawns[place] = out[index]


def effect_of(rules: Options, board: Board, pawn: int, count: int) -> int:
    """0 unless the part is telling."""
    to = board[pawn] + count
    if obstacles(rules, board, pawn, to) & ~OWN_PAWN:
        return 0
    if to > ENTRY:
        return TELLING if to >= HOME or to == ENTRY + 1 else 0
    after, victims = copy_of(board), 0
    land(rules, after, pawn, to)
    for other in range(PAWNS):
        if after[other] == START != board[other] and not same_side(rules, board[TURN], colour_of(other)):
            victims |= 1 << other
    return TELLING | victims if victims or after[pawn] != to else 0


def worth_of(board: Board, pawns: Cells, size: int, effects: Cells, wish: Cells) -> tuple[int, int, int]:
    """A wish's parts, the pawns that it takes Home, and the opposing pawns that it bumps."""
    fire = board[FIRE]
    parts = home = victims = bumped = escort = 0
    for index in range(size):
        pawn = pawns[index]
        if wish[pawn]:
            parts += 1
            victims |= effects[pawn * SEVEN + wish[pawn]]
        if board[pawn] + wish[pawn] >= HOME:
            home += 1
        elif colour_of(pawn) == colour_of(fire) and may_be_escorted(board, pawn):
            escort = int(board[fire] + wish[fire] >= HOME)
    for other in range(PAWNS):
        bumped += victims >> other & 1
    return parts, home + escort, bumped


def next_wish(pawns: Cells, size: int, effects: Cells, wish: Cells) -> bool:
    """Turn the wish on like an odometer, to the next set of telling parts within 7. False after the last."""
    total = 0
    for index in range(size):
        total += wish[pawns[index]]
    for index in range(size):
        pawn = pawns[index]
        total -= wish[pawn]
        for count in range(wish[pawn] + 1, min(SEVEN - total + 1, SEVEN)):
            if effects[pawn * SEVEN + count]:
                wish[pawn] = count
                return True
        wish[pawn] = 0
    return False
