"""The one door to every built-in bot's choosing, at a table and in the simulator alike.

Compiled code tells them apart by number.
"""

from typing import Final

from sorry.bots.gentle import choose_gentle
from sorry.bots.greedy import choose_greedy
from sorry.bots.random import choose_random
from sorry.bots.tips.weighing import choose_tips
from sorry.core.board import Board
from sorry.core.dealing import Deck
from sorry.core.duplicates import drop_duplicates
from sorry.core.options import Options
from sorry.core.playout import next_ways
from sorry.core.scratch import Cells

SCORER: Final = -1  # A user's. Like the expert, it has a door of its own.
RANDOM: Final = 0
GREEDY: Final = 1
GENTLE: Final = 2
EXPERT: Final = 3  # It needs more than the board, so it has a door of its own.
TIPS: Final = 4  # And above: this plus a bit for each tip that is switched off.


def moves_for(bot_id: int, rules: Options, board: Board, deck: Deck, rng: Cells, moves: Cells) -> int:
    """`next_moves`, but `random` looks only at the move that it draws, and so needs no duplicates dropped."""
    count = next_ways(rules, board, deck, rng, moves)
    return count if bot_id == RANDOM else drop_duplicates(rules, board, moves, count)


def pick(bot_id: int, rules: Options, board: Board, moves: Cells, count: int, rng: Cells) -> int:
    """The index of the move that that bot makes."""
    if bot_id == RANDOM:
        return choose_random(rules, board, moves, count, rng)
    if bot_id == GREEDY:
        return choose_greedy(rules, board, moves, count, rng)
    if bot_id == GENTLE:
        return choose_gentle(rules, board, moves, count, rng)
    return choose_tips(rules, board, moves, count, rng, bot_id - TIPS)
