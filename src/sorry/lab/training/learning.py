"""Fitting the network to its samples: cross-entropy, by Adam."""

from typing import Any, Final

import numpy as np

from sorry.bots.expert.inputs import UNIT
from sorry.bots.expert.network import (
    BIAS,
    BLOCK,
    CERTAIN,
    DEPTH,
    HEAD,
    SECOND_WIDTH,
    WIDEST,
    WIDTH,
    first_layer_at,
)
from sorry.core.board import COLOURS
from sorry.core.scratch import blank
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.compile.network import (
    activate_first,
    activate_second,
    add_row,
    arithmetic,
    dot,
    floats,
    second_row,
    share_out,
)
from sorry.lab.training.samples import COUNT, INPUTS, SAMPLE_SIZE, SIDES, TARGET

BATCH: Final = 512


@arithmetic  # type: ignore[untyped-decorator]
def add_gradient(network: Any, samples: Any, at: int, gradient: Any) -> None:
    units, unit_errors, second = floats(WIDEST), floats(WIDEST), floats(SECOND_WIDTH)
    errors, firing, fired = floats(COLOURS), blank(WIDEST), 0
    width, depth = int(network[WIDTH]), int(network[DEPTH])
    first = first_layer_at(width, depth)
    activate_first(network, samples, at + INPUTS, samples[at + COUNT], units)
    if depth > 1:
        fired = activate_second(network, units, firing, second)
    share_out(network, units, second, samples[at + SIDES], errors)
    for unit in range(width):
        unit_errors[unit] = 0
    for seat in range(COLOURS):
        if samples[at + SIDES] >> seat & 1:
            errors[seat] -= np.float32(samples[at + TARGET + seat] / CERTAIN)
            for block in range(0, width, BLOCK):
                add_row(BLOCK, unit_errors, block, network, first + seat * width + block, errors[seat])
                add_row(BLOCK, gradient, first + seat * width + block, units, block, errors[seat])
    if depth > 1:
        add_second_gradient(network, units, firing, fired, second, errors, unit_errors, gradient)
    for unit in range(width):
        unit_errors[unit] = unit_errors[unit] * np.float32(1 / UNIT) if units[unit] > 0 else np.float32(0)
    for index in range(at + INPUTS, at + INPUTS + samples[at + COUNT]):
        row, value = first + (COLOURS + (samples[index] & 0xFFFF)) * width, np.float32(samples[index] >> 16)
        for block in range(0, width, BLOCK):
            add_row(BLOCK, gradient, row + block, unit_errors, block, value)


@arithmetic  # type: ignore[untyped-decorator]
def add_second_gradient(
    network: Any,
    units: Any,
    firing: Any,
    fired: int,
    second: Any,
    errors: Any,
    unit_errors: Any,
    gradient: Any,
) -> None:
    """Also passes the second layer's errors back to the first's `unit_errors`."""
    own = floats(SECOND_WIDTH)
    for unit in range(SECOND_WIDTH):
        own[unit] = 0
    for seat in range(COLOURS):
        add_row(SECOND_WIDTH, own, 0, network, second_row(seat), errors[seat])
        add_row(SECOND_WIDTH, gradient, second_row(seat), second, 0, errors[seat])
    for unit in range(SECOND_WIDTH):
        own[unit] = own[unit] if second[unit] > 0 else np.float32(0)
    add_row(SECOND_WIDTH, gradient, second_row(BIAS), own, 0, np.float32(1))
    for index in range(fired):
        row = second_row(BIAS + 1 + firing[index])
        add_row(SECOND_WIDTH, gradient, row, own, 0, units[firing[index]])
        unit_errors[firing[index]] += dot(SECOND_WIDTH, network, row, own)


@arithmetic  # type: ignore[untyped-decorator]
def descend(network: Any, gradient: Any, mean: Any, spread: Any, size: int, rate: Any) -> None:
    # The tiny terms keep an unused row's averages out of the denormal range, where arithmetic crawls.
    for i in range(HEAD, size):
        slope = gradient[i]
        mean[i] = np.float32(0.9) * mean[i] + np.float32(0.1) * slope + np.float32(1e-20)
        spread[i] = np.float32(0.998) * spread[i] + np.float32(0.002) * slope * slope + np.float32(2e-9)
        network[i] -= rate * mean[i] / np.sqrt(spread[i])
        gradient[i] = 0


@Kernel
def learn(weights: Any, gradient: Any, mean: Any, spread: Any, store: Any, order: Any, rate: float) -> None:
    """One pass over the samples in `order`."""
    for index in range(len(order)):
        add_gradient(cells(weights), cells(store), order[index] * SAMPLE_SIZE, cells(gradient))
        if index % BATCH == BATCH - 1:
            descend(
                cells(weights), cells(gradient), cells(mean), cells(spread), len(weights), np.float32(rate)
            )
