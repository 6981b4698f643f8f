"""The expert, compiled: its own functions as they stand, and its network's arithmetic as vector code."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload, register_jitable

from sorry.bots import greedy
from sorry.bots.expert import (
    features,
    hand_features,
    judging,
    knowledge,
    lookahead,
    margins,
    planning,
    threat_features,
)
from sorry.bots.expert.inputs import UNIT, add
from sorry.bots.expert.network import (
    BIAS,
    BLOCK,
    CERTAIN,
    DEPTH,
    HEAD,
    LARGEST_SCORE,
    SECOND_WIDTH,
    WIDEST,
    WIDTH,
    first_layer_at,
    forward,
)
from sorry.core.board import COLOURS
from sorry.core.scratch import blank
from sorry.lab.compile.kernels import register, register_function

_FLOATS = types.CPointer(types.float32)
arithmetic = register_jitable(_nrt=False, fastmath=True, forceinline=True, error_model="numpy")


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def floats(_typing: Any, size: Any) -> Any:
    """Room on the caller's stack. The size is a constant."""

    def generate(_context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        with builder.goto_entry_block():
            return builder.alloca(ir.FloatType(), size.literal_value)

    return _FLOATS(size), generate


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def add_row(_typing: Any, size: Any, target: Any, to: Any, source: Any, start: Any, factor: Any) -> Any:
    """target[to:][:size] += factor * source[start:][:size], as one vector that can stay in registers."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), size.literal_value)
        into, row = (
            builder.bitcast(builder.gep(arguments[i], [arguments[i + 1]]), vector.as_pointer())
            for i in (1, 3)
        )
        first = builder.insert_element(vector(None), arguments[5], cgutils.int32_t(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, vector.count)(None))
        product = builder.fmul(builder.load(row, align=4), spread, flags=["fast"])
        builder.store(builder.fadd(builder.load(into, align=4), product, flags=["fast"]), into, align=4)
        return context.get_dummy_value()

    return types.none(size, _FLOATS, types.intp, _FLOATS, types.intp, types.float32), generate


@arithmetic  # type: ignore[untyped-decorator]
def dot(size: int, network: Any, start: int, units: Any) -> Any:
    total = np.float32(0)
    for unit in range(size):
        total += network[start + unit] * units[unit]
    return total


@arithmetic  # type: ignore[untyped-decorator]
def activate_first(network: Any, inputs: Any, first: int, count: int, units: Any) -> None:
    width, total = int(network[WIDTH]), floats(BLOCK)
    rows = first_layer_at(width, int(network[DEPTH])) + COLOURS * width
    for block in range(0, width, BLOCK):
        for unit in range(BLOCK):
            total[unit] = 0
        for index in range(first, first + count):
            packed = inputs[index]
            add_row(
                BLOCK, total, 0, network, rows + (packed & 0xFFFF) * width + block, np.float32(packed >> 16)
            )
        for unit in range(BLOCK):
            units[block + unit] = max(total[unit] * np.float32(1 / UNIT), np.float32(0))


@arithmetic  # type: ignore[untyped-decorator]
def second_row(row: int) -> int:
    return HEAD + row * SECOND_WIDTH


@arithmetic  # type: ignore[untyped-decorator]
def activate_second(network: Any, units: Any, firing: Any, second: Any) -> int:
    """Most units of the first layer are silent. Lists the rest in `firing`, and returns how many."""
    count, total = 0, floats(SECOND_WIDTH)
    for unit in range(int(network[WIDTH])):
        firing[count] = unit
        count += units[unit] > 0
    for unit in range(SECOND_WIDTH):
        total[unit] = network[second_row(BIAS) + unit]
    for index in range(count):
        add_row(SECOND_WIDTH, total, 0, network, second_row(BIAS + 1 + firing[index]), units[firing[index]])
    for unit in range(SECOND_WIDTH):
        second[unit] = max(total[unit], np.float32(0))
    return count


@arithmetic  # type: ignore[untyped-decorator]
def share_out(network: Any, units: Any, second: Any, sides: int, shares: Any) -> None:
    width, depth, total = int(network[WIDTH]), int(network[DEPTH]), np.float32(0)
    for seat in range(COLOURS):
        shares[seat] = 0
        if sides >> seat & 1:
            score = dot(width, network, first_layer_at(width, depth) + seat * width, units)
            if depth > 1:
                score += dot(SECOND_WIDTH, network, second_row(seat), second)
            shares[seat] = np.exp(max(np.float32(-LARGEST_SCORE), min(score, np.float32(LARGEST_SCORE))))
            total += shares[seat]
    for seat in range(COLOURS):
        shares[seat] /= total


@overload(forward, jit_options={"_nrt": False, "fastmath": True, "error_model": "numpy"})
def _forward(network, inputs, count, sides, chances):  # type: ignore[no-untyped-def]
    def compiled(network, inputs, count, sides, chances):  # type: ignore[no-untyped-def]
        units, second, shares = floats(WIDEST), floats(SECOND_WIDTH), floats(COLOURS)
        activate_first(network, inputs, 0, count, units)
        if network[DEPTH] > 1:
            activate_second(network, units, blank(WIDEST), second)
        share_out(network, units, second, sides, shares)
        for seat in range(COLOURS):
            chances[seat] = int(CERTAIN * shares[seat])

    return compiled


register(features, hand_features, judging, knowledge, lookahead, margins, planning, threat_features)
register(greedy)
register_function(add)
register_function(first_layer_at)
