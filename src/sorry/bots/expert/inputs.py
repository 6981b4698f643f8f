"""The network's inputs: a position is a short list of rows of its first layer, each with a value.

Any change to the rows, or to what goes in them, needs a new VERSION and new weights.
"""

from typing import Final

from sorry.core.board import COLOURS, HOME, TRACK
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.scratch import Cells

VERSION: Final = 2
UNIT: Final = 1024  # Values are integers, and this is 1.
MAX_INPUTS: Final = 224
FAR: Final = 13  # Steps from Home: this stands for all that no card covers.

# The first row of each group of inputs. A seat is a colour, counted clockwise from the viewer.
PAWN_COUNT: Final = 0
START_AND_SLIDES: Final = PAWN_COUNT + 4
SWITCHES: Final = START_AND_SLIDES + 9
TO_PLAY: Final = SWITCHES + 8
PLACE: Final = TO_PLAY + COLOURS * 2
WAITING: Final = PLACE + COLOURS * HOME  # By pawns in Start and pawns Home.
TOKEN: Final = WAITING + COLOURS * 25
OUTLOOK: Final = TOKEN + 2 * COLOURS * 14
DANGER: Final = OUTLOOK + COLOURS * 6
UNSEEN: Final = DANGER + COLOURS * COLOURS
PILE: Final = UNSEEN + CARD_LIMIT
INEXACT: Final = PILE + 12
LAST_PAWN: Final = INEXACT + COLOURS * (FAR + 1)
LAST_STEP: Final = LAST_PAWN + COLOURS * HOME
APART: Final = LAST_STEP + COLOURS
HELD: Final = APART + TRACK  # Rows from here on are for points games alone.
WAY_HOME: Final = HELD + CARD_LIMIT * HAND_SIZE
HELD_FOR_STEP: Final = WAY_HOME + 9
WAY_TO_SAFETY: Final = HELD_FOR_STEP + HOME * 11
WAY_TO_SLIDE: Final = WAY_TO_SAFETY + 3
WAY_TO_WIN: Final = WAY_TO_SLIDE + 1
STARTERS: Final = WAY_TO_WIN + 3 * 4
PLAYABLE: Final = STARTERS + 3 * 2 * 2
BEST_SORRY: Final = PLAYABLE + 2 * (HAND_SIZE + 1)
BEST_SWAP: Final = BEST_SORRY + COLOURS * COLOURS
LAST_CARD: Final = BEST_SWAP + COLOURS * COLOURS
STUCK_DANGER: Final = LAST_CARD + COLOURS * 2 * (FAR + 1)
WINNER_AT: Final = STUCK_DANGER + COLOURS * COLOURS  # This and the next are for the network of margins alone.
LOSER_AT: Final = WINNER_AT + COLOURS
ROWS: Final = LOSER_AT + COLOURS

NEW_SINCE_1: Final = range(INEXACT, HELD), range(WAY_TO_SAFETY, ROWS)


def add(inputs: Cells, n: int, row: int, value: int) -> int:
    """An input is its value above 16 bits of row. One of value 0 is left out."""
    inputs[n] = value << 16 | row
    return n + (value != 0)
