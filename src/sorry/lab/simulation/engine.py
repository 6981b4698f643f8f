"""Choosing between the compiled engine and the plain one. Numba is imported only if it is to be used."""

from sorry.lab.simulation.plain_games import play_plain
from sorry.lab.simulation.plan import Integers, Plan
from sorry.lab.simulation.progress import say, say_compiling
from sorry.support.extras import NO_NUMBA


def get_ready(plan: Plan, progress: bool | None) -> None:
    """Compile or load the engine now, in the thread that Ctrl-C reaches."""
    if plan.compiles:
        from sorry.lab.simulation.compiled_games import KERNELS, play_compiled

        if KERNELS[plan.has_expert].must_compile:
            say_compiling("the engine with the expert" if plan.has_expert else "the engine", progress)
        play_compiled(plan, 0, 0)
    elif plan.can_compile:
        say(f"Playing in plain Python, which is some 300 times slower: Numba {NO_NUMBA}", progress)


def play_chunk(plan: Plan, start: int, games: int) -> tuple[Integers, Integers]:
    """These games' outcomes and their counts, from whichever engine can play them."""
    if not plan.compiles:
        return play_plain(plan, start, games)
    from sorry.lab.simulation.compiled_games import play_compiled

    outcomes, _, counts = play_compiled(plan, start, games)
    return outcomes, counts
