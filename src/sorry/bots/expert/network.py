"""The value network: sparse inputs, one or two hidden layers, and a score for each seat.

It is one flat array, since compiled code is handed a bare pointer. A head gives its shape. Then comes the
second layer, if there is one, and then the first. A layer has a column for each of its units, a row for
each seat's score, and then a row for each of its inputs. Both layers add to the scores.
"""

import math
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sorry.bots.expert.inputs import HELD, ROWS, UNIT
from sorry.core.board import COLOURS
from sorry.core.scratch import Cells

Network = NDArray[np.float32]
Layer = NDArray[np.float32]

# The cells of the head.
WIDTH: Final = 0
DEPTH: Final = 1
HEAD: Final = 16

BLOCK: Final = 128  # The first layer's width is a multiple of this.
WIDEST: Final = 1024
SECOND_WIDTH: Final = 64
BIAS: Final = COLOURS  # The second layer's first input is always 1. The rest are the first layer's units.
LARGEST_SCORE: Final = 50  # Either way, so that the odds neither overflow nor all vanish.
CERTAIN: Final = 1 << 24  # Chances are integers, and this is 100%.


class Shape(NamedTuple):
    width: int = BLOCK
    depth: int = 1

    @property
    def is_possible(self) -> bool:
        return self.width in range(BLOCK, WIDEST + 1, BLOCK) and self.depth in (1, 2)


def shape_of(network: Network) -> Shape:
    return Shape(int(network[WIDTH]), int(network[DEPTH]))


def first_layer_at(width: int, depth: int) -> int:
    return HEAD + (depth - 1) * (BIAS + 1 + width) * SECOND_WIDTH


def blank_network(points: bool, shape: Shape) -> Network:
    """Zeros that begin on a cache line, so that no row of weights straddles one more than it must."""
    size = first_layer_at(*shape) + (COLOURS + (ROWS if points else HELD)) * shape.width
    room = np.zeros(size + 16, np.float32)
    network = room[-room.ctypes.data % 64 // room.itemsize :][:size]
    network[WIDTH], network[DEPTH] = shape
    return network


def layers_of(network: Network) -> tuple[Layer, Layer]:
    """Views of the first layer and the second, which has no rows in a network of one layer."""
    width = int(network[WIDTH])
    at = first_layer_at(width, int(network[DEPTH]))
    return network[at:].reshape(-1, width), network[HEAD:at].reshape(-1, SECOND_WIDTH)


def first_units(first: Layer, inputs: NDArray[np.integer]) -> NDArray[np.float32]:
    total = (inputs >> 16).astype(np.float32) @ first[COLOURS + (inputs & 0xFFFF)]
    return np.maximum(total / UNIT, 0, dtype=np.float32)


def forward(network: Network, inputs: Cells, count: int, sides: int, chances: Cells) -> None:
    """Fill in the chance of each seat that has a bit in `sides`. The lab has a compiled form of this."""
    first, second = layers_of(network)
    units = first_units(first, np.array(inputs[:count]))
    scores = first[:COLOURS] @ units
    if len(second):
        scores += second[:COLOURS] @ np.maximum(second[BIAS] + units @ second[BIAS + 1 :], 0)
    odds = [
        math.exp(max(-LARGEST_SCORE, min(score, LARGEST_SCORE))) * (sides >> seat & 1)
        for seat, score in enumerate(scores.tolist())
    ]
    chances[:COLOURS] = [int(CERTAIN * share / sum(odds)) for share in odds]
