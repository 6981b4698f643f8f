"""The Gymnasium environments, over `learner_games`."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sorry.bots.expert.network import blank_network, shape_of
from sorry.bots.expert.weights import network_for
from sorry.bots.registry import bot_id_of
from sorry.core.board import BOARD_SIZE
from sorry.core.dealing import DECK_SIZE
from sorry.core.rng import MASK, RNG_SIZE
from sorry.env.actions import Action, actions_of, numbers_of
from sorry.env.learner_games import (
    DEALT,
    FACTS_SIZE,
    FORBIDDEN,
    FORFEITED,
    KERNELS,
    LOST,
    NEW,
    PLAYING,
    SEED,
    STALLED,
    STATUS,
    WAIT,
    WON,
)
from sorry.env.observations import HIGHEST
from sorry.env.reset_options import read_options
from sorry.game.opening import opening, position_for
from sorry.game.position import Position
from sorry.game.rules import Rules, options_of
from sorry.lab.simulation.plan import Integers, in_play, make_plan, whole_number
from sorry.lab.simulation.progress import say_compiling
from sorry.support.errors import SorryError
from sorry.support.seeds import Seed, number_from

Small = NDArray[np.int8]


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    def __init__(
        self,
        rules: str | Rules,
        players: int,
        num_envs: int,
        opponents: str | Iterable[str],
        seed: Seed,
    ) -> None:
        rules = Rules.parse(rules)
        others = len(opening(rules, players).colours) - 1
        names = opponents.split(",") if isinstance(opponents, str) else [*opponents]
        if len(names) not in (1, others):
            raise SorryError(f"Name one bot for all the other seats, or {others}, not {len(names)}.")
        names *= others // len(names)
        self._opponents = np.array([*map(bot_id_of, names)], np.int64)
        plan, self._rules = make_plan(rules, ["random", *names], seed), options_of(rules)
        self._plan, self._origin = plan, np.array(plan.origin, np.int64)
        self._network = network_for(self._rules, others + 1) if plan.has_expert else None
        self._keys, self._numbers = np.array(sorted(numbers_of(self._rules).items()), np.int64).T.copy()
        self.num_envs = count = whole_number("The number of environments", num_envs)
        self.metadata = {"name": "sorry_v2", "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = spaces.Box(0, HIGHEST, dtype=np.int8)
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._facts = np.zeros((count, FACTS_SIZE), np.int64)
        self._facts[:, SEED] = plan.seed & MASK
        boards, decks, rngs, choices = (
            np.zeros((count, *shape), np.int64)
            for shape in ([BOARD_SIZE], [DECK_SIZE], [2, RNG_SIZE], [len(self.actions)])
        )
        self._games = boards, decks, rngs, self._facts, choices
        self._masks: Small | None = None

    @property
    def actions(self) -> tuple[Action, ...]:
        return actions_of(self._rules)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if (copied := self._network) is not None:  # Compiled code needs it aligned, which a copy is not.
            self._network = blank_network(self._plan.rules.points, shape_of(copied))
            self._network[:] = copied

    def reset(self, *, seed: Seed = None, options: Any = None) -> tuple[Small, dict[str, Any]]:
        """With no seed, the next games of the last one.

        With a "reset_mask" in `options`, only the games that it marks begin again. With a "position", they
        begin there, and the learner has the colour to play.
        """
        options = read_options(options, "reset_mask", "position")
        chosen = self._chosen(options.get("reset_mask", np.ones(self.num_envs, bool)))
        origin = self._origin_at(options["position"]) if "position" in options else None
        number = None if seed is None else number_from(seed)
        if KERNELS[self._network is not None].must_compile:
            say_compiling("the environment")
        before, masks = [each.copy() for each in self._games], self._masks
        if number is not None:
            self._facts[chosen, SEED], self._facts[chosen, DEALT] = number & MASK, 0
        self._facts[chosen, STATUS] = NEW
        observations, info = self._play(np.where(chosen, 0, WAIT).astype(np.int64), origin)
        if (self._facts[chosen, STATUS] != PLAYING).any():
            for now, then in zip(self._games, before, strict=True):
                now[:] = then
            self._masks = masks
            raise SorryError(
                "From that position the game ends before the learner has a choice. Give an earlier one."
            )
        if masks is not None:
            info["action_mask"][~chosen] = masks[~chosen]
            self._masks = info["action_mask"].copy()
        super().reset(seed=number and abs(number))
        return observations, info

    def step(self, actions: Any) -> tuple[Small, Any, Any, Any, dict[str, Any]]:
        """Gymnasium demands that any action is taken, so one that its mask forbids forfeits that game."""
        actions = np.asarray(actions)
        if self._masks is None:
            raise SorryError("There are no games yet. Call reset() before step().")
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise SorryError(f"Give one whole number for each of the {self.num_envs} games.")
        within = actions.astype(np.int64).clip(0, len(self.actions) - 1)
        is_legal = (within == actions) & (self._masks[np.arange(self.num_envs), within] == 1)
        observations, info = self._play(np.where(is_legal, within, FORBIDDEN))
        status = self._facts[:, STATUS]
        info["forfeited"], info["_forfeited"] = status == FORFEITED, np.ones(self.num_envs, bool)
        if info["forfeited"].any():
            warnings.warn('An action that info["action_mask"] forbids has lost its game.', stacklevel=2)
        won, lost = status == WON, (status == LOST) | (status == FORFEITED)
        return observations, won.astype(np.float64) - lost, won | lost, status == STALLED, info

    def _chosen(self, reset_mask: Any) -> NDArray[np.bool_]:
        chosen = np.asarray(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise SorryError(f"A reset_mask has True or False for each of the {self.num_envs} games.")
        if self._masks is None and not chosen.all():
            raise SorryError("There are no games yet to keep. Call reset() without a reset_mask first.")
        return chosen

    def _origin_at(self, given: Position | str) -> Integers:
        position = in_play(position_for(self._plan.rules, given, len(self._plan.players), None))
        return np.array(replace(self._plan, position=position).origin, np.int64)

    def _play(self, actions: Integers, origin: Integers | None = None) -> tuple[Small, dict[str, Any]]:
        observations = np.zeros((self.num_envs, len(HIGHEST)), np.int8)
        self._masks = np.zeros((self.num_envs, len(self.actions)), np.int8)
        start = self._origin if origin is None else origin
        setting = self._rules, start, self._opponents, self._keys, self._numbers, origin is None
        kernel = KERNELS[self._network is not None]
        kernel(*setting, *self._games, actions, observations, self._masks, self._network)
        return observations, {"action_mask": self._masks.copy(), "_action_mask": np.ones(self.num_envs, bool)}


class SingleEnv(gymnasium.Env[Small, int]):
    def __init__(self, rules: str | Rules, players: int, opponents: str | Iterable[str], seed: Seed) -> None:
        self._games = VectorEnv(rules, players, 1, opponents, seed)
        self.metadata = {"name": "sorry_v2", "render_modes": []}
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space
        self._mask, self._is_playing = np.zeros(len(self.actions), np.int8), False

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._games.actions

    def reset(self, *, seed: Seed = None, options: Any = None) -> tuple[Small, dict[str, Any]]:
        options, number = read_options(options, "position"), None if seed is None else number_from(seed)
        observations, info = self._games.reset(seed=number, options=options)
        super().reset(seed=number and abs(number))
        self._mask, self._is_playing = info["action_mask"][0], True
        return observations[0], {"action_mask": self._mask}

    def step(self, action: int) -> tuple[Small, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise SorryError("There is no game in play. Call reset() first.")
        observations, rewards, ended, stalled, info = self._games.step([action])
        self._mask, self._is_playing = info["action_mask"][0], not (ended[0] or stalled[0])
        return (
            observations[0],
            float(rewards[0]),
            bool(ended[0]),
            bool(stalled[0]),
            {"action_mask": self._mask, "forfeited": bool(info["forfeited"][0])},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Where MaskablePPO looks for the mask."""
        return self._mask.astype(bool)
