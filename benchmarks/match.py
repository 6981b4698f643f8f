"""What the expert gains by playing for a match of points. docs/expert.md has the method.

python benchmarks/match.py
"""

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots.expert.knowledge import read_table
from sorry.bots.expert.lookahead import MAX_STAKES, rate_moves, stake_on_winning
from sorry.bots.expert.margins import stake_on_the_match
from sorry.bots.expert.match_chances import worths_of_results
from sorry.bots.expert.network import Network
from sorry.bots.expert.weights import MARGINS, network_for, network_of
from sorry.bots.match import MatchScore
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, set_up
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.rng import RNG_SIZE, seed_rng, stream
from sorry.core.scoring import score
from sorry.core.scratch import blank
from sorry.game import names
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.simulation.plan import Integers

SEED = 20_261_227
# Rules, the colours in play, the target, and matches.
SETTINGS = [("classic,points,quick", (0, 2), 500, 1000), ("classic,points,quick", (0, 1, 2, 3), 300, 600)]


@Kernel
def play_game(
    rules: Options,
    seats: int,
    first: int,
    state: int,
    own: int,
    worths: Integers,
    network: Network,
    margins: Network,
    totals: Integers,
) -> bool:
    """The colour `own` plays for the match, and the rest to win. Adds to `totals`, and says if it won."""
    board, deck, moves, rng = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RNG_SIZE)
    hand, unseen, stakes, ratings = blank(HAND_SIZE), blank(CARD_LIMIT), blank(MAX_STAKES), blank(MAX_MOVES)
    seed_rng(rng, state)
    set_up(rules, board, seats, first)
    playout.deal(rules, board, deck, rng)
    while board[WINNER] == NOBODY:
        count = playout.next_moves(rules, board, deck, rng, moves)
        dealing.copy_hand(deck, board[TURN], hand)
        read_table(rules, deck, hand, unseen)
        if board[TURN] == own:
            stake_on_the_match(
                rules, board, moves, count, hand, unseen, cells(margins), cells(worths), stakes
            )
        else:
            stake_on_winning(board[TURN], count, stakes)
        chosen = rate_moves(rules, board, moves, count, hand, unseen, cells(network), stakes, True, ratings)
        playout.make_move(rules, board, deck, rng, moves[chosen])
    for colour in range(COLOURS):
        totals[colour] += score(rules, board, colour)
    return board[WINNER] == own


def play_match(rules: Options, colours: tuple[int, ...], target: int, deal: int, own: int) -> list[float]:
    """Whether `own` won the match, the games that it won, and the games."""
    seats, totals, wins = sum(1 << colour for colour in colours), np.zeros(COLOURS, np.int64), list[bool]()
    networks = network_for(rules, len(colours)), network_of(MARGINS)
    while totals.max() < target or (totals == totals.max()).sum() > 1:
        match = MatchScore(dict(zip(names.COLOURS, totals, strict=True)), target)
        worths = np.array(worths_of_results(rules, seats, match)[own])
        first, state = colours[(deal + len(wins)) % len(colours)], stream(stream(SEED, deal), len(wins))
        wins.append(play_game(rules, seats, first, state, own, worths, *networks, totals))
    return [float(totals.argmax() == own), sum(wins), len(wins)]


if __name__ == "__main__":
    print("| rules | players | target | matches | an even share | matches won | games won |")
    print("|---" + "|--:" * 6 + "|")
    for text, colours, target, matches in SETTINGS:
        options, deals = options_of(Rules.parse(text)), matches // len(colours)
        results = [
            [play_match(options, colours, target, deal, own) for own in colours] for deal in range(deals)
        ]
        won, wins, games = np.mean(results, axis=1).T
        print(
            f"| `{text}` | {len(colours)} | {target} | {matches:,} | {1 / len(colours):.1%} "
            f"| {won.mean():.1%} ± {196 * won.std() / deals**0.5:.1f} | {wins.sum() / games.sum():.1%} |",
            flush=True,
        )
