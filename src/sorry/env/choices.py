"""What a learner may do, and each choice's action. Written like the core, so that the lab compiles it."""

from typing import Final

from sorry.core.board import (
    NOBODY,
    PAWNS,
    START,
    TURN,
    Board,
    colour_of,
    first_pawn,
    on_track,
    step_at,
)
from sorry.core.cards import bumps_from_start, forward_count
from sorry.core.move import (
    LAND,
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
    parts_in,
    pawn_of,
    to_of,
    token_of,
    with_part,
)
from sorry.core.options import SPLIT_ANY, Options
from sorry.core.plays import MOST_OUT, list_pawns_out
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.split_search import NO_SPLIT, clear_wish, finish_split
from sorry.core.splits import SEVEN, may_take_part
from sorry.core.token_plays import add_escorts
from sorry.core.turn import play_parts
from sorry.env.layout import slot_of, steps_left

# Kinds of action, beyond the core's kinds of move. LAND itself is a count forward.
BACK: Final = 7
ENTER: Final = 8
BUMP: Final = 9
PART: Final = 10
FIELD_BITS: Final = 5


def is_whole(choice: int) -> bool:
    return kind_of(choice) != SPLIT or steps_left(choice) == 0


def list_choices(rules: Options, board: Board, begun: int, moves: Cells, count: int) -> int:
    """Turn the legal moves into the learner's choices, in place. Under `split:any` it splits part by part."""
    if rules.split != SPLIT_ANY:
        return count
    n = 0
    for index in range(count if begun == NO_PARTS else 0):
        n = add_move(moves[index], kind_of(moves[index]) != SPLIT, moves, n)
    if begun == NO_PARTS and n == count:
        return n
    out, wish, between = blank(MOST_OUT), blank(PAWNS), copy_of(board)
    size, parts, left, moved = list_pawns_out(rules, board, out), parts_in(begun), steps_left(begun), 0
    clear_wish(wish)
    play_parts(rules, between, begun)
    for part in range(parts):
        moved |= 1 << part_pawn(begun, part)
    for index in range(size):
        for steps in range(1, min(left, SEVEN - 1) + 1):
            if may_take_part(rules, between, moved, out[index], steps):
                longer, first = with_part(begun, parts, out[index], steps), n
                n = add_move(
                    longer, finish_split(rules, board, out, size, longer, wish, False) != NO_SPLIT, moves, n
                )
                n = add_escorts(rules, board, moves, first, n) if steps == left else n
    return n


def pack_action(kind: int, card: int, pawn: int, other: int, part: int, token: int, escort: int) -> int:
    key = (kind << FIELD_BITS | card) << FIELD_BITS | pawn
    return (((key << FIELD_BITS | other) << FIELD_BITS | part) << FIELD_BITS | token) << FIELD_BITS | escort


def key_of(rules: Options, board: Board, choice: int) -> int:
    """A choice as a packed action, the same for every colour. NOBODY fills a field without use."""
    kind, card, pawn, other, part = kind_of(choice), card_of(choice), pawn_of(choice), NOBODY, NOBODY
    if kind == SPLIT and rules.split == SPLIT_ANY:
        last = parts_in(choice) - 1
        kind, pawn, part = PART, part_pawn(choice, last), part_count(choice, last)
    elif kind == SPLIT:
        other, part = part_pawn(choice, 1), part_count(choice, 0)
    elif kind == SWAP:
        other = other_of(choice)
    elif kind != LAND:
        pawn = NOBODY
    elif board[pawn] != START:
        count = forward_count(rules, card)
        kind = LAND if count and to_of(choice) == board[pawn] + count else BACK
    else:
        kind, pawn = BUMP if bumps_from_start(card) else ENTER, first_pawn(colour_of(pawn))
        for each in range(PAWNS * (kind == BUMP)):
            other = each if on_track(board[each]) and step_at(board, pawn, each) == to_of(choice) else other
    escort, seat = escort_of(choice), board[TURN]
    return pack_action(
        kind,
        card,
        slot_of(pawn, seat),
        slot_of(other, seat),
        part,
        slot_of(token_of(choice), seat),
        NOBODY if escort == NOBODY else escort & 3,
    )
