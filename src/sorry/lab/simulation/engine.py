"""Choosing the engine that will finish a job soonest: plain Python, or one of two compiled forms.

The *general* form plays any rules. One that is *tailored* to a rule set is quicker to compile and to run.
"""

from dataclasses import replace
from time import perf_counter

from sorry.lab.simulation.plain_games import play_plain
from sorry.lab.simulation.plan import Engine, Integers, Plan
from sorry.lab.simulation.progress import say
from sorry.support.extras import NO_NUMBA, has_numba

LONG_RUN = 1_000_000  # So many games repay the compiling of a tailored engine.


def sized(plans: list[Plan], games: int, cluster: str | None = None) -> list[Plan]:
    """The plans, which share their rules, with the engine for so many games of each.

    The expert has one engine only, since another would round its network otherwise, and so change a game.
    """
    compiling = [plan for plan in plans if plan.compiles]
    if not compiling or any(plan.has_expert for plan in compiling):
        return plans
    engine: Engine = "tailored" if games * len(compiling) >= LONG_RUN else "general"
    if engine == "general" and cluster is None:
        engine = _for_a_short_run(compiling, games)
    return [replace(plan, engine=engine) if plan.compiles else plan for plan in plans]


def _for_a_short_run(plans: list[Plan], games: int) -> Engine:
    """The first rule set ever played gets a tailored engine. A second shows that the general one will pay."""
    from sorry.lab.simulation.compiled_games import KERNELS, tailored_to
    from sorry.lab.simulation.scorers import seconds_to_compile

    general, tailored = KERNELS[False], tailored_to(plans[0].rules)
    shares = tailored.must_compile and (not general.must_compile or tailored.has_any_rules)
    kernel = general if shares else tailored
    compiled: Engine = "general" if shares else "tailored"
    scoring = seconds_to_compile(plans)
    if kernel.is_loaded and not scoring:
        return compiled
    began = perf_counter()
    for plan in plans:
        play_plain(plan, 0, 1)
    saved = (perf_counter() - began) * games - scoring
    return compiled if saved > 0 and kernel.is_worth_the_wait(saved) else "plain"


def get_ready(plan: Plan, progress: bool | None) -> None:
    """Compile or load the engine now, in the thread that Ctrl-C reaches."""
    if plan.compiles:
        from sorry.lab.simulation.compiled_games import kernel_for, play_compiled
        from sorry.lab.simulation.scorers import addresses

        addresses(plan, progress)  # A fault in a scorer shows before the longer wait.
        with kernel_for(plan).announced(progress):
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
