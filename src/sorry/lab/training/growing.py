"""Giving a network new units. They have no say at first, so it plays as it did."""

import numpy as np

from sorry.bots.expert.network import BIAS, Network, Shape, blank_network, first_units, layers_of, shape_of
from sorry.core.board import COLOURS
from sorry.lab.training.samples import COUNT, INPUTS, Samples

FIRST_WEIGHTS = 0.03
_SECOND_WEIGHTS = 0.1
_IDLE = 0.005  # A unit is idle if it fires in less than this share of positions.


def grown(network: Network, points: bool, shape: Shape, generator: np.random.Generator) -> Network:
    """A copy that is at least as wide and as deep as `shape`."""
    larger = blank_network(points, Shape(*map(max, shape, shape_of(network))))
    (first, second), (old_first, old_second) = layers_of(larger), layers_of(network)
    first[COLOURS:] = generator.normal(0, FIRST_WEIGHTS, first[COLOURS:].shape)
    first[:, : old_first.shape[1]] = old_first
    if len(old_second):
        second[: len(old_second)] = old_second
    else:
        second[BIAS + 1 :] = generator.normal(0, _SECOND_WEIGHTS, second[BIAS + 1 :].shape)
    return larger


def revive(network: Network, samples: Samples, generator: np.random.Generator) -> None:
    """Quick training leaves many units that never fire. They begin again."""
    first, second = layers_of(network)
    firing = [first_units(first, row[INPUTS:][: row[COUNT]]) > 0 for row in samples]
    idle = np.mean(firing, axis=0) < _IDLE
    first[:COLOURS, idle] = 0
    first[COLOURS:, idle] = generator.normal(0, FIRST_WEIGHTS, first[COLOURS:, idle].shape)
    if second[:COLOURS].any():
        second[BIAS + 1 :][idle] = 0
