"""The compiled form of the core's lists, and of `core/scratch.py`.

Every list is a bare pointer to 64-bit integers: no bounds, no reference counts and no negative indices.
Those costs, not the rules, are what make compiled Python slow.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from sorry.core import scratch
from sorry.core.board import BOARD_SIZE

_CELLS = types.CPointer(types.int64)
_FOUR = ir.VectorType(ir.IntType(64), 4)


def cells(array: Any) -> Any:
    """A contiguous array as the core takes it. Compiled, it must be an argument, to outlive the call."""
    return array if array.dtype.kind == "f" else array.reshape(-1).data


@type_callable(cells)  # type: ignore[untyped-decorator]
def _type_cells(_context: Any) -> Any:
    return lambda array: types.CPointer(array.dtype) if isinstance(array, types.Array) else None


@lower_builtin(cells, types.Array)  # type: ignore[untyped-decorator]
def _lower_cells(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return context.make_array(signature.args[0])(context, builder, arguments[0]).data


@type_callable(scratch.blank)  # type: ignore[untyped-decorator]
def _type_blank(_context: Any) -> Any:
    return lambda size: _CELLS if isinstance(size, types.IntegerLiteral) else None


@type_callable(scratch.copy_of)  # type: ignore[untyped-decorator]
def _type_copy(_context: Any) -> Any:
    return lambda board: _CELLS


def _on_stack(context: Any, builder: Any, size: int) -> Any:
    with builder.goto_entry_block():
        return builder.alloca(context.get_value_type(types.int64), size)


@lower_builtin(scratch.blank, types.IntegerLiteral)  # type: ignore[untyped-decorator]
def _lower_blank(context: Any, builder: Any, signature: Any, _arguments: Any) -> Any:
    return _on_stack(context, builder, signature.args[0].literal_value)


@lower_builtin(scratch.copy_of, _CELLS)  # type: ignore[untyped-decorator]
def _lower_copy(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    copy = _on_stack(context, builder, BOARD_SIZE)
    cgutils.raw_memcpy(builder, copy, arguments[0], context.get_constant(types.intp, BOARD_SIZE), 8)
    return copy


@type_callable(scratch.has_pawn_on)  # type: ignore[untyped-decorator]
def _type_has_pawn_on(_context: Any) -> Any:
    return lambda board, colour, step: types.boolean(_CELLS, types.int64, types.int64)


@lower_builtin(scratch.has_pawn_on, _CELLS, types.int64, types.int64)  # type: ignore[untyped-decorator]
def _lower_has_pawn_on(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    board, colour, step = arguments
    steps = builder.load(builder.gep(builder.bitcast(board, _FOUR.as_pointer()), [colour]), align=8)
    first = builder.insert_element(_FOUR(None), step, cgutils.int32_t(0))
    found = builder.icmp_signed(
        "==", steps, builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, 4)(None))
    )
    return cgutils.is_true(builder, builder.bitcast(found, ir.IntType(4)))
