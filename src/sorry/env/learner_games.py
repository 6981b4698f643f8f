"""Many games at once, each played on until its learner has a choice. Compiled."""

from typing import Any, Final

import numpy as np

import sorry.lab.simulation.compiled_games  # noqa: F401  (It hands the bots and the bookkeeping to Numba.)
from sorry.bots.dispatch import EXPERT, pick
from sorry.bots.expert.lookahead import choose_expert
from sorry.bots.expert.network import Network
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, same_side
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import PILE_SIZE, copy_hand, count_unseen
from sorry.core.move import MAX_MOVES, NO_PARTS
from sorry.core.options import Options
from sorry.core.playout import make_move, next_moves
from sorry.core.rng import below, seed_rng
from sorry.core.scratch import blank
from sorry.core.turn import next_colour
from sorry.env import choices, layout
from sorry.env.choices import is_whole, key_of, list_choices
from sorry.env.layout import observe, put_in_order
from sorry.lab.compile.kernels import cells, register, with_and_without_expert
from sorry.lab.simulation.bookkeeping import MOST_MOVES, OUTCOME_SIZE, begin, card_stream, choice_stream
from sorry.lab.simulation.plan import Integers

register(choices, layout)

# The cells of a game's facts. The first four are each colour's bot.
SEAT: Final = COLOURS
SEED: Final = SEAT + 1
DEALT: Final = SEED + 1
MADE: Final = DEALT + 1
BEGUN: Final = MADE + 1
STATUS: Final = BEGUN + 1
FACTS_SIZE: Final = STATUS + 1

# A game in any status but PLAYING is dealt again at the next step.
NEW: Final = 0
PLAYING: Final = 1
WON: Final = 2
LOST: Final = 3
STALLED: Final = 4
FORFEITED: Final = 5

# In place of an action.
FORBIDDEN: Final = -1
WAIT: Final = -2

MOST_DEALS: Final = 10_000  # In search of a game that gives the learner a choice.


def step_games(
    rules: Options,
    origin: Integers,
    opponents: Integers,
    keys: Integers,
    numbers: Integers,
    by_lot: bool,
    boards: Integers,
    decks: Integers,
    rngs: Integers,
    all_facts: Integers,
    choices: Integers,
    actions: Integers,
    observations: Any,
    masks: Any,
    network: Network | None,
) -> None:
    """`keys` are the actions' in order, beside their `numbers`. `choices` keeps each legal action's code.

    In a new game, the learner's seat is drawn `by_lot`, or is that of the colour to play.
    """
    moves, hand, unseen, outcome = blank(MAX_MOVES), blank(HAND_SIZE), blank(CARD_LIMIT), blank(OUTCOME_SIZE)
    for game in range(len(boards)):
        board, deck, facts = cells(boards[game]), cells(decks[game]), cells(all_facts[game])
        card_rng, choice_rng = cells(rngs[game, 0]), cells(rngs[game, 1])
        goes_on, count, last_deal = actions[game] != WAIT, 0, facts[DEALT] + MOST_DEALS
        is_new = facts[STATUS] != PLAYING
        if not is_new and actions[game] == FORBIDDEN:
            facts[STATUS] = FORFEITED
        move = choices[game, actions[game]] if goes_on and facts[STATUS] == PLAYING else NO_PARTS
        while goes_on and (facts[STATUS] == PLAYING or (is_new and facts[DEALT] < last_deal)):
            if facts[STATUS] != PLAYING:  # So a game that ends before any choice is never shown.
                number = facts[DEALT] * len(boards) + game
                seed_rng(card_rng, card_stream(facts[SEED], number))
                seed_rng(choice_rng, choice_stream(facts[SEED], number))
                begin(rules, cells(origin), origin[TURN], board, deck, card_rng, outcome)
                seat = board[TURN]
                for _ in range(below(choice_rng, len(opponents) + 1) * by_lot):
                    seat = next_colour(board, seat)
                facts[SEAT], facts[MADE], facts[STATUS], move = seat, 0, PLAYING, NO_PARTS
                facts[DEALT] += 1
                for bot in opponents:
                    seat = next_colour(board, seat)
                    facts[seat] = bot
            facts[BEGUN] = NO_PARTS if is_whole(move) else move
            if is_whole(move):
                make_move(rules, board, deck, card_rng, move)
                facts[MADE] += 1
            if board[WINNER] != NOBODY or facts[MADE] >= MOST_MOVES:
                won = WON if same_side(rules, facts[SEAT], board[WINNER]) else LOST
                facts[STATUS] = STALLED if board[WINNER] == NOBODY else won
                continue
            is_learners = board[TURN] == facts[SEAT]
            if is_learners:
                put_in_order(board)
            count = next_moves(rules, board, deck, card_rng, moves)
            if is_learners:
                count = list_choices(rules, board, facts[BEGUN], moves, count)
                if count > 1:
                    break
                move = moves[0]
            elif network is not None and facts[board[TURN]] == EXPERT:
                move = moves[choose_expert(rules, board, deck, moves, count, cells(network))]
            else:
                move = moves[pick(facts[board[TURN]], rules, board, moves, count, choice_rng)]
        if facts[STATUS] == PLAYING:
            for index in range(count):
                action = numbers[np.searchsorted(keys, key_of(rules, board, moves[index]))]
                choices[game, action], masks[game, action] = moves[index], 1
        else:
            put_in_order(board)
            masks[game, 0] = 1  # The next action is ignored, but a sampler needs one to choose.
        copy_hand(deck, facts[SEAT], hand)
        count_unseen(rules, deck, hand, unseen)
        card, seen = NO_CARD if rules.points else hand[0], cells(observations[game])
        observe(rules, board, facts[SEAT], card, hand, unseen, deck[PILE_SIZE], facts[BEGUN], seen)


KERNELS = with_and_without_expert(step_games)
