"""What the network is also told in a points game: the plans in its hand, and what the others may hold."""

from typing import Final

from sorry.bots.expert import inputs as rows
from sorry.bots.expert.inputs import FAR, UNIT, add
from sorry.bots.expert.threat_features import BACK_UP
from sorry.core import board as core
from sorry.core.board import ENTRY, HOME, START, Board
from sorry.core.cards import (
    BACK_CARD,
    BACK_ONE_CARD,
    HAND_SIZE,
    NO_CARD,
    SORRY,
    back_count,
    forward_count,
    starts_a_pawn,
)
from sorry.core.options import Options
from sorry.core.scratch import Cells
from sorry.core.slides import triangles_taken

NOUGHT: Final = 8  # A set of totals has a bit for each, and this one stands for 0.
BEYOND: Final = 56  # No set has this bit.
SAFE_STEPS: Final = (1 << HOME - ENTRY) - 1

Totals = tuple[int, int, int]
"""What one, two and more of the cards in a hand add up to."""


def moved(rules: Options, totals: int, card: int) -> int:
    """Where the card's counts lead from these totals."""
    forward, back = forward_count(rules, card), back_count(card)
    return ((forward > 0) * (totals << forward) | (back > 0) * (totals >> back)) & (1 << 48) - 1


def add_way(totals: Totals, wanted: int, first: int, inputs: Cells, n: int) -> int:
    """One of three rows, by how few cards make a total that is wanted."""
    one, two, more = totals
    row = first + (0 if one & wanted else 1 if two & wanted else 2)
    return add(inputs, n, row, UNIT * ((one | two | more) & wanted != 0))


def add_hand(
    rules: Options, board: Board, viewer: int, hand: Cells, chance: Cells, inputs: Cells, n: int
) -> int:
    one = two = more = counts = 0
    for slot in range(HAND_SIZE):
        card = hand[slot]
        if card != NO_CARD:
            n = add(inputs, n, rows.HELD + card * HAND_SIZE + (counts >> 4 * card & 15), UNIT)
            counts += 1 << 4 * card
            more |= moved(rules, more | two, card)
            two |= moved(rules, one, card)
            one |= moved(rules, 1 << NOUGHT, card)
    totals, has_four = (one, two, more), counts >> 4 * BACK_CARD & 15 > 0
    waiting = pawns = to_go = room = 0
    for index in range(core.side_size(rules)):
        step = board[core.side_pawn(viewer, index)]
        # Just after its circle, a pawn that holds a 4 is as near Home as if it had made the lap.
        left = max(HOME - step - core.TRACK * ((step > START) & (step <= BACK_UP) & has_four), 0)
        waiting, pawns, to_go = waiting + (step == START), pawns + (step < HOME), to_go + left
        if core.is_out(step):
            room = max(room, HOME - step)
            n = add_plans(rules, step, left, hand, totals, inputs, n)
    n = add_way_to_win(rules, pawns, to_go, totals, chance, inputs, n)
    starters = playable = 0
    for slot in range(HAND_SIZE):
        card = hand[slot]
        count, starts = forward_count(rules, card), (card != NO_CARD) & starts_a_pawn(rules, card)
        starters += starts
        playable += (starts & (waiting > 0)) | ((count > 0) & (count <= room))
    n = add(
        inputs, n, rows.STARTERS + 4 * min(starters, 2) + 2 * has_four + (waiting > 1), UNIT * (waiting > 0)
    )
    goes_back = has_four | (counts >> 4 * BACK_ONE_CARD & 15 > 0)
    return add(inputs, n, rows.PLAYABLE + 2 * playable + goes_back, UNIT)


def add_plans(
    rules: Options, step: int, left: int, hand: Cells, totals: Totals, inputs: Cells, n: int
) -> int:
    """What the hand can do, over the next few turns, for a pawn that is `left` steps from Home."""
    for slot in range(HAND_SIZE):
        card = hand[slot]
        row = rows.HELD_FOR_STEP + step * 11 + card - 1 - (card > 6) - (card > 9)
        n = add(inputs, n, row, UNIT // 2 * (card != NO_CARD))
    home = min(left + NOUGHT, BEYOND)
    n = add_way(totals, 1 << home, rows.WAY_HOME + 3 * ((step <= ENTRY) + (step <= BACK_UP)), inputs, n)
    if step <= ENTRY:
        n = add_way(totals, SAFE_STEPS << home - (HOME - ENTRY - 1), rows.WAY_TO_SAFETY, inputs, n)
        slides = triangles_taken(rules) >> step & totals[1] >> NOUGHT
        n = add(inputs, n, rows.WAY_TO_SLIDE, UNIT // 2 * (slides != 0))
    return n


def add_way_to_win(
    rules: Options, pawns: int, to_go: int, totals: Totals, chance: Cells, inputs: Cells, n: int
) -> int:
    """Whether the hand adds up to all that the side has to go, and the chance that one more card would."""
    first, home = rows.WAY_TO_WIN + 4 * (max(min(pawns, 3), 1) - 1), min(to_go + NOUGHT, BEYOND)
    wanted, completing = 1 << home if rules.exact else -1 << home, 0
    if home < BEYOND:
        every = totals[0] | totals[1] | totals[2] | 1 << NOUGHT
        for card in range(1, SORRY):
            completing += chance[card] * (moved(rules, every, card) & wanted != 0)
    return add(inputs, add_way(totals, wanted, first, inputs, n), first + 3, completing)


def add_last_card(
    rules: Options, board: Board, colour: int, seat: int, did: int, inputs: Cells, n: int
) -> int:
    """What the colour did with its latest card says most when a pawn is near Home or in Start."""
    if not did:
        return n
    first, nearest, waiting = rows.LAST_CARD + (2 * seat + did - 1) * (FAR + 1), FAR, False
    for index in range(core.side_size(rules)):
        step = board[core.side_pawn(colour, index)]
        nearest = min(nearest, HOME - step) if step < HOME else nearest
        waiting |= step == START
    return add(inputs, add(inputs, n, first + nearest, UNIT), first, UNIT * waiting)
