"""What a learner sees. Written like the core, so that the lab compiles it.

A pawn is named by its slot: 4 times its colour's seats clockwise from the player, plus its rank along its
route, from 0 for the last. So the board must have each colour's pawns in order.
"""

from typing import Any, Final

from sorry.core.board import (
    ABSENT,
    COLOURS,
    FIRE,
    HOME,
    ICE,
    JUMPED,
    NOBODY,
    PAWNS,
    TURN,
    WINNER,
    Board,
    first_pawn,
)
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD, copies
from sorry.core.move import (
    part_count,
    part_pawn,
    parts_in,
)
from sorry.core.options import Options
from sorry.core.scratch import Cells, copy_of
from sorry.core.splits import SEVEN
from sorry.core.turn import play_parts

# Where each part of an observation begins. Version 1 ends at MOVED_AT.
STEPS: Final = HOME + 1
CARD_KINDS: Final = 11
FIRE_AT: Final = PAWNS * STEPS
ICE_AT: Final = FIRE_AT + PAWNS
TURN_AT: Final = ICE_AT + PAWNS
JUMPED_AT: Final = TURN_AT + COLOURS
CARD_AT: Final = JUMPED_AT + 1
HAND_AT: Final = CARD_AT + CARD_KINDS
UNSEEN_AT: Final = HAND_AT + CARD_KINDS
PILE_AT: Final = UNSEEN_AT + CARD_KINDS
MOVED_AT: Final = PILE_AT + 1
LEFT_AT: Final = MOVED_AT + PAWNS
OBSERVATION_SIZE: Final = LEFT_AT + 1


def slot_of(pawn: int, colour: int) -> int:
    return NOBODY if pawn == NOBODY else (pawn - first_pawn(colour)) % PAWNS


def put_in_order(board: Board) -> None:
    """Each token stays with its pawn."""
    for pawn in range(PAWNS):
        place = pawn
        while place & 3 and board[place - 1] > board[place]:
            board[place - 1], board[place] = board[place], board[place - 1]
            for token in range(FIRE, ICE + 1):
                board[token] += int(board[token] == place - 1) - int(board[token] == place)
            place -= 1


def observe(
    rules: Options,
    board: Board,
    seat: int,
    card: int,
    hand: Cells,
    unseen: Cells,
    pile: int,
    begun: int,
    seen: Any,
) -> None:
    """Fill `seen`, which is all zeros. In the middle of a split, pawns keep their slots."""
    now = copy_of(board)
    play_parts(rules, now, begun)
    for pawn in range(PAWNS):
        if now[pawn] != ABSENT:
            seen[slot_of(pawn, seat) * STEPS + now[pawn]] = 1
    if now[FIRE] != NOBODY:
        seen[FIRE_AT + slot_of(now[FIRE], seat)] = 1
    if now[ICE] != NOBODY:
        seen[ICE_AT + slot_of(now[ICE], seat)] = 1
    seen[TURN_AT + (now[TURN] - seat) % COLOURS] = now[WINNER] == NOBODY
    seen[JUMPED_AT], seen[PILE_AT], kind = now[JUMPED] * (card == NO_CARD), pile, 0
    for each in range(CARD_LIMIT):
        if copies(rules, each):
            seen[CARD_AT + kind], seen[UNSEEN_AT + kind] = each == card, unseen[each]
            for slot in range(HAND_SIZE * rules.points):
                seen[HAND_AT + kind] += hand[slot] == each
            kind += 1
    for part in range(parts_in(begun)):
        seen[MOVED_AT + slot_of(part_pawn(begun, part), seat)] = 1
        seen[LEFT_AT] = steps_left(begun)


def steps_left(split: int) -> int:
    left = SEVEN
    for part in range(parts_in(split)):
        left -= part_count(split, part)
    return left
