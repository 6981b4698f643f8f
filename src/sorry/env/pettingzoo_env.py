"""The PettingZoo environment: one game at a time, behind its turn-based interface."""

import operator
import random
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from sorry.core.move import DRAW, NO_PARTS, SPLIT, kind_of, part_count, part_pawn, parts_in, with_part
from sorry.core.options import SPLIT_ANY, Unstated
from sorry.core.splits import usual_form
from sorry.env.actions import Action, actions_of, legal_actions, numbers_of
from sorry.env.choices import is_whole, key_of
from sorry.env.layout import MOVED_AT, OBSERVATION_SIZE
from sorry.env.observations import HIGHEST, observation_of
from sorry.env.rendering import METADATA, read_mode, rendered
from sorry.env.reset_options import other_players, read_options
from sorry.game.game import Game, View
from sorry.game.move import Move, code_of, state_before
from sorry.game.opening import opening, position_for
from sorry.game.position import Position, read_under, state_of
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, options_of
from sorry.lab.simulation.plan import in_play
from sorry.support.arguments import as_integer, check_kind, wrong_kind
from sorry.support.errors import IllegalMoveError, SorryError, listed, quoted
from sorry.support.seeds import Seed, number_from


def _with_two_part_splits(rules: Rules) -> Rules:
    """The actions of version 1 have no split among three pawns or more."""
    if rules.split == "any" and not isinstance(rules.split, Unstated):
        raise SorryError("Version 1 splits a 7 between two pawns. Leave out split:any, or version=1.")
    return replace(rules, split="two")


class _WholeSplit(int):
    """The action of a split's first part, which carries the rest, so that a bot's move is one step."""

    move: Move


class SorryEnv(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        rules: str | Rules,
        players: int | Iterable[str] | None,
        render_mode: str | None,
        max_steps: int,
        version: int | None,
    ) -> None:
        super().__init__()
        self._rules = _with_two_part_splits(Rules.parse(rules)) if version == 1 else Rules.parse(rules)
        self._version_asked, self.render_mode = version, read_mode(render_mode)
        self._max_steps = as_integer("max_steps", max_steps, least=1)
        version = version or (2 if self._rules.split == "any" else 1)
        self.metadata = {"name": f"sorry_v{version}", "is_parallelizable": False, **METADATA}
        self.possible_agents = list(opening(self._rules, players).colours)
        self._size, self._rng = MOVED_AT if version == 1 else OBSERVATION_SIZE, random.Random()
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST[: self._size], dtype=np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def actions(self) -> tuple[Action, ...]:
        return actions_of(options_of(self._rules))

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._agent(agent)]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self._agent(agent)]

    def reset(self, seed: Seed = None, options: dict[str, Any] | None = None) -> None:
        """A new game. Who begins is drawn by lot, unless `options` has a colour as "first".

        With a "position" in `options`, the game goes on from there.
        """
        options = read_options(options, "first", "position")
        first, start = options.get("first"), None
        if "position" in options:
            start = self._start(options["position"], first)
        elif first is not None:
            start = opening(self._rules, self.possible_agents, first)
        if seed is not None:
            self._rng = random.Random(number_from(seed))
        by_lot = opening(self._rules, self.possible_agents, self._rng.choice(self.possible_agents))
        self._game, self._begun = Game(seed=self._rng, position=start or by_lot), NO_PARTS
        self._steps, self.agents = 0, self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._go_to_next_choice()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        view, mask = self.view(self._agent(agent)), np.zeros(len(self.actions), np.int8)
        if agent == self._game.turn:
            mask[list(self._legal)] = 1
        return {"observation": observation_of(view, self._begun)[: self._size], "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game, choice = self._game, self._choice_of(action)
        self._begun = NO_PARTS if is_whole(choice) else choice
        if is_whole(choice):
            game.play(self._move(choice))
        self._steps += 1
        self._go_to_next_choice()
        if game.over:
            self.rewards = {each: 1.0 if each in game.winners else -1.0 for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            for each, score in game.scores.items():
                self.infos[each]["score"] = score
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """The position as a spectator sees it."""
        return rendered(self._game.view("spectator"), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def view(self, agent: str | None = None) -> View:
        """What an agent may know, by default the one to act, in the form that a bot takes."""
        check_kind("agent", agent, str | None, "a colour, such as 'red'")
        return self._game.view(agent)

    def record(self) -> str:
        """The game so far as a record, with every hand."""
        return self._game.record()

    def action_of(self, move: Move) -> int:
        """The action for one of `view().moves`. Given to `step` as it is, it makes the whole move."""
        first, *rest = self.actions_of(move)
        if rest:
            first = _WholeSplit(first)
            first.move = move
        return first

    def actions_of(self, move: Move) -> list[int]:
        """The actions that make a move: one, or under `split:any` one for each part still to come."""
        check_kind("move", move, Move, "one of view().moves")
        state, code, choices = state_before(move), code_of(move), [NO_PARTS]
        if kind_of(code) == SPLIT and state.options.split == SPLIT_ANY:
            for part in range(parts_in(code) - 1):
                choices.append(with_part(choices[-1], part, part_pawn(code, part), part_count(code, part)))
        if self._begun not in choices:
            raise IllegalMoveError(
                "Another split has been begun. Finish it with actions whose action_mask is 1."
            )
        to_come = [*choices[choices.index(self._begun) + 1 :], code]
        return [numbers_of(state.options)[key_of(state.options, state.board, choice)] for choice in to_come]

    def move_of(self, action: int | None) -> Move:
        """The move that an action makes or finishes now. Raises `IllegalMoveError` if the mask forbids it."""
        if not is_whole(choice := self._choice_of(action)):
            raise SorryError(f"Action {action} is only a part of a split. Its last part gives the move.")
        return self._move(choice)

    def _agent(self, agent: str) -> str:
        if not isinstance(agent, str) or agent not in self.possible_agents:
            raise wrong_kind("agent", agent, listed(map(repr, self.possible_agents), "or"))
        return agent

    def _move(self, choice: int) -> Move:
        state = state_of(self._game.position)
        return Move(
            state, usual_form(state.options, state.board, choice) if kind_of(choice) == SPLIT else choice
        )

    def _choice_of(self, action: int | None) -> int:
        if isinstance(action, _WholeSplit) and state_before(action.move) == state_of(self._game.position):
            return code_of(action.move)
        try:
            return self._legal[operator.index(action)]  # type: ignore[arg-type]
        except (KeyError, TypeError):
            raise IllegalMoveError(
                f"Action {quoted(action)} is not legal here. Choose one whose action_mask is 1."
            ) from None

    def _start(self, given: Position | str, first: str | None) -> Position:
        position = read_under(self._rules, given)
        if self._version_asked == 1:
            state = state_of(position)
            position = Position(
                PositionState(_with_two_part_splits(state.rules), state.board, state.card, state.hand)
            )
        position = position_for(self._rules, in_play(position), None, first)
        if [*position.colours] != self.possible_agents:
            raise other_players(position, listed(self.possible_agents))
        return position

    def _go_to_next_choice(self) -> None:
        """A card is drawn unasked, unless the Fire pawn could jump first."""
        game = self._game
        if [*map(kind_of, state_of(game.position).shortlist())] == [DRAW]:
            game.play(game.position.moves[0])
        self._legal = legal_actions(state_of(game.position), self._begun) if game.turn else {}
        self.agent_selection: str = game.turn or self.agent_selection
