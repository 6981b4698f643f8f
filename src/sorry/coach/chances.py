"""Each side's chance of winning, and how much the luck of one card moved it."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean
from typing import NamedTuple

from sorry.bots.expert.judging import judge
from sorry.bots.expert.network import CERTAIN
from sorry.bots.expert.opinion import knowledge_of, winning_chances
from sorry.bots.greedy import lead
from sorry.core.board import NOBODY, TURN, WINNER
from sorry.core.cards import HAND_SIZE
from sorry.core.legal import moves_with_card
from sorry.core.move import MAX_MOVES
from sorry.core.scratch import blank
from sorry.core.turn import play
from sorry.game.game import View
from sorry.game.names import CARD_NUMBERS, COLOURS
from sorry.game.position import state_of

_MOVES = 4  # Of a card's many moves, luck weighs those that leave the greatest lead.
_DEALS = 64  # Other hands that a dealt one is compared with.


class Luck(NamedTuple):
    """What a card added to its player's chance, against the average card, and the variance of that."""

    gain: float
    variance: float


def chances(views: Sequence[View]) -> dict[str, float]:
    """By colour, from views of one moment. With hands, the mean of what each hand that is shown would say."""
    opinions = [winning_chances(view) for view in [view for view in views if view.hand] or views[:1]]
    return {colour: fmean(opinion[colour] for opinion in opinions) for colour in views[0].position.colours}


def luck_of_card(before: View, after: View, drawn: str, played: str | None) -> Luck:
    """One seat's views just before and after it drew a card, face up or into its hand."""
    pile = before.unseen if before.pile else Counter(filter(None, (*before.discards, played)))
    worth = _worth_in_hand(after, drawn) if after.hand else _worth_face_up(before)
    values = {card: worth(card) for card, copies in pile.items() if copies}
    return _luck(values[drawn], [value for card, value in values.items() for _ in range(pile[card])])


def _worth_in_hand(view: View, drawn: str) -> Callable[[str], float]:
    kept = list(view.hand)
    kept.remove(drawn)
    return lambda card: _own_chance(replace(view, hand=(*kept, card)))


def _worth_face_up(view: View) -> Callable[[str], float]:
    """A card is worth its best move. All are judged on the same unseen cards, so passes share one answer."""
    rules, board, codes = state_of(view.position).options, state_of(view.position).board, blank(MAX_MOVES)
    mover, each = board[TURN], blank(len(COLOURS))
    knowledge = knowledge_of(view)

    @cache
    def value(after: tuple[int, ...]) -> float:
        judge(rules, list(after), mover, *knowledge, each)
        return each[mover] / CERTAIN

    def worth(card: str) -> float:
        results = []
        for code in codes[: moves_with_card(rules, board, CARD_NUMBERS[card], False, codes)]:
            results.append(board.copy())
            play(rules, results[-1], code)
        if len(results) > _MOVES:
            results.sort(key=lambda after: (after[WINNER] == NOBODY, -lead(rules, after, mover)))
        return max(value(tuple(after)) for after in results[:_MOVES])

    return worth


def luck_of_deal(view: View) -> Luck:
    cards = sorted([*Counter(view.unseen).elements(), *view.hand])
    dealer = random.Random(0)
    hands = (tuple(dealer.sample(cards, HAND_SIZE)) for _ in range(_DEALS))
    return _luck(_own_chance(view), [_own_chance(replace(view, hand=hand)) for hand in hands])


def _own_chance(view: View) -> float:
    return winning_chances(view)[view.seat or ""]


def _luck(actual: float, possible: list[float]) -> Luck:
    mean = fmean(possible)
    return Luck(actual - mean, fmean((value - mean) ** 2 for value in possible))
