"""Hands the core's own functions to Numba.

In compiled code every list of the core is a bare pointer to 64-bit integers: no bounds, no reference
counts and no negative indices. Those costs, not the rules, are what make compiled Python slow.
"""

import importlib
import inspect
import pkgutil
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from types import FunctionType, ModuleType
from typing import Any, TypeVar

import numba
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

import sorry.core
from sorry.core import scratch
from sorry.core.board import BOARD_SIZE
from sorry.lab.compile import cache
from sorry.lab.compile.pipeline import KernelCompiler, make_callable
from sorry.lab.compile.waiting import compiling, on_this_machine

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
LOADING_SECONDS = 0.5
_Function = TypeVar("_Function", bound=Callable[..., Any])
_registered: set[Callable[..., Any]] = set()


def register_function(function: _Function) -> _Function:
    """Let compiled code call a function, which must be written like the core."""
    if function not in _registered:
        _registered.add(function)
        make_callable(function, inline=function.__name__ not in NOT_INLINED)
    return function


def register(*modules: ModuleType) -> None:
    """The same for every function of these modules."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_function(function)


class Kernel:
    """An entry point, compiled on its first call and kept on disk. It also runs as plain Python.

    It takes NumPy arrays, and passes `cells(array)` to the core. `what` names it to someone who is waiting,
    and `seconds` is about how long it takes to compile on the machine of docs/benchmarks.md.
    """

    def __init__(self, function: Callable[..., Any], what: str = "the engine", seconds: float = 12) -> None:
        self._function, self._what, self._seconds = function, what, seconds
        self._name, self._first_call, self._plain_seconds = function.__name__, threading.Lock(), 0.0
        usual, folder = numba.config.CACHE_DIR, cache.cache_folder()
        numba.config.CACHE_DIR = str(folder or "")
        try:
            self._compiled = numba.njit(
                cache=folder is not None,
                nogil=True,
                error_model="numpy",
                no_cfunc_wrapper=True,
                pipeline_class=KernelCompiler,
            )(function)
        finally:
            numba.config.CACHE_DIR = usual

    @property
    def is_loaded(self) -> bool:
        return bool(self._compiled.signatures)

    @property
    def must_compile(self) -> bool:
        return not self.is_loaded and not cache.is_whole(self._name)

    def is_worth_the_wait(self, plain_seconds: float) -> bool:
        """For a job that takes so long in plain Python. Small jobs add up, so that many of them compile."""
        if self.is_loaded:
            return True
        self._plain_seconds += plain_seconds
        if self._plain_seconds <= LOADING_SECONDS:
            return False
        return not self.must_compile or self._plain_seconds > on_this_machine(self._seconds)

    def announced(self, progress: bool | None = None) -> AbstractContextManager[None]:
        """Make the first call inside this, and any wait for the compiler is shown."""
        return compiling(self._what, self._seconds, progress) if self.must_compile else nullcontext()

    def quickest(self, plain_seconds: float, *arguments: Any) -> Any:
        """Call it as plain Python, in which it should take about so long, or else compiled."""
        if not self.is_worth_the_wait(plain_seconds):
            began = time.perf_counter()
            result = self._function(*arguments)
            self._plain_seconds += time.perf_counter() - began - plain_seconds
            return result
        with self.announced():
            return self(*arguments)

    def __call__(self, *arguments: Any) -> Any:
        with self._first_call:
            if not self.is_loaded:
                self._load(tuple(map(numba.typeof, arguments)))
        return self._compiled(*arguments)

    def _load(self, signature: tuple[Any, ...]) -> None:
        with cache.turn_to_compile(self._name):
            if self.must_compile:
                cache.discard(self._name)
            try:
                self._compiled.compile(signature)
            except OSError:  # The disk is full. The code is compiled all the same, and is only not kept.
                cache.discard(self._name)
            else:
                cache.note_checksums(self._name)


def with_and_without_expert(
    function: Any, what: str = "the engine", seconds: float = 12
) -> dict[bool, Kernel]:
    """The same code under a second name, so that each form has its own files in the cache."""
    twin = FunctionType(function.__code__, function.__globals__, f"{function.__name__}_with_expert")
    twin.__qualname__ = twin.__name__
    return {
        False: Kernel(function, what, seconds),
        True: Kernel(twin, f"{what} with the expert", 1.5 * seconds),
    }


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
