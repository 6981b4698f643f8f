"""The beginning, the bookkeeping and the end of a simulated game. Written like the core.

A game depends only on the seed and its number, so it is the same in any chunk and on any machine.
"""

from typing import Final

from sorry.core.board import (
    ABSENT,
    BOARD_SIZE,
    COLOURS,
    HOME,
    NOBODY,
    PAWNS,
    START,
    TURN,
    WINNER,
    Board,
    colour_of,
    pawns_on,
)
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.dealing import Deck, gather, hand_cell, take_card
from sorry.core.move import (
    SPLIT,
    SWAP,
    card_of,
    escort_of,
    kind_of,
    other_of,
    part_count,
    part_pawn,
    parts_in,
    pawn_of,
    to_of,
)
from sorry.core.options import Options
from sorry.core.playout import deal_the_rest, make_move
from sorry.core.rng import stream
from sorry.core.scoring import score
from sorry.core.scratch import Cells, blank
from sorry.core.turn import landing_of

# The cells of a game's outcome.
WON_BY: Final = 0
CARDS: Final = 1
SCORES: Final = 2  # By colour.
BUMPED: Final = 6  # By colour, and one more that counts for NOBODY.
OUTCOME_SIZE: Final = 11

# The counts of many games, by colour and step: first the landings, and then the bumps.
# Only those on the track mean anything.
STEPS: Final = ABSENT + 1
BUMPS: Final = (COLOURS + 1) * STEPS
COUNTS_SIZE: Final = 2 * BUMPS
MOST_MOVED: Final = 7

# Bots can stall for ever. A game is given up after this many moves, some fifty times the usual.
MOST_MOVES: Final = 20_000


def card_stream(seed: int, number: int) -> int:
    return stream(seed, 2 * number)


def choice_stream(seed: int, number: int) -> int:
    """The bots' rng is kept apart from the cards', so that other bots can be dealt the same cards."""
    return stream(seed, 2 * number + 1)


def begin(
    rules: Options, origin: Cells, first: int, board: Board, deck: Deck, rng: Cells, outcome: Cells
) -> None:
    """`origin` is a plan's."""
    for cell in range(BOARD_SIZE):
        board[cell] = origin[cell]
    board[TURN] = first
    gather(rules, deck)
    for slot in range(HAND_SIZE):
        if origin[BOARD_SIZE + slot] != NO_CARD:
            deck[hand_cell(first, slot)] = take_card(deck, origin[BOARD_SIZE + slot])
    deal_the_rest(rules, board, deck, rng)
    outcome[CARDS] = outcome[BUMPED + COLOURS] = 0
    for colour in range(COLOURS):
        outcome[BUMPED + colour] = -pawns_on(board, colour, START)


def note(board: Board, move: int, outcome: Cells) -> None:
    """Count a move that is about to be made.

    Looking for bumps would be slow, and there is no need: pawns came to Start as often as they left it,
    once those there at the beginning and at the end are allowed for.
    """
    outcome[CARDS] += card_of(move) != NO_CARD
    outcome[BUMPED + colour_of(pawn_of(move))] += board[pawn_of(move)] == START


def make_counted_move(rules: Options, board: Board, deck: Deck, rng: Cells, move: int, counts: Cells) -> int:
    """`make_move`, counting where pawns land, before any slide, and where they come to rest and leave.

    As in `note`, bumps need no looking for: they are the rests on a square less the departures from it.
    """
    pawns, steps, landings = blank(MOST_MOVED), blank(MOST_MOVED), blank(MOST_MOVED)
    pawn, moved = pawn_of(move), 0
    step, to = board[pawn], to_of(move)  # A move of no pawn counts for NOBODY, in Start.
    if kind_of(move) == SPLIT:
        to, moved = step + part_count(move, 0), parts_in(move) - 1
        for index in range(moved):
            pawns[index] = part_pawn(move, index + 1)
            landings[index] = board[pawns[index]] + part_count(move, index + 1)
    elif kind_of(move) == SWAP:  # Each lands where the other stood, so the two can be counted as their own.
        pawns[0], landings[0], to, moved = other_of(move), board[other_of(move)], step, 1
    for index in range(moved):
        steps[index] = board[pawns[index]]
    escort = escort_of(move)
    if rules.tokens and escort != NOBODY and landing_of(board, move, escort) == board[escort]:
        counts[BUMPS + cell_of(escort, board[escort])] -= 1
    drawn = make_move(rules, board, deck, rng, move)
    count_journey(board, pawn, step, to, counts)
    for index in range(moved):
        count_journey(board, pawns[index], steps[index], landings[index], counts)
    return drawn


def count_journey(board: Board, pawn: int, step: int, landing: int, counts: Cells) -> None:
    """A pawn that is bumped in its own move counts as bumped where it stood."""
    counts[cell_of(pawn, min(landing, HOME))] += 1
    counts[BUMPS + cell_of(pawn, step)] -= board[pawn] != START
    counts[BUMPS + cell_of(pawn, board[pawn])] += 1


def count_standing(board: Board, sign: int, counts: Cells) -> None:
    """Pawns come to rest where a game begins, and leave where it ends."""
    for pawn in range(PAWNS):
        counts[BUMPS + cell_of(pawn, board[pawn])] += sign


def cell_of(pawn: int, step: int) -> int:
    return colour_of(pawn) * STEPS + step


def finish(rules: Options, board: Board, outcome: Cells) -> None:
    outcome[WON_BY] = board[WINNER]
    for colour in range(COLOURS):
        outcome[BUMPED + colour] += pawns_on(board, colour, START)
        outcome[SCORES + colour] = score(rules, board, colour)
