"""Sorry! as PettingZoo and Gymnasium environments. docs/learning.md describes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from sorry.env import registration, rendering
from sorry.support.arguments import as_integer
from sorry.support.errors import unknown
from sorry.support.extras import require_extra, require_numba

if TYPE_CHECKING:
    from sorry.bots.choosing import Bot
    from sorry.env.gymnasium_envs import SingleEnv, VectorEnv
    from sorry.env.opponents import Opponent
    from sorry.env.pettingzoo_env import SorryEnv
    from sorry.env.policy import Policy
    from sorry.game.rules import Rules
    from sorry.support.seeds import Seed

__all__ = ["bot", "env", "single", "vector"]


def env(
    rules: str | Rules = "classic",
    players: int | Iterable[str] | None = 4,
    *,
    render_mode: str | None = None,
    max_steps: int = 10_000,
    version: int | None = None,
) -> SorryEnv:
    """An AEC environment whose agents are the colours. It needs the `rl` extra.

    A game still going after `max_steps` actions is truncated. `version` is that of the observations and
    actions: by default 1, or 2 if the rules split a 7 among more than two pawns, as in teams. Version 1 has
    no such split, so asking for it plays teams as `split:two`.
    """
    if version is not None and as_integer("version", version) not in (1, 2):
        raise unknown("environment version", version, ["1", "2"])
    require_extra("rl", "sorry.env")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from sorry.env.pettingzoo_env import SorryEnv

    wrapped: SorryEnv = OrderEnforcingWrapper(SorryEnv(rules, players, render_mode, max_steps, version))
    return wrapped


def vector(
    rules: str | Rules = "classic",
    players: int = 4,
    num_envs: int = 256,
    opponents: Opponent | Iterable[Opponent] = "greedy",
    seed: Seed | Sequence[Seed] = None,
    *,
    render_mode: str | None = None,
    max_episode_steps: int | None = None,
) -> VectorEnv:
    """A Gymnasium vector environment on the compiled engine. It needs the `rl` extra.

    The learner has one seat, and `opponents` the rest: one for all, or one each, clockwise. Each is a name,
    a bot, a scorer or a policy. Forced moves play themselves, and `info["action_mask"]` has the masks.
    A game is truncated after `max_episode_steps` of the learner's choices, as by Gymnasium's `TimeLimit`.
    """
    _require_compiled("sorry.env.vector")
    from sorry.env.gymnasium_envs import VectorEnv

    return VectorEnv(rules, players, num_envs, opponents, seed, render_mode, max_episode_steps)


def single(
    rules: str | Rules = "classic",
    players: int = 4,
    opponents: Opponent | Iterable[Opponent] = "greedy",
    seed: Seed = None,
    *,
    render_mode: str | None = None,
) -> SingleEnv:
    """One game of `vector`, as an ordinary Gymnasium environment."""
    _require_compiled("sorry.env.single")
    from sorry.env.gymnasium_envs import SingleEnv

    return SingleEnv(rules, players, opponents, seed, render_mode)


def bot(policy: Policy, *, batched: bool = False) -> Bot:
    """Make a bot of `policy(observation, mask)`, which returns an action of `vector` and `single`.

    A `batched` policy takes a row for each of many games, and returns an action for each.
    """
    from sorry.env.policy import PolicyBot

    return PolicyBot(policy, batched=batched)


def _require_compiled(feature: str) -> None:
    require_extra("rl", feature, ["gymnasium"])
    require_numba(feature)


vars(single)["metadata"] = rendering.METADATA  # `gymnasium.make` looks here, to offer "rgb_array_list".
registration.register()
