"""What the network is told of the harm that one colour's next card could do to the others."""

from typing import Final

from sorry.bots.expert import inputs as rows
from sorry.bots.expert.inputs import add
from sorry.core import board as core
from sorry.core.board import COLOURS, ENTRY, NOBODY, START, Board, colour_of, first_pawn
from sorry.core.cards import (
    BACK_CARD,
    SORRY,
    SPLIT_CARD,
    SWAP_CARD,
    back_count,
    printed_count,
    starts_a_pawn,
)
from sorry.core.landing import is_exposed
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank
from sorry.core.slides import SHORT_TRIANGLES, triangles_taken

BACK_UP: Final = back_count(BACK_CARD)  # From this step or an earlier one, a 4 skips the lap.
TRACK_STEPS: Final = (1 << ENTRY + 1) - 2
# Each numbered card, with how far it may go forward and back.
COUNTS: Final = tuple(
    (card, max(printed_count(card), 0), back_count(card)) for card in range(1, SORRY) if card not in (6, 9)
)


def list_squares(board: Board, pawns: Cells, squares: Cells) -> int:
    """List the pawns that can be bumped, and their squares. Returns how many."""
    count = 0
    for pawn in range(core.PAWNS):
        pawns[count], squares[count] = pawn, core.square_of(colour_of(pawn), board[pawn])
        count += is_exposed(board, pawn)
    return count


def starting_cards(rules: Options) -> int:
    """A bit for each."""
    cards = 0
    for card, _, _ in COUNTS:
        cards |= starts_a_pawn(rules, card) << card
    return cards


def fill_reach(rules: Options, board: Board, colour: int, starters: int, reach: Cells) -> int:
    """For each card, the steps that the colour might clear with it, one bit each. Returns them all."""
    own = out = waiting = every = 0
    first, triangles = first_pawn(colour), triangles_taken(rules)
    for pawn in range(first, first + 4):
        own |= is_exposed(board, pawn) << min(board[pawn], ENTRY)
        out += core.is_out(board[pawn])
        waiting |= board[pawn] == START
    for card, forward, back in COUNTS:
        steps = (own << forward if forward else 0) | (own >> back if back else 0)
        if card == BACK_CARD:
            steps |= own << core.TRACK - BACK_UP
        elif card == SPLIT_CARD and out > 1:
            steps |= own << 1 | own << 2 | own << 3 | own << 4 | own << 5 | own << 6
        steps |= (waiting & starters >> card) << core.CIRCLE
        slid = steps & triangles
        reach[card] = (
            steps | slid << 1 | slid << 2 | slid << 3 | (slid & ~SHORT_TRIANGLES) << 4
        ) & TRACK_STEPS
        every |= reach[card]
    return every


def add_dangers(
    board: Board,
    colour: int,
    seat: int,
    chance: Cells,
    is_stuck: bool,
    exposed: tuple[int, Cells, Cells],
    every: int,
    reach: Cells,
    inputs: Cells,
    n: int,
) -> int:
    """The progress that each other colour stands to lose to this one's next card."""
    (count, pawns, squares), losses = exposed, blank(COLOURS)
    for offset in range(COLOURS):
        losses[offset] = 0
    for index in range(count):
        pawn, step = pawns[index], core.step_of(colour, squares[index])
        if every >> step & 1:
            hits = 0
            for card, _, _ in COUNTS:
                hits += (reach[card] >> step & 1) * chance[card]
            losses[(colour_of(pawn) - colour) & 3] += hits * (board[pawn] + 12)
    for offset in range(1, COLOURS):
        n = add(inputs, n, rows.DANGER + seat * COLOURS + offset, losses[offset] >> 4)
        if is_stuck:
            n = add(inputs, n, rows.STUCK_DANGER + seat * COLOURS + offset, losses[offset] >> 4)
    return n


def add_attacks(
    rules: Options,
    board: Board,
    colour: int,
    seat: int,
    chance: Cells,
    is_stuck: bool,
    exposed: tuple[int, Cells, Cells],
    inputs: Cells,
    n: int,
) -> int:
    """With hands: the steps that the colour's best Sorry! and best swap would gain on their victims."""
    (count, pawns, squares), rear, rear_square = exposed, core.HOME, 0
    for index in range(count):
        if colour_of(pawns[index]) == colour and board[pawns[index]] < rear:
            rear, rear_square = board[pawns[index]], squares[index]
    sorry = swap = 0  # Each is a gain, above two bits that say whose loss it is.
    for index in range(count):
        victim = colour_of(pawns[index])
        if not core.same_side(rules, colour, victim):
            offset, gain = (victim - colour) & 3, core.step_of(colour, squares[index]) + board[pawns[index]]
            sorry = max(sorry, gain << 2 | offset)
            if rear < core.HOME:
                swap = max(swap, gain - rear - core.step_of(victim, rear_square) << 2 | offset)
    # A player who discards has only one card that may be a Sorry! with a move.
    worth = (sorry >> 2) * chance[SORRY] * (core.pawn_in_start(board, colour) != NOBODY) >> 4 + 2 * is_stuck
    n = add(inputs, n, rows.BEST_SORRY + seat * COLOURS + (sorry & 3), worth)
    return add(inputs, n, rows.BEST_SWAP + seat * COLOURS + (swap & 3), (swap >> 2) * chance[SWAP_CARD] >> 4)
