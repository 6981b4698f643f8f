"""A game's cards. Every shuffle comes from one secret, by the method in docs/formats.md."""

from __future__ import annotations

import copy
import hashlib
import hmac
from collections.abc import Iterable
from functools import cache
from typing import cast

from sorry.core import dealing
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.options import Options
from sorry.game.names import CARD_NAMES, COLOURS, card_words
from sorry.support.errors import UnreadableError
from sorry.words.message import Message

LastCards = tuple[tuple[str, str], ...]
Snapshot = tuple[bytes, int, LastCards]


def seal_of(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def shuffled(secret: bytes, number: int, cards: Iterable[int]) -> list[int]:
    """The cards in the order of drawing, for a game's shuffle `number`, counted from 0."""
    begun, keyed = hmac.new(secret, b"%d:" % number, "sha256"), []
    for index, card in enumerate(sorted(cards)):
        whole = begun.copy()
        whole.update(b"%d" % index)
        keyed.append((whole.digest(), card))
    return [card for _, card in sorted(keyed)]


@cache
def with_last_card(last: LastCards, colour: str, use: str) -> LastCards:
    uses = dict(last) | {colour: use}
    return tuple((each, uses[each]) for each in COLOURS if each in uses)


def _deck(cells: bytes) -> dealing.Deck:
    """It serves the core as a list does, and the snapshot after each move is far quicker to take."""
    return cast("dealing.Deck", bytearray(cells))


class Dealer:
    """Deals from the shuffle or, when a record is read, the cards that it names."""

    def __init__(self, rules: Options, secret: bytes, discards: Iterable[int], out: Iterable[int]) -> None:
        """Begin with `discards` face up. The cards that are `out` leave the pile, for the caller to place."""
        self.secret, self.shuffles = secret, 0
        self.deck = _deck(bytes(dealing.DECK_SIZE))
        self._face_up: tuple[str, ...] | None = None
        self.last_cards: LastCards = ()  # As a View has them.
        # Whether every card so far came from the secret's shuffle.
        self.by_the_secret = True
        # Colours whose cards a record hides. They hold stand-ins, exchanged as their true cards show.
        self.hidden: frozenset[int] = frozenset()
        # Cards that were named, by their place in a shuffle, so that a take-back meets them again.
        self._named: dict[tuple[int, int], int] = {}
        dealing.gather(rules, self.deck)
        for card in discards:
            dealing.discard(self.deck, dealing.take(self.deck, self._find(card)))
        for card in out:
            dealing.take(self.deck, self._find(card))
        self._shuffle()

    @property
    def pile(self) -> list[int]:
        return [*self.deck[: self.deck[dealing.PILE_SIZE]]]

    @property
    def discards(self) -> list[int]:
        return [*self.deck[dealing.DISCARDS : dealing.DISCARDS + self.deck[dealing.DISCARD_SIZE]]]

    def face_up(self) -> tuple[str, ...]:
        """The names of the discards. Every view shows them, so they are kept from one move to the next."""
        if self._face_up is None:
            self._face_up = tuple(map(CARD_NAMES.__getitem__, self.discards))
        return self._face_up

    def hand(self, colour: int) -> list[int]:
        first = dealing.hand_cell(colour, 0)
        return sorted(filter(None, self.deck[first : first + HAND_SIZE]))

    def draw(self, named: int = NO_CARD) -> int:
        if dealing.refill(self.deck):
            self.shuffles, self._face_up = self.shuffles + 1, None
            self._shuffle()
        top = self.deck[dealing.PILE_SIZE] - 1
        if self._named and not named and self._named.get((self.shuffles, top)) in self.pile:
            named = self._named[self.shuffles, top]
        if not named or named == self.deck[top]:
            return dealing.take(self.deck, top)
        index = self._find(named)
        self._named[self.shuffles, top] = named
        self.by_the_secret = False
        return dealing.take(self.deck, index)

    def shuffle_in_discards(self) -> None:
        """Before the pile has run out, as happens to a deck that has lost a card."""
        pile = [*self.pile, *self.discards]
        self.deck[: len(pile)] = pile
        self.deck[dealing.PILE_SIZE], self.deck[dealing.DISCARD_SIZE] = len(pile), 0
        self.shuffles, self._face_up = self.shuffles + 1, None
        self.by_the_secret = False

    def give(self, colour: int, card: int) -> None:
        self.deck[dealing.cell_holding(self.deck, colour, NO_CARD)] = card

    def discard(self, colour: int, card: int, *, from_hand: bool) -> None:
        if from_hand:
            self.deck[dealing.cell_holding(self.deck, colour, card)] = NO_CARD
        dealing.discard(self.deck, card)
        if self._face_up is not None:
            self._face_up += (CARD_NAMES[card],)

    def reveal(self, colour: int, card: int) -> None:
        """A hidden hand turns out to hold `card`."""
        if card not in self.hand(colour):
            cells = (dealing.hand_cell(colour, slot) for slot in range(HAND_SIZE))
            self._exchange(self._unseen_cell(card), next(cell for cell in cells if self.deck[cell]))
            self.by_the_secret = False

    def snapshot(self) -> Snapshot:
        return bytes(self.deck), self.shuffles, self.last_cards

    def restore(self, snapshot: Snapshot) -> None:
        cells, self.shuffles, self.last_cards = snapshot
        self.deck, self._face_up = _deck(cells), None

    def copy(self) -> Dealer:
        other = copy.copy(self)
        vars(other).update(deck=self.deck.copy(), _named=self._named.copy())
        return other

    def _shuffle(self) -> None:
        pile = self.pile
        self.deck[: len(pile)] = reversed(shuffled(self.secret, self.shuffles, pile))

    def _exchange(self, cell: int, other: int) -> None:
        self.deck[cell], self.deck[other] = self.deck[other], self.deck[cell]

    def _unseen_cell(self, card: int) -> int:
        cells = list(range(len(self.pile)))
        cells += [dealing.hand_cell(colour, slot) for colour in self.hidden for slot in range(HAND_SIZE)]
        for cell in cells:
            if self.deck[cell] == card:
                return cell
        raise UnreadableError(Message("record-card-gone", card=card_words(CARD_NAMES[card])))

    def _find(self, card: int) -> int:
        """The card's index in the pile, where it is brought if a stand-in has it."""
        cell = self._unseen_cell(card)
        if cell >= dealing.HANDS:
            self._exchange(cell, 0)
            return 0
        return cell
