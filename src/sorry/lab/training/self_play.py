"""The network plays itself, and each position is noted with the chances that it should have had.

A sample's target is the TD(λ) return: a blend of the network's later opinions and the game's result.
With hands, only the same viewer's later opinions are blended in, since the others do not know that hand.
"""

from typing import Any, Final

import sorry.lab.compile.network  # noqa: F401
from sorry.bots.expert.features import MAX_INPUTS, describe
from sorry.bots.expert.judging import best_at_a_glance, point_of_view, sides_of, try_move, without
from sorry.bots.expert.network import CERTAIN
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, same_side, set_up
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells, blank, copy_of
from sorry.lab.compile.kernels import Kernel, cells, register_function

# A sample is a row of integers: these, and then its inputs.
COUNT: Final = 0
SIDES: Final = 1
VIEWER: Final = 2
TARGET_VIEWER: Final = 3  # Whose later opinions make the target.
IS_OPINION: Final = 4  # Whether TARGET begins as the network's opinion, by colour.
TARGET: Final = 5  # In the end, the chances to learn, by seat.
INPUTS: Final = TARGET + COLOURS
SAMPLE_SIZE: Final = INPUTS + MAX_INPUTS
RETURNS: Final = COLOURS * COLOURS  # One for each viewer and colour.
# Samples. A network can learn to put off the end for ever, and then hears of no result that would cure it.
# So a long game has some random moves, and one that still does not end is dropped.
LONG_GAME: Final = 1000
LONGEST_GAME: Final = 4000


@register_function
def some_seat(seats: int, rng: Cells) -> int:
    colour = below(rng, COLOURS)
    while not seats >> colour & 1:
        colour = below(rng, COLOURS)
    return colour


@register_function
def note(
    rules: Options, board: Cells, viewer: int, hand: Cells, unseen: Cells, samples: Cells, at: int
) -> None:
    viewer, inputs = point_of_view(rules, board, viewer), blank(MAX_INPUTS)
    count = describe(rules, board, viewer, hand, unseen, inputs)
    for index in range(count):
        samples[at + INPUTS + index] = inputs[index]
    samples[at + COUNT], samples[at + SIDES] = count, sides_of(rules, board, viewer)
    samples[at + VIEWER], samples[at + TARGET_VIEWER] = viewer, viewer if rules.points else 0
    samples[at + IS_OPINION] = 0


@register_function
def note_an_onlooker(
    rules: Options, board: Cells, seats: int, deck: Cells, rng: Cells, samples: Cells, at: int
) -> None:
    """The position as any seat sees it, or a spectator: lookahead and the coach ask about those too."""
    viewer, hand, unseen = some_seat(seats, rng), blank(HAND_SIZE), blank(CARD_LIMIT)
    dealing.copy_hand(deck, viewer, hand)
    if below(rng, 4) == 0:
        for slot in range(HAND_SIZE):
            hand[slot] = NO_CARD
    dealing.count_unseen(rules, deck, hand, unseen)
    note(rules, board, viewer, hand, unseen, samples, at)


@register_function
def set_targets(rules: Options, winner: int, td_lambda: float, samples: Cells, first: int, end: int) -> None:
    returns = blank(RETURNS)
    for cell in range(RETURNS):
        returns[cell] = CERTAIN * same_side(rules, cell & 3, winner)
    for sample in range(end - 1, first - 1, -1):
        at = sample * SAMPLE_SIZE
        later, opinion = samples[at + TARGET_VIEWER] * COLOURS, blank(COLOURS)
        for colour in range(COLOURS):
            opinion[colour] = samples[at + TARGET + colour]
        for seat in range(COLOURS):
            colour = (samples[at + VIEWER] + seat) & 3
            samples[at + TARGET + seat] = returns[later + colour]
            if samples[at + IS_OPINION]:
                returns[later + colour] = int(
                    td_lambda * returns[later + colour] + (1 - td_lambda) * opinion[colour]
                )


@Kernel
def play_games(
    rules: Options,
    seats: int,
    weights: Any,
    opponent: Any,
    td_lambda: float,
    state: Any,
    store: Any,
    used: int,
    enough: int,
) -> int:
    """Add games to `store` until it has `enough` samples, and return how many.

    Unless `opponent` is empty, the network plays one side, and that network the rest.
    """
    network, rng, samples = cells(weights), cells(state), cells(store)
    board, deck, moves = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES)
    hand, rest, unseen, opinion = blank(HAND_SIZE), blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS)
    dropped = 0
    while used < enough and dropped < 10:
        end, learner = used, some_seat(seats, rng)
        set_up(rules, board, seats, some_seat(seats, rng))
        playout.deal(rules, board, deck, rng)
        while board[WINNER] == NOBODY and end - used < LONGEST_GAME - 1:
            mover, count = board[TURN], playout.next_moves(rules, board, deck, rng, moves)
            if end - used > LONG_GAME and below(rng, 2):
                moves[0], count = moves[below(rng, count)], 1
            dealing.copy_hand(deck, mover, hand)
            dealing.count_unseen(rules, deck, hand, unseen)
            if count > 1 and len(opponent) > 0 and not same_side(rules, mover, learner):
                chosen = best_at_a_glance(rules, board, moves, count, hand, unseen, cells(opponent), opinion)
                moves[0], count = moves[chosen], 1
            move = moves[best_at_a_glance(rules, board, moves, count, hand, unseen, network, opinion)]
            after = copy_of(board)
            try_move(rules, after, move)
            playout.make_move(rules, board, deck, rng, move)
            if board[WINNER] == NOBODY:
                without(hand, card_of(move), rest)
                note(rules, after, mover, rest, unseen, samples, end * SAMPLE_SIZE)
                samples[end * SAMPLE_SIZE + IS_OPINION] = 1
                for colour in range(COLOURS):
                    samples[end * SAMPLE_SIZE + TARGET + colour] = opinion[colour]
                end += 1
                if rules.points and below(rng, 2):
                    note_an_onlooker(rules, board, seats, deck, rng, samples, end * SAMPLE_SIZE)
                    end += 1
        if board[WINNER] == NOBODY:
            dropped += 1
        else:
            set_targets(rules, board[WINNER], td_lambda, samples, used, end)
            used = end
    return used
