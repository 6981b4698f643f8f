"""Hands the core's own functions to Numba."""

import importlib
import inspect
import pkgutil
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar

import numba

import sorry.core
from sorry.core.options import Options
from sorry.lab.compile import cache
from sorry.lab.compile.fixed_rules import FixedRules
from sorry.lab.compile.pipeline import KernelCompiler, make_callable
from sorry.lab.compile.pointers import cells as cells
from sorry.lab.compile.waiting import compiling, on_this_machine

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
    "repeats_earlier",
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

    def __init__(self, function: Callable[..., Any], what: str = "the engine", seconds: float = 15) -> None:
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
        return bool(self._compiled.overloads)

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


class TailoredKernel(Kernel):
    """A kernel for one rule set, its first argument. It is quicker to run, and to compile."""

    def __init__(self, function: Any, rules: Options, what: str, seconds: float) -> None:
        fixed = FixedRules(rules)
        self._family, self._rules = function.__name__, SimpleNamespace(_numba_type_=fixed)
        super().__init__(_renamed(function, f"for_{fixed.name}"), what, seconds)

    @property
    def has_any_rules(self) -> bool:
        """Whether the same function is on disk for some rule set."""
        return cache.is_whole(f"{self._family}_for_*")

    def __call__(self, *arguments: Any) -> Any:
        return super().__call__(self._rules, *arguments[1:])


def _renamed(function: Any, ending: str) -> Any:
    """The same code under another name, so that each form has its own files in the cache."""
    twin = FunctionType(function.__code__, function.__globals__, f"{function.__name__}_{ending}")
    twin.__qualname__ = twin.__name__
    return twin


def with_and_without_expert(
    function: Any, what: str = "the engine", seconds: float = 15
) -> dict[bool, Kernel]:
    twin = _renamed(function, "with_expert")
    return {
        False: Kernel(function, what, seconds),
        True: Kernel(twin, f"{what} with the expert", 1.5 * seconds),
    }


register(
    *(
        importlib.import_module(f"sorry.core.{module.name}")
        for module in pkgutil.iter_modules(sorry.core.__path__)
        if module.name != "scratch"
    )
)
