"""Two networks head to head, each with the expert's look ahead.

A gain of half a point would drown in the luck of the cards, so that is taken out. A card's luck is the
chance with that card, less the mean chance over the pile that it came from. Luck averages nothing however
good or bad the judge, so the result stays unbiased.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Final, NamedTuple

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots.expert.judging import best_at_a_glance, judge, without
from sorry.bots.expert.knowledge import read_table
from sorry.bots.expert.lookahead import choose_expert
from sorry.bots.expert.network import CERTAIN, Network, Shape, blank_network
from sorry.coach.intervals import Interval
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, same_side, set_up
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DECK_SIZE, PILE_SIZE
from sorry.core.legal import moves_with_card
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.rng import RNG_SIZE, seed_rng, stream
from sorry.core.scratch import Cells, blank
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, cells, register_function
from sorry.lab.reports.differences import is_shown, of_mean
from sorry.lab.simulation.bookkeeping import MOST_MOVES

_DEALS_AT_ONCE: Final = 25


class Gain(NamedTuple):
    """Shares of the games, from 0 to 1."""

    games: int
    even: float
    won: float
    gain: float
    """Over the even share, with the luck taken out."""
    interval: Interval

    def __str__(self) -> str:
        low, high = (round(100 * end, 2) for end in self.interval)
        found = (
            f"its gain is {100 * self.gain:+.2f} points"
            if is_shown((low, high))
            else "no difference was shown"
        )
        return (
            f"The rival won {self.won:.1%} of {self.games:,} games, where {self.even:.1%} is an even share.\n"
            f"With the luck of the cards taken out, {found} (95% interval: {low:+z.2f} to {high:+z.2f})."
        )


@register_function
def add_luck(
    rules: Options, board: Cells, deck: Cells, drawer: int, drawn: int, network: Network, luck: Cells
) -> None:
    """Add what the card that `drawer` has just drawn is worth to each colour."""
    pile, unseen, chances, moves = blank(CARD_LIMIT), blank(CARD_LIMIT), blank(COLOURS), blank(MAX_MOVES)
    held, hand = blank(HAND_SIZE), blank(HAND_SIZE)
    for card in range(CARD_LIMIT):
        pile[card] = card == drawn
    for index in range(deck[PILE_SIZE]):
        pile[deck[index]] += 1
    dealing.copy_hand(deck, drawer, held)
    for card in range(CARD_LIMIT):
        if pile[card]:
            without(held, drawn, hand)
            for slot in range(HAND_SIZE):
                hand[slot] = held[slot] if hand[slot] == held[slot] else card
            read_table(rules, deck, hand, unseen)
            if rules.points:
                judge(rules, board, drawer, hand, unseen, network, chances)
            else:
                count = moves_with_card(rules, board, card, False, moves)
                best_at_a_glance(rules, board, moves, count, hand, unseen, network, chances)
            for colour in range(COLOURS):
                luck[colour] += chances[colour] * (card == drawn)
                luck[colour] -= chances[colour] * pile[card] // (deck[PILE_SIZE] + 1)


@partial(Kernel, what="the duel", seconds=15)
def play_duel(
    rules: Options, seats: int, first: int, colour: int, state: int, rival: Any, expert: Any
) -> tuple[bool, int]:
    """One game with the rival as `colour`: whether it won, and its luck."""
    board, deck, moves, rng = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RNG_SIZE)
    seed_rng(rng, state)
    set_up(rules, board, seats, first)
    playout.deal(rules, board, deck, rng)
    luck, made = blank(COLOURS), 0
    for each in range(COLOURS):
        luck[each] = 0
    while board[WINNER] == NOBODY and made < MOST_MOVES:
        mover, count = board[TURN], playout.next_moves(rules, board, deck, rng, moves)
        drawn = deck[dealing.hand_cell(mover, 0)]
        if not rules.points and drawn != NO_CARD:
            add_luck(rules, board, deck, mover, drawn, cells(expert), luck)
        network = cells(rival) if same_side(rules, mover, colour) else cells(expert)
        move = moves[choose_expert(rules, board, deck, moves, count, network)]
        drawn = playout.make_move(rules, board, deck, rng, move)
        if rules.points and drawn != NO_CARD:
            add_luck(rules, board, deck, mover, drawn, cells(expert), luck)
        made += 1
    return board[WINNER] != NOBODY and same_side(rules, colour, board[WINNER]), luck[colour]


def compile_the_duel() -> None:
    """Play a game whose result is not wanted."""
    network = blank_network(False, Shape())
    play_duel(options_of(Rules(pawns=1)), 0b0101, 0, 0, 0, network, network)


def duel(
    rules: Rules,
    seats: int,
    rival: Network,
    expert: Network,
    games: int,
    seed: int,
    jobs: int,
    report: Callable[[int, int], None] = lambda done, total: None,
) -> Gain:
    """Each deal is played with the rival on every side in turn, so the interval counts deals."""
    options, colours = options_of(rules), [colour for colour in range(COLOURS) if seats >> colour & 1]
    sides = colours[:2] if rules.teams else colours
    deals = max(2, -(-games // len(sides)))

    def play(deal: int) -> Any:
        first, state = colours[deal % len(colours)], stream(seed, deal)
        return np.mean([play_duel(options, seats, first, side, state, rival, expert) for side in sides], 0)

    results: list[Any] = []
    with ThreadPoolExecutor(jobs) as pool:
        while len(results) < deals:
            results += pool.map(play, range(len(results), min(len(results) + _DEALS_AT_ONCE * jobs, deals)))
            report(len(results), deals)
    won, luck = np.array(results).T
    gains = won - luck / CERTAIN - 1 / len(sides)
    gain = float(gains.mean())
    interval = of_mean(gain, float(gains.var(ddof=1)), deals)
    return Gain(deals * len(sides), 1 / len(sides), float(won.mean()), gain, interval)
