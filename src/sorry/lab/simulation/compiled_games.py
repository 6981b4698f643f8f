"""Games between built-in bots, compiled."""

from functools import cache
from typing import NamedTuple

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots import dispatch, gentle, greedy, random, ranking
from sorry.bots.dispatch import EXPERT, SCORER, moves_for, pick
from sorry.bots.expert.lookahead import choose_expert
from sorry.bots.expert.network import Network
from sorry.bots.expert.weights import network_for
from sorry.bots.scoring import FAILED, choose_by_score
from sorry.bots.tips import measures, weighing
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.dealing import DECK_SIZE, copy_hand, count_unseen
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.rng import MASK, RNG_SIZE, seed_rng
from sorry.core.scratch import blank
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, TailoredKernel, cells, register, with_and_without_expert
from sorry.lab.simulation import bookkeeping
from sorry.lab.simulation.bookkeeping import (
    COUNTS_SIZE,
    MOST_MOVES,
    OUTCOME_SIZE,
    begin,
    card_stream,
    choice_stream,
    count_standing,
    finish,
    make_counted_move,
    note,
)
from sorry.lab.simulation.plain_games import play_plain
from sorry.lab.simulation.plan import Integers, Plan
from sorry.lab.simulation.scorers import addresses
from sorry.support.errors import SorryError

register(bookkeeping, gentle, greedy, measures, random, ranking, dispatch, weighing)


class Played(NamedTuple):
    outcomes: Integers
    log: Integers
    """The last game's moves."""
    counts: Integers


def play_games(
    rules: Options,
    origin: Integers,
    seated: Integers,
    scorers: Integers,
    firsts: Integers,
    seed: int,
    start: int,
    outcomes: Integers,
    log: Integers,
    counts: Integers,
    network: Network | None,
) -> int:
    """Fill a row of `outcomes` for each game from number `start`. Returns how many: a scorer may fail."""
    board, deck, moves = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES)
    card_rng, choice_rng, outcome, bot_id = (
        blank(RNG_SIZE),
        blank(RNG_SIZE),
        blank(OUTCOME_SIZE),
        blank(COLOURS),
    )
    played, counted, hand, unseen = cells(log), cells(counts), blank(HAND_SIZE), blank(CARD_LIMIT)
    for game in range(len(outcomes)):
        number = start + game
        row = number % len(firsts)
        for colour in range(COLOURS):
            bot_id[colour] = seated[row, colour]
        seed_rng(card_rng, card_stream(seed, number))
        seed_rng(choice_rng, choice_stream(seed, number))
        begin(rules, cells(origin), firsts[row], board, deck, card_rng, outcome)
        count_standing(board, 1, counted)
        made = 0
        while board[WINNER] == NOBODY and made < MOST_MOVES:
            count = moves_for(bot_id[board[TURN]], rules, board, deck, card_rng, moves)
            # With no network, Numba drops this branch, and the expert is not compiled.
            if network is not None and bot_id[board[TURN]] == EXPERT:
                move = moves[choose_expert(rules, board, deck, moves, count, cells(network))]
            elif bot_id[board[TURN]] == SCORER:
                copy_hand(deck, board[TURN], hand)
                if count > 1:
                    count_unseen(rules, deck, hand, unseen)
                score = scorers[row, board[TURN]]
                chosen = choose_by_score(rules, board, hand, unseen, moves, count, choice_rng, score)
                if chosen == FAILED:
                    return game
                move = moves[chosen]
            else:
                move = moves[pick(bot_id[board[TURN]], rules, board, moves, count, choice_rng)]
            played[made] = move
            made += 1
            note(board, move, outcome)
            make_counted_move(rules, board, deck, card_rng, move, counted)
        count_standing(board, -1, counted)
        finish(rules, board, outcome)
        for cell in range(OUTCOME_SIZE):
            outcomes[game, cell] = outcome[cell]
    return len(outcomes)


KERNELS = with_and_without_expert(play_games)


@cache
def tailored_to(rules: Rules) -> TailoredKernel:
    return TailoredKernel(play_games, options_of(rules), f"the engine for {rules}", 9)


def kernel_for(plan: Plan) -> Kernel:
    return tailored_to(plan.rules) if plan.engine == "tailored" else KERNELS[plan.has_expert]


def play_compiled(plan: Plan, start: int, games: int) -> Played:
    colours, firsts = plan.rota
    seated, scorers = np.zeros((2, len(firsts), COLOURS), np.int64)
    np.put_along_axis(seated, colours, np.array([[player.bot_id for player in plan.players]]), axis=1)
    if plan.has_scorer:
        np.put_along_axis(scorers, colours, np.array([addresses(plan)]), axis=1)
    played = Played(
        np.empty((games, OUTCOME_SIZE), np.int64),
        np.empty(MOST_MOVES, np.int64),
        np.zeros(COUNTS_SIZE, np.int64),
    )
    rules, seed, origin = options_of(plan.rules), plan.seed & MASK, np.array(plan.origin, np.int64)
    network = network_for(rules, len(plan.players)) if plan.has_expert else None
    done = kernel_for(plan)(rules, origin, seated, scorers, firsts, seed, start, *played, network)
    if done < games:
        play_plain(plan, start + done, 1)  # It raises the scorer's own error, with its line and position.
        raise SorryError(
            f"A scorer failed in game {start + done + 1} of seed {plan.seed}, but only when compiled. "
            "Check it for numbers that overflow 64 bits, or that are not defined."
        )
    return played
