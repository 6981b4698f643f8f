"""Choosing between the compiled engine and the plain one. Numba is imported only if it is to be used."""

from dataclasses import replace
from time import perf_counter

from sorry.lab.simulation.plain_games import play_plain
from sorry.lab.simulation.plan import Integers, Plan
from sorry.lab.simulation.progress import say
from sorry.support.extras import NO_NUMBA, has_numba


def sized(plans: list[Plan], games: int, cluster: str | None = None) -> list[Plan]:
    """The plans, marked as small if so many games of each are over sooner without compiling.

    The expert is always compiled, since NumPy rounds its network otherwise, which could change a game.
    """
    compiling = [plan for plan in plans if plan.compiles]
    if cluster is not None or not compiling or any(plan.has_expert for plan in compiling):
        return plans
    from sorry.lab.simulation.compiled_games import KERNELS
    from sorry.lab.simulation.scorers import seconds_to_compile

    kernel, scoring = KERNELS[False], seconds_to_compile(compiling)
    if kernel.is_loaded and not scoring:
        return plans
    began = perf_counter()
    for plan in compiling:
        play_plain(plan, 0, 1)
    saved = (perf_counter() - began) * games - scoring
    if saved > 0 and kernel.is_worth_the_wait(saved):
        return plans
    return [replace(plan, is_small=plan.compiles) for plan in plans]


def get_ready(plan: Plan, progress: bool | None) -> None:
    """Compile or load the engine now, in the thread that Ctrl-C reaches."""
    if plan.compiles:
        from sorry.lab.simulation.compiled_games import KERNELS, play_compiled
        from sorry.lab.simulation.scorers import addresses

        addresses(plan, progress)  # A fault in a scorer shows before the longer wait.
        with KERNELS[plan.has_expert].announced(progress):
            play_compiled(plan, 0, 0)
    elif plan.can_compile and not has_numba():
        say(f"Playing in plain Python, which is some 300 times slower: Numba {NO_NUMBA}", progress)


def play_chunk(plan: Plan, start: int, games: int) -> tuple[Integers, Integers]:
    """These games' outcomes and their counts, from whichever engine can play them."""
    if not plan.compiles:
        return play_plain(plan, start, games)
    from sorry.lab.simulation.compiled_games import play_compiled

    outcomes, _, counts = play_compiled(plan, start, games)
    return outcomes, counts
