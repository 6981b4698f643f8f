"""Samples for the network of margins: how many pawns a loser gets Home, given who wins.

A game is played first, and then each viewer is asked about one of its losers. The target is the TD(λ) return,
over the same viewer's later positions.
"""

from typing import Any

from sorry.bots.expert.judging import best_at_a_glance, try_move, without
from sorry.bots.expert.knowledge import read_table
from sorry.bots.expert.margins import EVERY_COUNT, MOST_HOME, add_question
from sorry.bots.expert.network import CERTAIN, forward
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, pawns_home, same_side
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells, blank, copy_of
from sorry.lab.compile.kernels import Kernel, cells, register_function
from sorry.lab.training.samples import (
    COUNT,
    INPUTS,
    IS_OPINION,
    LONGEST_GAME,
    RETURNS,
    SAMPLE_SIZE,
    SIDES,
    TARGET,
    VIEWER,
    note,
)
from sorry.lab.training.self_play import note_an_onlooker
from sorry.lab.training.starts import begin_game, some_seat


@register_function
def set_margins(
    rules: Options,
    seats: int,
    board: Cells,
    network: Any,
    td_lambda: float,
    rng: Cells,
    samples: Cells,
    first: int,
    end: int,
) -> None:
    returns, inputs, opinion, losers = blank(RETURNS), blank(SAMPLE_SIZE), blank(COLOURS), blank(COLOURS)
    for viewer in range(COLOURS):
        losers[viewer] = board[WINNER]
        while same_side(rules, losers[viewer], board[WINNER]):
            losers[viewer] = some_seat(seats, rng)
        for home in range(MOST_HOME + 1):
            returns[viewer * COLOURS + home] = CERTAIN * (
                min(pawns_home(board, losers[viewer]), MOST_HOME) == home
            )
    for sample in range(end - 1, first - 1, -1):
        at = sample * SAMPLE_SIZE
        viewer, count = samples[at + VIEWER], samples[at + COUNT]
        for index in range(count):
            inputs[index] = samples[at + INPUTS + index]
        asked = add_question(rules, viewer, board[WINNER], losers[viewer], inputs, count)
        for index in range(count, asked):
            samples[at + INPUTS + index] = inputs[index]
        samples[at + COUNT], samples[at + SIDES] = asked, EVERY_COUNT
        forward(network, inputs, asked, EVERY_COUNT, opinion)
        for home in range(MOST_HOME + 1):
            target = samples[at + TARGET + home] = returns[viewer * COLOURS + home]
            if samples[at + IS_OPINION]:
                returns[viewer * COLOURS + home] = int(td_lambda * target + (1 - td_lambda) * opinion[home])


@Kernel
def play_for_margins(
    rules: Options,
    seats: int,
    start: int,
    weights: Any,
    player: Any,
    td_lambda: float,
    state: Any,
    store: Any,
    used: int,
    enough: int,
) -> int:
    """As `play_games`, but the network `player` makes every move."""
    rng, samples, board, deck = cells(state), cells(store), blank(BOARD_SIZE), blank(DECK_SIZE)
    hand, rest, unseen, opinion = blank(HAND_SIZE), blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS)
    moves, dropped = blank(MAX_MOVES), 0
    while used < enough and dropped < 10:
        end = used
        begin_game(rules, seats, start, board, deck, rng)
        while board[WINNER] == NOBODY and end - used < LONGEST_GAME - 1:
            mover, count = board[TURN], playout.next_moves(rules, board, deck, rng, moves)
            dealing.copy_hand(deck, mover, hand)
            read_table(rules, deck, hand, unseen)
            move = moves[best_at_a_glance(rules, board, moves, count, hand, unseen, cells(player), opinion)]
            after = copy_of(board)
            try_move(rules, after, move)
            playout.make_move(rules, board, deck, rng, move)
            if board[WINNER] == NOBODY:
                without(hand, card_of(move), rest)
                note(rules, after, mover, rest, unseen, samples, end * SAMPLE_SIZE)
                samples[end * SAMPLE_SIZE + IS_OPINION] = 1
                end += 1
                if below(rng, 4) == 0:
                    note_an_onlooker(
                        rules, board, some_seat(seats, rng), deck, rng, samples, end * SAMPLE_SIZE
                    )
                    end += 1
        if board[WINNER] == NOBODY:
            dropped += 1
        else:
            set_margins(rules, seats, board, cells(weights), td_lambda, rng, samples, used, end)
            used = end
    return used
