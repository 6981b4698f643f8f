"""A sample: a position's inputs, and the chances that the network should have given it."""

from typing import Final

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots.expert.features import describe
from sorry.bots.expert.inputs import MAX_INPUTS
from sorry.bots.expert.judging import point_of_view, sides_of
from sorry.core.board import COLOURS
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank
from sorry.lab.compile.kernels import register_function

Samples = np.typing.NDArray[np.int32]

# A sample is a row of integers: these, and then its inputs.
COUNT: Final = 0
SIDES: Final = 1
VIEWER: Final = 2
IS_OPINION: Final = 3  # Whether TARGET begins as the network's opinion, by colour.
TARGET: Final = 4  # In the end, the chances to learn, by seat.
LUCK: Final = TARGET + COLOURS  # What the next card added to each colour's chance, if that was worked out.
INPUTS: Final = LUCK + COLOURS
SAMPLE_SIZE: Final = INPUTS + MAX_INPUTS
RETURNS: Final = COLOURS * COLOURS  # Four chances for each viewer.
# A network can learn to put off the end for ever, and then hears of no result that would cure it.
# So a game of this many samples has some random moves, and one that still does not end is dropped.
LONG_GAME: Final = 1000
LONGEST_GAME: Final = 4000


@register_function
def note(
    rules: Options, board: Cells, viewer: int, hand: Cells, unseen: Cells, samples: Cells, at: int
) -> None:
    viewer, inputs = point_of_view(rules, board, viewer), blank(MAX_INPUTS)
    count = describe(rules, board, viewer, hand, unseen, inputs)
    for index in range(count):
        samples[at + INPUTS + index] = inputs[index]
    samples[at + COUNT], samples[at + SIDES] = count, sides_of(rules, board, viewer)
    samples[at + VIEWER], samples[at + IS_OPINION] = viewer, 0
    for colour in range(COLOURS):
        samples[at + LUCK + colour] = 0
