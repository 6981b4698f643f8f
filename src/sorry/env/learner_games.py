"""Many games at once, each played on until its learner has a choice. Written for the lab to compile."""

from typing import Any, Final, NamedTuple

import numpy as np

import sorry.lab.simulation.compiled_games  # noqa: F401  (It hands the bots and the bookkeeping to Numba.)
from sorry.bots.dispatch import EXPERT, SCORER, pick
from sorry.bots.expert.lookahead import choose_expert
from sorry.bots.expert.network import Network
from sorry.bots.scoring import FAILED, choose_by_score
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, Board, same_side
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import PILE_SIZE, Deck, copy_hand, count_unseen
from sorry.core.move import MAX_MOVES, NO_PARTS
from sorry.core.options import Options
from sorry.core.playout import make_move, next_moves
from sorry.core.rng import below, seed_rng
from sorry.core.scratch import Cells, blank
from sorry.core.turn import next_colour
from sorry.env import choices, layout
from sorry.env.choices import is_whole, key_of, list_choices
from sorry.env.layout import observe, put_in_order
from sorry.lab.compile.kernels import cells, register, register_function, with_and_without_expert
from sorry.lab.simulation.bookkeeping import MOST_MOVES, OUTCOME_SIZE, begin, card_stream, choice_stream
from sorry.lab.simulation.plan import Integers

register(choices, layout)

# The cells of a game's facts. The first four are each colour's place among the opponents.
SEAT: Final = COLOURS
SEED: Final = SEAT + 1
NUMBER: Final = SEED + 1  # The next deal's, among those of the seed.
STRIDE: Final = NUMBER + 1  # How many games share the seed.
DEALS_LEFT: Final = STRIDE + 1  # It is 0 once the learner has had a choice.
MADE: Final = DEALS_LEFT + 1
BEGUN: Final = MADE + 1
STATUS: Final = BEGUN + 1
FACTS_SIZE: Final = STATUS + 1

# A game in any status but PLAYING or ASKING is dealt again at the next step.
NEW: Final = 0
PLAYING: Final = 1
WON: Final = 2
LOST: Final = 3
STALLED: Final = 4
FORFEITED: Final = 5
ASKING: Final = 6  # It has stopped at an opponent who chooses outside the kernel.

# In place of an action.
FORBIDDEN: Final = -1
WAIT: Final = -2  # The game is only observed.
SKIP: Final = -3

# Who chooses, beside the bots of `dispatch`.
LEARNER: Final = -2
POLICY: Final = -3  # It is shown what a learner would be.
CALLABLE: Final = -4

ASK: Final = FAILED  # In place of a move's index. A scorer that fails is asked again, to see its error.
MOST_DEALS: Final = 10_000  # In search of a game that gives the learner a choice.


class Games(NamedTuple):
    """A row for each game. `choices` keeps each legal action's code."""

    boards: Integers
    decks: Integers
    rngs: Integers
    facts: Integers
    choices: Integers


@register_function
def deal_again(
    rules: Options,
    origin: Cells,
    others: int,
    by_lot: bool,
    board: Board,
    deck: Deck,
    facts: Cells,
    card_rng: Cells,
    choice_rng: Cells,
) -> None:
    """The learner's seat is drawn `by_lot`, or is that of the colour to play."""
    seed_rng(card_rng, card_stream(facts[SEED], facts[NUMBER]))
    seed_rng(choice_rng, choice_stream(facts[SEED], facts[NUMBER]))
    begin(rules, origin, origin[TURN], board, deck, card_rng, blank(OUTCOME_SIZE))
    seat = board[TURN]
    for _ in range(below(choice_rng, others + 1) * by_lot):
        seat = next_colour(board, seat)
    facts[SEAT], facts[MADE], facts[STATUS] = seat, 0, PLAYING
    facts[NUMBER] += facts[STRIDE]
    facts[DEALS_LEFT] -= 1
    for place in range(others):
        seat = next_colour(board, seat)
        facts[seat] = place


@register_function
def choose_for_scorer(
    rules: Options, board: Board, deck: Deck, moves: Cells, count: int, rng: Cells, score: Any
) -> int:
    hand, unseen = blank(HAND_SIZE), blank(CARD_LIMIT)
    copy_hand(deck, board[TURN], hand)
    count_unseen(rules, deck, hand, unseen)
    return choose_by_score(rules, board, hand, unseen, moves, count, rng, score)


@register_function
def observe_from(rules: Options, board: Board, deck: Deck, seat: int, begun: int, seen: Any) -> None:
    hand, unseen = blank(HAND_SIZE), blank(CARD_LIMIT)
    copy_hand(deck, seat, hand)
    count_unseen(rules, deck, hand, unseen)
    observe(
        rules, board, seat, NO_CARD if rules.points else hand[0], hand, unseen, deck[PILE_SIZE], begun, seen
    )


def step_games(
    rules: Options,
    origin: Integers,
    opponents: Integers,
    scorers: Integers,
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
) -> bool:
    """`keys` are the actions' in order, beside their `numbers`. `scorers` has the opponents' addresses.

    It stops, with False, if the games from a position all end before the learner has a choice.
    """
    moves, kinds, others = blank(MAX_MOVES), cells(opponents), len(opponents)
    for game in range(len(boards)):
        action = actions[game]
        if action == SKIP:
            continue
        board, deck, facts = cells(boards[game]), cells(decks[game]), cells(all_facts[game])
        card_rng, choice_rng = cells(rngs[game, 0]), cells(rngs[game, 1])
        goes_on, count, mover, move = action != WAIT, 0, LEARNER, NO_PARTS
        if goes_on and facts[STATUS] != PLAYING and facts[STATUS] != ASKING:
            facts[DEALS_LEFT] = MOST_DEALS
        elif action == FORBIDDEN:
            facts[STATUS] = FORFEITED
        elif goes_on:
            facts[STATUS], move = PLAYING, cells(choices[game])[action]
        while goes_on and (facts[STATUS] == PLAYING or facts[DEALS_LEFT]):
            if facts[STATUS] != PLAYING:  # So a game that ends before any choice is never shown.
                deal_again(rules, cells(origin), others, by_lot, board, deck, facts, card_rng, choice_rng)
                move = NO_PARTS
            facts[BEGUN] = NO_PARTS if is_whole(move) else move
            if is_whole(move):
                make_move(rules, board, deck, card_rng, move)
                facts[MADE] += 1
            if board[WINNER] != NOBODY or facts[MADE] >= MOST_MOVES:
                won = WON if same_side(rules, facts[SEAT], board[WINNER]) else LOST
                facts[STATUS] = STALLED if board[WINNER] == NOBODY else won
                continue
            mover = LEARNER if board[TURN] == facts[SEAT] else kinds[facts[board[TURN]]]
            takes_actions = (mover == LEARNER) | (mover == POLICY)
            if takes_actions:
                put_in_order(board)
            count = next_moves(rules, board, deck, card_rng, moves)
            if takes_actions:
                count = list_choices(rules, board, facts[BEGUN], moves, count)
                chosen = ASK if count > 1 else 0
            elif mover == CALLABLE:
                chosen = ASK
            elif mover == SCORER:
                chosen, score = ASK if count > 1 else 0, scorers[facts[board[TURN]]]
                if count > 1 and score:
                    chosen = choose_for_scorer(rules, board, deck, moves, count, choice_rng, score)
            elif network is not None and mover == EXPERT:
                chosen = choose_expert(rules, board, deck, moves, count, cells(network))
            else:
                chosen = pick(mover, rules, board, moves, count, choice_rng)
            if chosen != ASK:
                move = moves[chosen]
            elif mover == LEARNER:
                facts[DEALS_LEFT] = 0
                break
            else:
                facts[STATUS] = ASKING
                break
        if facts[STATUS] == PLAYING or (facts[STATUS] == ASKING and mover == POLICY):
            seat = board[TURN]
            for index in range(count):
                number = numbers[np.searchsorted(keys, key_of(rules, board, moves[index]))]
                choices[game, number], masks[game, number] = moves[index], 1
        elif facts[STATUS] == ASKING:
            continue
        elif goes_on and not by_lot:
            return False
        else:
            seat = facts[SEAT]
            put_in_order(board)
            masks[game, 0] = 1  # The next action is ignored, but a sampler needs one to choose.
        observe_from(rules, board, deck, seat, facts[BEGUN], cells(observations[game]))
    return True


KERNELS = with_and_without_expert(step_games, "the environment")
