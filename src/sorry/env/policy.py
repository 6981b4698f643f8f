"""A policy over observations and masks, as a bot."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorry.core.move import NO_PARTS
from sorry.env.actions import actions_of, legal_actions
from sorry.env.choices import is_whole
from sorry.env.observations import observation_of
from sorry.game.game import View, state_to_move_in
from sorry.game.move import Move
from sorry.support.arguments import as_flag, wrong_kind
from sorry.support.errors import IllegalMoveError, quoted

Small = NDArray[np.int8]
Policy = Callable[[Small, Small], Any]


class PolicyBot:
    def __init__(self, policy: Policy, *, batched: bool = False) -> None:
        if not callable(policy):
            raise wrong_kind("policy", policy, "a function of an observation and a mask")
        self._policy, self.__name__ = policy, getattr(policy, "__name__", "policy")
        self._batched = as_flag("batched", batched)

    def __call__(self, view: View) -> Move:
        state, choice = state_to_move_in(view), NO_PARTS
        while not is_whole(choice):
            legal = legal_actions(state, choice)
            if len(legal) == 1:
                [action] = legal
            else:
                masks = np.zeros((1, len(actions_of(state.options))), np.int8)
                masks[0, [*legal]] = 1
                [action] = self.actions_for(observation_of(view, choice)[None], masks)
            choice = legal[action]
        return Move(state, choice)

    def actions_for(self, observations: Small, masks: Small) -> list[int]:
        """A legal action for each row."""
        given = masks.copy()  # The policy may write on it.
        if not self._batched:
            return [*map(_legal, map(self._policy, observations, given), masks)]
        actions = self._policy(observations, given)
        if np.shape(actions) != (len(masks),):
            raise IllegalMoveError(
                f"The policy got {len(masks)} rows, and answered in the shape {tuple(np.shape(actions))}. "
                "With batched=True, return one action for each row."
            )
        return [*map(_legal, actions.tolist() if hasattr(actions, "tolist") else actions, masks)]


def _legal(action: Any, mask: Small) -> int:
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if 0 <= number < len(mask) and mask[number]:
        return number
    raise IllegalMoveError(
        f"The policy chose {quoted(action)}, which is illegal here. Return a number whose mask is 1."
    )
