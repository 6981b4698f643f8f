"""A policy over observations and masks, as a bot."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorry.bots.choosing import codes_of
from sorry.core.move import NO_PARTS
from sorry.env.actions import actions_of, legal_actions
from sorry.env.choices import is_whole
from sorry.env.observations import observation_of
from sorry.game.game import View
from sorry.game.move import Move
from sorry.game.position import state_of
from sorry.support.errors import IllegalMoveError, quoted

Policy = Callable[[NDArray[np.int8], NDArray[np.int8]], Any]


class PolicyBot:
    def __init__(self, policy: Policy) -> None:
        self._policy, self.__name__ = policy, getattr(policy, "__name__", "policy")

    def __call__(self, view: View) -> Move:
        codes_of(view)  # It refuses a view that has no move.
        state, choice = state_of(view.position), NO_PARTS
        while not is_whole(choice):
            legal = legal_actions(state, choice)
            choice = self._ask(view, choice, legal) if len(legal) > 1 else next(iter(legal.values()))
        return Move(state, choice)

    def _ask(self, view: View, begun: int, legal: dict[int, int]) -> int:
        mask = np.zeros(len(actions_of(state_of(view.position).options)), np.int8)
        mask[[*legal]] = 1
        action = self._policy(observation_of(view, begun), mask)
        try:
            return legal[operator.index(action)]
        except (KeyError, TypeError):
            raise IllegalMoveError(
                f"The policy chose {quoted(action)}, which is illegal here. Return a number whose mask is 1."
            ) from None
