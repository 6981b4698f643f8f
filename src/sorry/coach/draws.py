"""The chance of a tree of plays when cards are drawn one at a time, as in every game but points."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from sorry.coach.attacks import TWO, CardNode, TurnNode
from sorry.core.cards import NO_CARD, draws_again
from sorry.game.game import View
from sorry.game.names import CARD_NUMBERS
from sorry.game.rules import options_of


class _Pile(NamedTuple):
    """The cards that draw again and those that end a turn. All the latter are alike until one matters."""

    again: int
    last: int
    reshuffled: bool


class Draws:
    """The cards that `colour` may draw on its next turn, once the players before it have used theirs."""

    def __init__(self, view: View, colour: str) -> None:
        position = view.position
        self._again = draws_again(options_of(position.rules), TWO)
        self._kinds = {False: self._last_cards(view.unseen), True: self._last_cards(position.rules.cards)}
        self._whole = self._pile(position.rules.cards, reshuffled=True)
        seats = position.colours
        waiting = (seats.index(colour) - seats.index(position.turn or colour)) % len(seats)
        drawn = CARD_NUMBERS.get(position.card or "", NO_CARD)
        holds_two = self._again and drawn == TWO
        piles = {self._pile(view.unseen, reshuffled=False): Fraction(1)}
        for _ in range(waiting - bool(position.card and not holds_two)):
            piles = self._after_a_turn(piles)

        # For each number of 2s, the chance of drawing so many and then each card.
        chances: list[dict[int, Fraction]] = []
        if position.card and not waiting:
            chances.append({drawn: Fraction(1)})
        if not chances or holds_two:
            chances += self._turn_chances(piles)
        self._total = lcm(*(chance.denominator for row in chances for chance in row.values()))
        self._weights = [{card: int(p * self._total) for card, p in row.items() if p} for row in chances]
        self._values: dict[tuple[CardNode, int], int] = {}
        self.twos = len(chances) - 1

    def possible(self, twos: int) -> int:
        """The cards that can follow so many 2s, one bit each."""
        return sum(1 << card for card in self._weights[twos])

    def chance(self, choice: TurnNode) -> Fraction:
        return Fraction(self._best(choice, 0), self._total)

    def _best(self, choice: TurnNode, twos: int) -> int:
        return max(self._value(option, twos) for option in choice.options) if twos <= self.twos else 0

    def _value(self, option: CardNode, twos: int) -> int:
        if (option, twos) not in self._values:
            now = sum(weight for card, weight in self._weights[twos].items() if option.cards >> card & 1)
            later = max((self._best(choice, twos + 1) for choice in option.after_two), default=0)
            self._values[option, twos] = now + later
        return self._values[option, twos]

    def _last_cards(self, cards: dict[str, int]) -> Counter[int]:
        counts = Counter({CARD_NUMBERS[name]: copies for name, copies in cards.items()})
        counts[TWO] *= not self._again
        return +counts

    def _pile(self, cards: dict[str, int], *, reshuffled: bool) -> _Pile:
        last = self._last_cards(cards).total()
        return _Pile(sum(cards.values()) - last, last, reshuffled)

    def _after_a_turn(self, piles: dict[_Pile, Fraction]) -> dict[_Pile, Fraction]:
        after: dict[_Pile, Fraction] = {}
        for pile, before in piles.items():
            for _, left, chance in _turns(pile, self._whole):
                after[left] = after.get(left, 0) + before * chance
        return after

    def _turn_chances(self, piles: dict[_Pile, Fraction]) -> list[dict[int, Fraction]]:
        endings: dict[tuple[int, bool], Fraction] = {}
        for pile, before in piles.items():
            for twos, left, chance in _turns(pile, self._whole):
                endings[twos, left.reshuffled] = endings.get((twos, left.reshuffled), 0) + before * chance
        rows: list[dict[int, Fraction]] = [{} for _ in range(max(endings)[0] + 1)]
        for (twos, reshuffled), chance in endings.items():
            kinds = self._kinds[reshuffled]
            for card, copies in kinds.items():
                rows[twos][card] = rows[twos].get(card, 0) + chance * copies / kinds.total()
            for row in rows[:twos]:
                row[TWO] = row.get(TWO, 0) + chance
        return rows


@cache
def _turns(pile: _Pile, whole: _Pile) -> tuple[tuple[int, _Pile, Fraction], ...]:
    """Each way that a turn can use cards: how many 2s, the pile that is left, and the chance."""
    return tuple(_each_turn(pile if pile.again + pile.last else whole, whole))


def _each_turn(pile: _Pile, whole: _Pile) -> Iterator[tuple[int, _Pile, Fraction]]:
    size = pile.again + pile.last
    if pile.last:
        yield 0, pile._replace(last=pile.last - 1), Fraction(pile.last, size)
    if pile.again:
        for twos, left, chance in _turns(pile._replace(again=pile.again - 1), whole):
            yield twos + 1, left, chance * Fraction(pile.again, size)
