"""The one door to every built-in bot's choosing, at a table and in the simulator alike.

A *style* is a bot as a number, which is how compiled code can tell them apart.
"""

from typing import Final

from sorry.bots.gentle import choose_gentle
from sorry.bots.greedy import choose_greedy
from sorry.bots.random import choose_random
from sorry.bots.tips.weighing import choose_tips
from sorry.core.board import Board
from sorry.core.options import Options
from sorry.core.scratch import Cells

RANDOM: Final = 0
GREEDY: Final = 1
GENTLE: Final = 2
EXPERT: Final = 3  # It needs more than the board, so it has a door of its own.
TIPS: Final = 4  # And above: this plus a bit for each tip that is switched off.


def pick(style: int, rules: Options, board: Board, moves: Cells, count: int, luck: Cells) -> int:
    """The index of the move that a bot of this style makes."""
    if style == RANDOM:
        return choose_random(rules, board, moves, count, luck)
    if style == GREEDY:
        return choose_greedy(rules, board, moves, count, luck)
    if style == GENTLE:
        return choose_gentle(rules, board, moves, count, luck)
    return choose_tips(rules, board, moves, count, luck, style - TIPS)
