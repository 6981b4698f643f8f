"""The chance of a tree of plays in a points game, where the player chooses among five cards.

A player with a 2 may play it, draw its replacement and choose again. Every hand is followed at once, as a
row of an array, and a chance is kept as a whole number of equally likely draws.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sorry.coach.attacks import TWO, CardNode, TurnNode
from sorry.core.cards import HAND_SIZE, draws_again
from sorry.game.game import View
from sorry.game.names import CARD_NAMES
from sorry.game.rules import options_of

_Numbers = NDArray[np.int64]
_TWO = list(CARD_NAMES).index(TWO)
_BITS = 1 << np.array(list(CARD_NAMES), np.int64)
_ONE_CARD = np.eye(len(CARD_NAMES), dtype=np.int64)
_DIGITS = 6 ** np.arange(len(CARD_NAMES), dtype=np.int64)  # No card has six copies.


class _Replacing(NamedTuple):
    """The hands that have a 2; for each, and each card, its copies to draw and the hand that it makes."""

    rows: _Numbers
    copies: _Numbers
    leads_to: _Numbers
    size: int


class Hands:
    """The hands that a colour may hold: `known`, or else any five of the unseen cards."""

    def __init__(self, view: View, known: tuple[str, ...]) -> None:
        unseen = _counts(view.unseen)
        if known:
            hands, self._ways = _counts(Counter(known))[None], np.ones(1, np.int64)
            sources = unseen[None]
        else:
            hands = _every_hand()[(_every_hand() <= unseen).all(axis=1)]
            choose = np.array([[comb(n, k) for k in range(6)] for n in range(6)], np.int64)
            self._ways, sources = choose[unseen, hands].prod(axis=1), unseen - hands
        self._held = [(hands > 0) @ _BITS]
        self._draws: list[_Replacing] = []
        while draws_again(options_of(view.position.rules), TWO) and hands[:, _TWO].any():
            if len(self._draws) == view.pile:
                discards = _counts(Counter(view.discards)) + _ONE_CARD[_TWO] * (view.pile + 1)
                sources = np.broadcast_to(discards, hands.shape)
            hands, sources = self._replace_a_two(hands, sources)
        self.twos = len(self._draws)
        self._certain = [prod(draw.size for draw in self._draws[twos:]) for twos in range(self.twos + 1)]
        self._values: dict[tuple[CardNode, int], _Numbers] = {}
        self._drawn: dict[tuple[TurnNode, int], _Numbers] = {}

    def possible(self, twos: int) -> int:
        """The cards that can be held after so many 2s, one bit each."""
        return int(np.bitwise_or.reduce(self._held[twos]))

    def chance(self, choice: TurnNode) -> Fraction:
        wins = int(self._best(choice, 0) @ self._ways)
        self._values.clear()
        self._drawn.clear()
        return Fraction(wins, int(self._ways.sum()) * self._certain[0])

    def _replace_a_two(self, hands: _Numbers, sources: _Numbers) -> tuple[_Numbers, _Numbers]:
        rows = np.flatnonzero(hands[:, _TWO])
        copies = sources[rows]
        row, card = np.nonzero(copies)
        hands = hands[rows[row]] - _ONE_CARD[_TWO] + _ONE_CARD[card]
        sources = copies[row] - _ONE_CARD[card]
        keys = hands @ _DIGITS * 6 ** len(CARD_NAMES) + sources @ _DIGITS
        _, distinct, index = np.unique(keys, return_index=True, return_inverse=True)
        leads_to = np.zeros_like(copies)
        leads_to[row, card] = index
        self._draws.append(_Replacing(rows, copies, leads_to, int(copies[0].sum())))
        self._held.append((hands[distinct] > 0) @ _BITS)
        return hands[distinct], sources[distinct]

    def _best(self, choice: TurnNode, twos: int) -> _Numbers:
        stay = self._value(choice.stay, twos)
        return np.maximum(stay, self._value(choice.jump, twos)) if choice.jump else stay

    def _value(self, option: CardNode, twos: int) -> _Numbers:
        if (option, twos) not in self._values:
            value = np.where(self._held[twos] & option.cards, self._certain[twos], 0).astype(np.int64)
            if option.after_two and twos < self.twos:
                rows = self._draws[twos].rows
                later = (self._after_drawing(choice, twos) for choice in option.after_two)
                value[rows] = np.maximum.reduce([value[rows], *later])
            self._values[option, twos] = value
        return self._values[option, twos]

    def _after_drawing(self, choice: TurnNode, twos: int) -> _Numbers:
        if (choice, twos) not in self._drawn:
            draw = self._draws[twos]
            outcomes = self._best(choice, twos + 1)[draw.leads_to]
            self._drawn[choice, twos] = np.einsum("ij,ij->i", outcomes, draw.copies)
        return self._drawn[choice, twos]


def _counts(cards: dict[str, int]) -> _Numbers:
    return np.array([cards.get(name, 0) for name in CARD_NAMES.values()], np.int64)


@cache
def _every_hand() -> _Numbers:
    hands = np.array(list(combinations_with_replacement(range(len(CARD_NAMES)), HAND_SIZE)))
    counts: _Numbers = _ONE_CARD[hands].sum(axis=1)
    return counts
