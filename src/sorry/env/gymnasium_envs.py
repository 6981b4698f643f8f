"""The Gymnasium environments, over `learner_games`."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sorry.bots.expert.network import blank_network, shape_of
from sorry.bots.expert.weights import network_for
from sorry.core.board import BOARD_SIZE
from sorry.core.dealing import DECK_SIZE
from sorry.core.rng import MASK, RNG_SIZE
from sorry.env.actions import Action, actions_of, numbers_of
from sorry.env.learner_games import (
    ASKING,
    FACTS_SIZE,
    FORBIDDEN,
    FORFEITED,
    KERNELS,
    LOST,
    NEW,
    NUMBER,
    PLAYING,
    SEAT,
    SEED,
    STALLED,
    STATUS,
    STRIDE,
    WAIT,
    WON,
    Games,
)
from sorry.env.observations import HIGHEST
from sorry.env.opponents import Opponent, Opponents, one_for_each_seat
from sorry.env.policy import Small
from sorry.env.rendering import METADATA, read_mode, rendered
from sorry.env.reset_options import other_players, read_options
from sorry.game.opening import opening, position_for
from sorry.game.position import Position
from sorry.game.rules import Rules, options_of
from sorry.lab.simulation.plan import Integers, in_play, make_plan
from sorry.lab.simulation.seat_view import view_at
from sorry.support.arguments import as_integer, wrong_kind
from sorry.support.errors import SorryError
from sorry.support.seeds import Seed, number_from

_PLAIN_SECONDS = 0.001  # About what a step of one game takes before the kernel is compiled.


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    def __init__(
        self,
        rules: str | Rules,
        players: int,
        num_envs: int,
        opponents: Opponent | Iterable[Opponent],
        seed: Seed | Sequence[Seed],
        render_mode: str | None,
        max_episode_steps: int | None = None,
    ) -> None:
        rules, self.render_mode = Rules.parse(rules), read_mode(render_mode)
        self.num_envs = count = as_integer("num_envs", num_envs, least=1)
        self._steps, self._most_steps = np.zeros(count, np.int64), math.inf
        if max_episode_steps is not None:
            self._most_steps = as_integer("max_episode_steps", max_episode_steps, least=1)
        others = len(opening(rules, as_integer("players", players)).colours) - 1
        plan = make_plan(rules, ["random", *one_for_each_seat(opponents, others)], 0)
        # Only `Opponents` keeps a user's code, since it knows how to pickle that.
        self._plan = replace(plan, players=plan.players[:1] * (others + 1))
        self._rules, self._origin = options_of(rules), np.array(plan.origin, np.int64)
        self._opponents = Opponents(rules, plan.players[1:])
        self._network = network_for(self._rules, others + 1) if plan.has_expert else None
        self._keys, self._numbers = np.array(sorted(numbers_of(self._rules).items()), np.int64).T.copy()
        autoreset = gymnasium.vector.AutoresetMode.NEXT_STEP
        self.metadata = {"name": "sorry_v2", "autoreset_mode": autoreset, **METADATA}
        self.single_observation_space = spaces.Box(0, HIGHEST, dtype=np.int8)
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        shapes = [BOARD_SIZE], [DECK_SIZE], [2, RNG_SIZE], [FACTS_SIZE], [len(self.actions)]
        self._games = Games(*(np.zeros((count, *shape), np.int64) for shape in shapes))
        self._masks: Small | None = None
        for numbers in (number_from(None), self._numbers_from(seed)):
            self._seed(numbers, np.ones(count, bool))

    @property
    def actions(self) -> tuple[Action, ...]:
        return actions_of(self._rules)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if (copied := self._network) is not None:  # Compiled code needs it aligned, which a copy is not.
            self._network = blank_network(self._plan.rules.points, shape_of(copied))
            self._network[:] = copied

    def reset(
        self, *, seed: Seed | Sequence[Seed] = None, options: dict[str, Any] | None = None
    ) -> tuple[Small, dict[str, Any]]:
        """With no seed, the next games of the last one. A list has a seed, or None, for each game.

        With a "reset_mask" in `options`, only the games that it marks begin again. With a "position", they
        begin there, and the learner has the colour to play.
        """
        options = read_options(options, "reset_mask", "position")
        chosen = self._chosen(options.get("reset_mask", np.ones(self.num_envs, bool)))
        origin = self._origin_at(options["position"]) if "position" in options else None
        numbers, facts = self._numbers_from(seed), self._games.facts
        before, masks = [each.copy() for each in self._games], self._masks
        self._seed(numbers, chosen)
        facts[chosen, STATUS] = NEW
        observations, info = self._play(np.where(chosen, 0, WAIT).astype(np.int64), origin)
        if (facts[chosen, STATUS] != PLAYING).any():
            for now, then in zip(self._games, before, strict=True):
                now[:] = then
            self._masks = masks
            raise SorryError(
                "From that position the game ends before the learner has a choice. Give an earlier one."
            )
        self._steps[chosen] = 0
        if masks is not None:
            info["action_mask"][~chosen] = masks[~chosen]
            self._masks = info["action_mask"].copy()
        first = numbers[0] if isinstance(numbers, list) else numbers
        super().reset(seed=first and abs(first))
        if self.render_mode == "human":
            self.render()
        return observations, info

    def step(self, actions: Any) -> tuple[Small, Any, Any, Any, dict[str, Any]]:
        """Gymnasium demands that any action is taken, so one that its mask forbids forfeits that game."""
        given, actions = actions, _as_array(actions)
        if self._masks is None:
            raise SorryError("There are no games in play. Call reset() before step().")
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise wrong_kind("actions", given, f"one whole number for each of the {self.num_envs} games")
        within = actions.astype(np.int64).clip(0, len(self.actions) - 1)
        is_legal = (within == actions) & (self._masks[np.arange(self.num_envs), within] == 1)
        status = self._games.facts[:, STATUS]
        self._steps = np.where(status == PLAYING, self._steps + 1, 0)
        observations, info = self._play(np.where(is_legal, within, FORBIDDEN))
        truncated = (status == STALLED) | (self._steps >= self._most_steps)
        status[truncated & (status == PLAYING)] = STALLED
        info["forfeited"], info["_forfeited"] = status == FORFEITED, np.ones(self.num_envs, bool)
        if info["forfeited"].any():
            warnings.warn('An action that info["action_mask"] forbids has lost its game.', stacklevel=2)
        if self.render_mode == "human":
            self.render()
        won, lost = status == WON, (status == LOST) | (status == FORFEITED)
        return observations, won.astype(np.float64) - lost, won | lost, truncated, info

    def render(self) -> Any:
        """For each game, what its learner sees."""
        if self._masks is None:
            raise SorryError("There is no game to show. Call reset() before render().")
        rows = zip(
            self._games.boards.tolist(),
            self._games.decks.tolist(),
            self._games.facts[:, SEAT].tolist(),
            strict=True,
        )
        frames = (
            tuple(rendered(view_at(self._plan.rules, *row), self.render_mode) for row in rows)
            if self.render_mode
            else None
        )
        return None if self.render_mode == "human" else frames

    def _numbers_from(self, seed: Any) -> int | list[int | None] | None:
        is_a_list = isinstance(seed, Sequence) and not isinstance(seed, str | bytes)
        if not is_a_list and getattr(seed, "ndim", 0) == 0:
            return None if seed is None else number_from(seed)
        if len(seed) != self.num_envs:
            raise SorryError(f"Give one seed, or one for each of the {self.num_envs} games, not {len(seed)}.")
        return [None if each is None else number_from(each) for each in seed]

    def _seed(self, numbers: int | list[int | None] | None, chosen: NDArray[np.bool_]) -> None:
        """One seed's deals are shared out among the games. A game with a seed of its own has them all."""
        for game in np.flatnonzero(chosen).tolist():
            number, first, stride = (
                (numbers[game], 0, 1) if isinstance(numbers, list) else (numbers, game, self.num_envs)
            )
            if number is not None:
                facts = self._games.facts[game]
                facts[SEED], facts[NUMBER], facts[STRIDE] = number & MASK, first, stride

    def _chosen(self, reset_mask: Any) -> NDArray[np.bool_]:
        chosen = _as_array(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise SorryError(f"A reset_mask has True or False for each of the {self.num_envs} games.")
        if self._masks is None and not chosen.all():
            raise SorryError("There are no games yet to keep. Call reset() without a reset_mask first.")
        return chosen

    def _origin_at(self, given: Position | str) -> Integers:
        position = in_play(position_for(self._plan.rules, given, None, None))
        if len(position.colours) != len(self._plan.players):
            raise other_players(position, f"{len(self._plan.players)} players")
        return np.array(replace(self._plan, position=position).origin, np.int64)

    def _play(self, actions: Integers, origin: Integers | None = None) -> tuple[Small, dict[str, Any]]:
        observations = np.zeros((self.num_envs, len(HIGHEST)), np.int8)
        masks = np.zeros((self.num_envs, len(self.actions)), np.int8)
        start, opponents = self._origin if origin is None else origin, self._opponents
        kernel, waiting = KERNELS[self._network is not None], self.num_envs
        self._masks = None  # If an opponent raises an exception, the games are left in the middle of a step.
        while waiting:
            scorers = opponents.addresses(kernel)
            setting = self._rules, start, opponents.kinds, scorers, self._keys, self._numbers, origin is None
            # The expert is always compiled: NumPy rounds its network otherwise, which could change a game.
            seconds = waiting * _PLAIN_SECONDS if self._network is None else math.inf
            arguments = *setting, *self._games, actions, observations, masks, self._network
            if not (kernel.quickest(seconds, *arguments) and opponents.has_own):
                break
            asking = np.flatnonzero(self._games.facts[:, STATUS] == ASKING)
            actions, waiting = opponents.answer(self._games, asking, observations, masks), len(asking)
        self._masks = masks
        return observations, {"action_mask": masks.copy(), "_action_mask": np.ones(self.num_envs, bool)}


def _as_array(given: Any) -> NDArray[Any]:
    try:
        return np.asarray(given)
    except ValueError:  # Its rows are ragged.
        return np.array(None)


class SingleEnv(gymnasium.Env[Small, int]):
    def __init__(
        self,
        rules: str | Rules,
        players: int,
        opponents: Opponent | Iterable[Opponent],
        seed: Seed,
        render_mode: str | None,
    ) -> None:
        self._games = VectorEnv(rules, players, 1, opponents, number_from(seed), render_mode)
        self.metadata, self.render_mode = {"name": "sorry_v2", **METADATA}, render_mode
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space
        self._mask, self._is_playing = np.zeros(len(self.actions), np.int8), False

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._games.actions

    def reset(
        self, *, seed: Seed = None, options: dict[str, Any] | None = None
    ) -> tuple[Small, dict[str, Any]]:
        options, number = read_options(options, "position"), None if seed is None else number_from(seed)
        observations, info = self._games.reset(seed=number, options=options)
        super().reset(seed=number and abs(number))
        self._mask, self._is_playing = info["action_mask"][0], True
        return observations[0], {"action_mask": self._mask}

    def step(self, action: int) -> tuple[Small, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise SorryError("There is no game in play. Call reset() first.")
        observations, rewards, ended, stalled, info = self._games.step([as_integer("action", action)])
        self._mask, self._is_playing = info["action_mask"][0], not (ended[0] or stalled[0])
        return (
            observations[0],
            float(rewards[0]),
            bool(ended[0]),
            bool(stalled[0]),
            {"action_mask": self._mask, "forfeited": bool(info["forfeited"][0])},
        )

    def render(self) -> Any:
        frames = self._games.render()
        return frames and frames[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Where MaskablePPO looks for the mask."""
        return self._mask.astype(bool)
