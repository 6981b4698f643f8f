"""Are the expert's percentages honest? docs/benchmarks.md has the method.

python benchmarks/calibration.py
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots.expert.judging import judge
from sorry.bots.expert.lookahead import rate_moves
from sorry.bots.expert.network import CERTAIN, Network
from sorry.bots.expert.weights import network_for
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, is_seated, same_side, set_up
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.rng import RNG_SIZE, seed_rng, stream
from sorry.core.scratch import blank
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.simulation.plan import Integers

SEED = 20_261_226
HINT, OVERLAY = 0, 1
FEWEST_GAMES = 30  # A tenth that fewer games reach is left blank.
Sums = np.typing.NDArray[np.float64]
# Rules, a bit for each seat, and games.
SETTINGS = [
    ("classic", 0b0101, 15_000),
    ("classic", 0b1111, 15_000),
    ("classic,points,quick", 0b0101, 15_000),
    ("classic,points,quick", 0b1111, 15_000),
    ("classic", 0b0111, 6_000),
    ("classic,teams", 0b1111, 3_000),
    ("classic,teams,points", 0b1111, 3_000),
    ("2013-classic", 0b1111, 6_000),
    ("fire-ice", 0b0101, 6_000),
    ("fire-ice", 0b1111, 6_000),
    ("fire-ice,teams", 0b1111, 3_000),
    ("fire-ice,points", 0b0101, 6_000),
    ("fire-ice,points", 0b0111, 6_000),
    ("fire-ice,teams,points", 0b1111, 3_000),
]


def rate_a_game(rules: Options, seats: int, number: int, weights: Network, ratings: Integers) -> int:
    """Experts play a game. Fills rows of kind, colour, chance and whether it won, and returns how many."""
    board, deck, moves, rng = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RNG_SIZE)
    hand, unseen, chances, rated = blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS), blank(MAX_MOVES)
    network, rows = cells(weights), 0
    seed_rng(rng, stream(SEED, number))
    set_up(rules, board, seats, 0)
    playout.deal(rules, board, deck, rng)
    while board[WINNER] == NOBODY and rows + 5 < len(ratings):
        mover = board[TURN]
        dealing.copy_hand(deck, mover, hand)
        if rules.points or hand[0] == NO_CARD:
            for slot in range(HAND_SIZE):
                hand[slot] = NO_CARD
            dealing.count_unseen(rules, deck, hand, unseen)
            judge(rules, board, mover, hand, unseen, network, chances)
            for colour in range(COLOURS):
                ratings[rows, 0], ratings[rows, 1], ratings[rows, 2] = OVERLAY, colour, chances[colour]
                rows += is_seated(board, colour)
        count, chosen = playout.next_moves(rules, board, deck, rng, moves), 0
        if count > 1:
            dealing.copy_hand(deck, mover, hand)
            dealing.count_unseen(rules, deck, hand, unseen)
            chosen = rate_moves(rules, board, moves, count, hand, unseen, network, rated)
            ratings[rows, 0], ratings[rows, 1], ratings[rows, 2] = HINT, mover, rated[chosen]
            rows += 1
        playout.make_move(rules, board, deck, rng, moves[chosen])
    for index in range(rows):
        ratings[index, 3] = same_side(rules, ratings[index, 1], board[WINNER])
    return rows


_compiled = Kernel(rate_a_game)


def tally(setting: tuple[str, int, int]) -> Sums:
    """For each game, kind of rating and tenth of the range: wins less the wins expected, and the ratings."""
    text, seats, games = setting
    rules, ratings = options_of(Rules.parse(text)), np.zeros((100_000, 4), np.int64)
    network, sums = network_for(rules, seats.bit_count()), np.zeros((games, 2, 20))
    for number in range(games):
        kind, _, chance, won = ratings[: _compiled(rules, seats, number, network, ratings)].T
        tenth = 10 * kind + np.minimum(10 * chance // CERTAIN, 9)
        sums[number] = np.bincount(tenth, won - chance / CERTAIN, 20), np.bincount(tenth, minlength=20)
    return sums.reshape(games, 2, 2, 10)


def print_row(label: str, sums: Sums) -> None:
    """A game's ratings share one result, so the interval counts games, not ratings."""
    surplus, count = sums[:, 0], sums[:, 1]
    total = np.maximum(count.sum(axis=0), 1)
    gap = surplus.sum(axis=0) / total
    margin = 1.96 * np.sqrt(((surplus - gap * count) ** 2).sum(axis=0)) / total
    cells = [
        "" if games < FEWEST_GAMES else f"{100 * g:+.1f}" + f" ±{100 * m:.0f}" * bool(m > 0.02)
        for g, m, games in zip(gap, margin, (count > 0).sum(axis=0), strict=True)
    ]
    print(f"| {label} | {len(sums):,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    tenths = " | ".join(f"{low}–{low + 10}" for low in range(0, 100, 10))
    print(f"| rules, players | games | {tenths} |\n|---{'|--:' * 11}|")
    everything = []
    with ThreadPoolExecutor(2) as pool:
        for (text, seats, _), sums in zip(SETTINGS, pool.map(tally, SETTINGS), strict=True):
            print_row(f"`{text}`, {seats.bit_count()}", sums.sum(axis=2))
            everything.append(sums)
    for label, kind in (("all: hints", HINT), ("all: winning chances", OVERLAY)):
        print_row(f"**{label}**", np.concatenate(everything)[:, :, kind])
