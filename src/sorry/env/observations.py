"""Observations made from a View, so that they cannot hold a hidden card."""

import numpy as np
from numpy.typing import NDArray

from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.move import NO_PARTS
from sorry.core.splits import SEVEN
from sorry.env.layout import HAND_AT, LEFT_AT, OBSERVATION_SIZE, PILE_AT, observe
from sorry.game.game import View
from sorry.game.names import CARD_NAMES, CARD_NUMBERS, COLOURS
from sorry.game.position import state_of

HIGHEST = np.ones(OBSERVATION_SIZE, np.int8)
HIGHEST[HAND_AT:PILE_AT], HIGHEST[PILE_AT], HIGHEST[LEFT_AT] = 5, 45, SEVEN - 1


def observation_of(view: View, begun: int = NO_PARTS) -> NDArray[np.int8]:
    state, seen, copies = state_of(view.position), np.zeros(OBSERVATION_SIZE, np.int8), view.unseen
    hand = [*map(CARD_NUMBERS.__getitem__, view.hand), *[NO_CARD] * HAND_SIZE]
    unseen = [copies.get(CARD_NAMES.get(card, ""), 0) for card in range(CARD_LIMIT)]
    seat = COLOURS.index(view.seat or "")
    observe(state.options, state.board, seat, state.card, hand, unseen, view.pile, begun, seen)
    return seen
