"""The network plays itself, and each position is noted with the chances that it should have had.

A sample's target is the TD(λ) return: a blend of the network's later opinions and the game's result.
With hands, only the same viewer's later opinions are blended in, since the others do not know that hand.
Without them, a search of every card that might have come can take the luck out of the return.
"""

from functools import partial
from typing import Any, Final

from sorry.bots.expert.judging import best_at_a_glance, judge, try_move, without
from sorry.bots.expert.knowledge import read_table
from sorry.bots.expert.lookahead import expect_card
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, JUMPED, NOBODY, TURN, WINNER, same_side
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells, blank, copy_of
from sorry.lab.compile.kernels import Kernel, cells, register_function
from sorry.lab.training.samples import (
    IS_OPINION,
    LONG_GAME,
    LONGEST_GAME,
    LUCK,
    RETURNS,
    SAMPLE_SIZE,
    TARGET,
    VIEWER,
    note,
)
from sorry.lab.training.starts import OPENING, begin_game, some_seat

# A game that does not begin at the opening soon looks like any other, so it stops after so many cards.
CARDS: Final = 16
CARDS_WITH_HANDS: Final = 32


@register_function
def note_an_onlooker(
    rules: Options, board: Cells, viewer: int, deck: Cells, rng: Cells, samples: Cells, at: int
) -> None:
    """The position as any seat sees it, or a spectator: lookahead and the coach ask about those too."""
    hand, unseen = blank(HAND_SIZE), blank(CARD_LIMIT)
    dealing.copy_hand(deck, viewer, hand)
    if below(rng, 3) == 0:
        for slot in range(HAND_SIZE):
            hand[slot] = NO_CARD
    read_table(rules, deck, hand, unseen)
    note(rules, board, viewer, hand, unseen, samples, at)


@register_function
def note_luck(
    rules: Options,
    board: Cells,
    hand: Cells,
    unseen: Cells,
    network: Any,
    opinion: Cells,
    samples: Cells,
    at: int,
) -> None:
    """`opinion` is that with the card that was drawn, which is first in `hand`."""
    before, mean = copy_of(board), blank(COLOURS)
    before[JUMPED] = 1
    unseen[hand[0]] += 1
    expect_card(rules, before, hand, unseen, network, mean)
    unseen[hand[0]] -= 1
    for colour in range(COLOURS):
        samples[at + LUCK + colour] = opinion[colour] - mean[colour]


@register_function
def fill_last_opinions(rules: Options, board: Cells, deck: Cells, network: Any, returns: Cells) -> None:
    """Each viewer's chances for the colours. In a finished game they are its result."""
    hand, unseen, opinion = blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS)
    for viewer in range(COLOURS if rules.points else 1):
        dealing.copy_hand(deck, viewer, hand)
        read_table(rules, deck, hand, unseen)
        judge(rules, board, viewer, hand, unseen, network, opinion)
        for colour in range(COLOURS):
            returns[viewer * COLOURS + colour] = opinion[colour]


@register_function
def set_targets(
    rules: Options, returns: Cells, td_lambda: float, samples: Cells, first: int, end: int
) -> None:
    for sample in range(end - 1, first - 1, -1):
        at = sample * SAMPLE_SIZE
        later, opinion = samples[at + VIEWER] * COLOURS * rules.points, blank(COLOURS)
        for colour in range(COLOURS):
            opinion[colour] = samples[at + TARGET + colour]
        for seat in range(COLOURS):
            colour = (samples[at + VIEWER] + seat) & 3
            target = samples[at + TARGET + seat] = returns[later + colour] - samples[at + LUCK + colour]
            if samples[at + IS_OPINION]:
                returns[later + colour] = int(td_lambda * target + (1 - td_lambda) * opinion[colour])


@partial(Kernel, what="the trainer", seconds=25)
def play_games(
    rules: Options,
    seats: int,
    start: int,
    weights: Any,
    opponent: Any,
    td_lambda: float,
    searches: bool,
    state: Any,
    store: Any,
    used: int,
    enough: int,
) -> int:
    """Add games to `store` until it has `enough` samples, and return how many.

    Unless `opponent` is empty, the network plays one side, and that network the rest.
    """
    network, rng, samples = cells(weights), cells(state), cells(store)
    board, deck, moves, returns = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RETURNS)
    hand, rest, unseen, opinion = blank(HAND_SIZE), blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS)
    dropped = 0
    while used < enough and dropped < 10:
        end, learner = used + 1, some_seat(seats, rng)
        cards = LONGEST_GAME if start == OPENING else CARDS_WITH_HANDS if rules.points else CARDS
        begin_game(rules, seats, start, board, deck, rng)
        note_an_onlooker(rules, board, board[TURN], deck, rng, samples, used * SAMPLE_SIZE)
        while board[WINNER] == NOBODY and cards and end - used < LONGEST_GAME - 1:
            mover, count = board[TURN], playout.next_moves(rules, board, deck, rng, moves)
            if end - used > LONG_GAME and below(rng, 2):
                moves[0], count = moves[below(rng, count)], 1
            dealing.copy_hand(deck, mover, hand)
            read_table(rules, deck, hand, unseen)
            if count > 1 and len(opponent) > 0 and not same_side(rules, mover, learner):
                chosen = best_at_a_glance(rules, board, moves, count, hand, unseen, cells(opponent), opinion)
                moves[0], count = moves[chosen], 1
            move = moves[best_at_a_glance(rules, board, moves, count, hand, unseen, network, opinion)]
            if searches and card_of(move) != NO_CARD:
                note_luck(rules, board, hand, unseen, network, opinion, samples, (end - 1) * SAMPLE_SIZE)
            after = copy_of(board)
            try_move(rules, after, move)
            playout.make_move(rules, board, deck, rng, move)
            cards -= card_of(move) != NO_CARD
            if board[WINNER] == NOBODY:
                without(hand, card_of(move), rest)
                note(rules, after, mover, rest, unseen, samples, end * SAMPLE_SIZE)
                samples[end * SAMPLE_SIZE + IS_OPINION] = 1
                for colour in range(COLOURS):
                    samples[end * SAMPLE_SIZE + TARGET + colour] = opinion[colour]
                end += 1
                if rules.points and below(rng, 2):
                    note_an_onlooker(
                        rules, board, some_seat(seats, rng), deck, rng, samples, end * SAMPLE_SIZE
                    )
                    end += 1
        if board[WINNER] == NOBODY and cards:
            dropped += 1
        else:
            fill_last_opinions(rules, board, deck, network, returns)
            set_targets(rules, returns, td_lambda, samples, used, end)
            used = end
    return used
