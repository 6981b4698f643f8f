"""Compiling users' scorers. The engine calls one by its address, so the engine is never compiled again.

Nothing here is kept on disk, or from one run to the next, so no edit can be missed.
"""

import inspect
import linecache
import math
import re
import threading
from functools import lru_cache
from pathlib import Path
from types import CellType, CodeType, FunctionType
from typing import Any

import numba
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, lower_builtin, type_callable

from sorry.bots import scoring
from sorry.bots.dispatch import SCORER
from sorry.bots.scoring import FACTS, HAND, UNSEEN, After, function_of
from sorry.core.cards import CARD_LIMIT
from sorry.lab.compile.kernels import register_function
from sorry.lab.compile.waiting import on_this_machine, ticking
from sorry.lab.simulation.plan import Plan, scorer_of
from sorry.support.errors import SorryError
from sorry.support.text import clean_name

_LAYOUT = types.CPointer(types.int64)
_SECONDS = 1.0  # To compile a short scorer.
_compiling = threading.Lock()

for _function in (scoring.lay_out, scoring.slot_holding, scoring.choose_by_score):
    register_function(_function)


@type_callable(scoring.score_of)  # type: ignore[untyped-decorator]
def _type_score_of(_context: Any) -> Any:
    return lambda address, layout: types.float64


@lower_builtin(scoring.score_of, types.int64, _LAYOUT)  # type: ignore[untyped-decorator]
def _lower_score_of(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    address, layout = arguments
    return builder.call(
        builder.inttoptr(address, ir.FunctionType(ir.DoubleType(), [layout.type]).as_pointer()), [layout]
    )


@intrinsic  # type: ignore[untyped-decorator]
def _by_card(_typing: Any, layout: Any, first: Any) -> Any:
    """`tuple(layout[first:][:CARD_LIMIT])`, as one load, which costs nothing if it is not used."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        whole = context.get_value_type(signature.return_type).as_pointer()
        return builder.load(builder.bitcast(builder.gep(arguments[0], [arguments[1]]), whole))

    return types.UniTuple(types.int64, CARD_LIMIT)(_LAYOUT, types.intp), generate


@numba.njit(forceinline=True)  # type: ignore[untyped-decorator]
def _after(layout: Any) -> Any:
    hand, unseen = _by_card(layout, HAND), _by_card(layout, UNSEEN)
    pawns = (
        (layout[0], layout[1], layout[2], layout[3]),
        (layout[4], layout[5], layout[6], layout[7]),
        (layout[8], layout[9], layout[10], layout[11]),
        (layout[12], layout[13], layout[14], layout[15]),
    )
    fire, ice, card = layout[FACTS], layout[FACTS + 1], layout[FACTS + 2]
    return After(pawns, fire, ice, card, layout[FACTS + 3] == 1, layout[FACTS + 4] == 1, hand, unseen)


def seconds_to_compile(plans: list[Plan]) -> float:
    scorers = {player.key for plan in plans for player in plan.players if player.bot_id == SCORER}
    return on_this_machine(_SECONDS) * len(scorers) if scorers else 0


def addresses(plan: Plan, progress: bool | None = False) -> list[int]:
    """Each bot's compiled scorer, or 0."""
    with _compiling:
        made = _made_for(plan.run)
        # A worker gets a new copy of a callable with each chunk of games.
        keys = [player.key for player in plan.players]
        for key, player in zip(keys, plan.players, strict=True):
            if key not in made and (bot := scorer_of(player)):
                with ticking(f"Compiling {clean_name(player.name)}", _SECONDS, progress):
                    made[key] = compile_scorer(function_of(bot))
        return [made[key].address if key in made else 0 for key in keys]


@lru_cache(maxsize=64)
def _made_for(run: str) -> dict[object, Any]:
    return {}


def compile_scorer(function: Any) -> Any:
    copies: dict[FunctionType, Any] = {}
    score = _checked(function, copies)

    def call(layout: Any) -> float:
        try:
            return float(score(_after(layout)))
        except Exception:  # The game is played again in plain Python, which says what went wrong.
            return math.nan

    try:
        return numba.cfunc(types.float64(_LAYOUT))(call)
    except Exception as error:  # Numba raises many kinds.
        raise SorryError(_complaint(function, [*copies], str(error))) from None


def _checked(function: FunctionType, copies: dict[FunctionType, Any]) -> Any:
    """The function with every index checked, and with the plain functions that it calls compiled too."""

    def compiled(value: object) -> object:
        return _checked(value, copies) if inspect.isfunction(value) and _is_users(value) else value

    if function not in copies:
        names, cells = {**function.__globals__}, tuple(CellType() for _ in function.__closure__ or ())
        copy = FunctionType(function.__code__, names, None, function.__defaults__, cells)
        copies[function] = numba.njit(copy, boundscheck=True, forceinline=True)
        names |= {name: compiled(names[name]) for name in _names_in(function.__code__) & names.keys()}
        for cell, original in zip(cells, function.__closure__ or (), strict=True):
            cell.cell_contents = compiled(original.cell_contents)
    return copies[function]


def _is_users(function: FunctionType) -> bool:
    return (function.__module__ or "").partition(".")[0] not in ("numpy", "numba", "random")


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(
        *(_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    )


def _complaint(function: FunctionType, functions: list[FunctionType], report: str) -> str:
    """Numba's report runs to pages. Its innermost cause comes first."""
    lines = [line.strip() for line in re.sub(r"\x1b\[[0-9;]*m", "", report).splitlines()]
    cause = next((line for line in lines if line and not line.startswith("Failed in")), "")
    files = {Path(each.__code__.co_filename).name: each.__code__.co_filename for each in functions}
    places = re.findall(r'File "(.+?)", line (\d+)', report) + re.findall(
        r" (?:at|from) (.+?) \((\d+)\)", report
    )
    own = ((files[Path(file).name], int(line)) for file, line in places if Path(file).name in files)
    file, number = next(own, (function.__code__.co_filename, function.__code__.co_firstlineno))
    return (
        f"The scorer {function.__name__} cannot be compiled, at line {number} of {file}:\n"
        f"    {linecache.getline(file, number).strip()}\n{cause}\n"
        "Keep to numbers, tuples, NumPy arrays and loops, and return a number. "
        "For other code, write a plain bot."
    )
