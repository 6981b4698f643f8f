"""Hands the core's own functions to Numba.

In compiled code every list of the core is a bare pointer to 64-bit integers: no bounds, no reference
counts and no negative indices. Those costs, not the rules, are what make compiled Python slow.
"""

import importlib
import inspect
import pkgutil
import threading
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, TypeVar

import numba
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, register_jitable, type_callable

import sorry.core
from sorry.core import scratch
from sorry.core.board import BOARD_SIZE
from sorry.lab.compile import cache

_CELLS = types.CPointer(types.int64)
# Inlining these would only grow the code and the time to compile it: each does much work for one call.
NOT_INLINED = {
    "add_escorts",
    "add_plays_with_tokens",
    "add_splits",
    "add_token_plays",
    "add_token_plays_quickly",
    "key_of",
    "list_choices",
    "observe",
    "keep_first_duplicates",
    "add_long_splits",
    "add_pairs",
    "add_pairs_once",
    "is_tangled",
    "finish_split",
    "is_legal_split",
    "slide",
    "choose_by_score",
    "choose_expert",
    "choose_gentle",
    "choose_greedy",
    "choose_tips",
    "describe",
    "judge",
    "judge_move",
    "best_at_a_glance",
    "expect_card",
    "expect_replacement",
    "rate_moves",
}
_Function = TypeVar("_Function", bound=Callable[..., Any])
_registered: set[Callable[..., Any]] = set()


def register_function(function: _Function) -> _Function:
    """Let compiled code call a function, which must be written like the core."""
    if function not in _registered:
        _registered.add(function)
        inline = function.__name__ not in NOT_INLINED
        register_jitable(_nrt=False, no_cfunc_wrapper=True, forceinline=inline, error_model="numpy")(function)
    return function


def register(*modules: ModuleType) -> None:
    """The same for every function of these modules."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_function(function)


class Kernel:
    """An entry point, compiled on its first call and kept on disk.

    It takes NumPy arrays, and passes `cells(array)` to the core.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name, self._first_call = function.__name__, threading.Lock()
        usual, folder = numba.config.CACHE_DIR, cache.cache_folder()
        numba.config.CACHE_DIR = str(folder or "")
        try:
            self._compiled = numba.njit(cache=folder is not None, nogil=True, error_model="numpy")(function)
        finally:
            numba.config.CACHE_DIR = usual

    @property
    def must_compile(self) -> bool:
        return not self._compiled.signatures and not cache.is_whole(self._name)

    def __call__(self, *arguments: Any) -> Any:
        with self._first_call:
            if not self._compiled.signatures:
                self._load(tuple(map(numba.typeof, arguments)))
        return self._compiled(*arguments)

    def _load(self, signature: tuple[Any, ...]) -> None:
        if self.must_compile:
            cache.discard(self._name)
        try:
            self._compiled.compile(signature)
        except OSError:  # The disk is full. The code is compiled all the same, and is only not kept.
            cache.discard(self._name)
        else:
            cache.note_checksums(self._name)


def with_and_without_expert(function: Any) -> dict[bool, Kernel]:
    """The same code under a second name, so that each form has its own files in the cache."""
    twin = FunctionType(function.__code__, function.__globals__, f"{function.__name__}_with_expert")
    twin.__qualname__ = twin.__name__
    return {False: Kernel(function), True: Kernel(twin)}


@intrinsic  # type: ignore[untyped-decorator]
def cells(_typing: Any, array: Any) -> Any:
    """A contiguous array's data as a pointer. The array must be an argument, so that it outlives the call."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), generate


@type_callable(scratch.blank)  # type: ignore[untyped-decorator]
def _type_blank(_context: Any) -> Any:
    return lambda size: _CELLS if isinstance(size, types.IntegerLiteral) else None


@type_callable(scratch.copy_of)  # type: ignore[untyped-decorator]
def _type_copy(_context: Any) -> Any:
    return lambda board: _CELLS


@type_callable(scratch.may_hold)  # type: ignore[untyped-decorator]
def _type_may_hold(_context: Any) -> Any:
    return lambda board, value: types.boolean


@lower_builtin(scratch.may_hold, _CELLS, types.Integer)  # type: ignore[untyped-decorator]
def _lower_may_hold(_context: Any, _builder: Any, _signature: Any, _arguments: Any) -> Any:
    return cgutils.true_bit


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


register(
    *(
        importlib.import_module(f"sorry.core.{module.name}")
        for module in pkgutil.iter_modules(sorry.core.__path__)
        if module.name != "scratch"
    )
)
