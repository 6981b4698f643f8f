"""Steps a second on one core, against `greedy`: the compiled environments beside the PettingZoo one.

A step is one choice of the learner, who picks a legal action at random. Picking is timed too.
"""

import math
from collections.abc import Callable
from time import process_time

import numpy as np

import sorry
from sorry.env.learner_games import KERNELS

RULES = ["classic", "classic,points", "fire-ice", "classic,teams,split:two", "classic,teams"]
SECONDS = 0.75


def rate(step: Callable[[], int]) -> float:
    step()
    began, steps = process_time(), 0
    while process_time() - began < SECONDS:
        steps += step()
    return steps / (process_time() - began)


def vector(rules: str, count: int) -> float:
    games, rng = sorry.env.vector(rules, 4, count, "greedy", 1), np.random.default_rng(1)
    masks = games.reset()[1]["action_mask"]

    def step() -> int:
        nonlocal masks
        order = rng.integers(1, 128, masks.shape[1], np.int8)
        _, _, ended, stalled, info = games.step((masks * order).argmax(axis=1))
        masks = info["action_mask"]
        return count - int((ended | stalled).sum())  # The step after an ending only deals.

    return rate(step)


def petting_zoo(rules: str, learners_alone: bool) -> float:
    """Red learns and `greedy` plays the rest; or else every action of four random agents counts."""
    game, rng, greedy = sorry.env.env(rules, 4), np.random.default_rng(1), sorry.bot("greedy", 1)
    game.reset(seed=1)

    def step() -> int:
        if game.view().position.turn is None:
            game.reset()
        if learners_alone and game.agent_selection != "red":
            game.step(game.action_of(greedy(game.view())))
            return 0
        legal = game.last()[0]["action_mask"].nonzero()[0]
        game.step(legal[rng.integers(len(legal))])
        return int(len(legal) > 1 or not learners_alone)

    return rate(step)


def main() -> None:
    KERNELS[False].is_worth_the_wait(math.inf)  # Or the first steps would be taken in plain Python.
    print(
        "| rules | vector of 256 | vector of 1 | PettingZoo, the same steps | times that "
        "| PettingZoo, every action | times that |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for rules in RULES:
        many, one = vector(rules, 256), vector(rules, 1)
        baselines = petting_zoo(rules, True), petting_zoo(rules, False)
        print(
            f"| `{rules}` | {many:,.0f} | {one:,.0f} |",
            *(f"{each:,.0f} | {many / each:.0f} |" for each in baselines),
        )


if __name__ == "__main__":
    main()
