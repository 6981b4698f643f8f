"""The draw pile, the discards and the hands, as one flat list. The caller supplies the chance."""

from typing import Final

from sorry.core.board import COLOURS
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD, copies
from sorry.core.options import Options
from sorry.core.scratch import Cells

Deck = Cells

# The pile lies from cell 0.
DISCARDS: Final = 45
HANDS: Final = 90
PILE_SIZE: Final = HANDS + COLOURS * HAND_SIZE
DISCARD_SIZE: Final = PILE_SIZE + 1
LAST_CARDS: Final = DISCARD_SIZE + 1  # With hands: what each colour did with its latest card, or 0.
DECK_SIZE: Final = LAST_CARDS + COLOURS
PLAYED: Final = 1
DISCARDED: Final = 2


def gather(rules: Options, deck: Deck) -> None:
    """Put every card in the pile, in rising order."""
    for cell in range(DECK_SIZE):
        deck[cell] = NO_CARD
    for card in range(CARD_LIMIT):
        for _ in range(copies(rules, card)):
            deck[deck[PILE_SIZE]] = card
            deck[PILE_SIZE] += 1


def refill(deck: Deck) -> bool:
    """When a card is needed and the pile is empty, the discards become the pile. Says if they did."""
    if deck[PILE_SIZE]:
        return False
    for index in range(deck[DISCARD_SIZE]):
        deck[index] = deck[DISCARDS + index]
    deck[PILE_SIZE], deck[DISCARD_SIZE] = deck[DISCARD_SIZE], 0
    return True


def take(deck: Deck, index: int) -> int:
    """Draw the card at `index` in the pile. Taking a random one each time is as good as a shuffle."""
    card = deck[index]
    deck[PILE_SIZE] -= 1
    deck[index] = deck[deck[PILE_SIZE]]
    return card


def take_card(deck: Deck, card: int) -> int:
    """Draw a card that the pile is known to hold."""
    index = 0
    while deck[index] != card:
        index += 1
    return take(deck, index)


def discard(deck: Deck, card: int) -> None:
    deck[DISCARDS + deck[DISCARD_SIZE]] = card
    deck[DISCARD_SIZE] += 1


def hand_cell(colour: int, slot: int) -> int:
    return HANDS + colour * HAND_SIZE + slot


def cell_holding(deck: Deck, colour: int, card: int) -> int:
    """A cell of the colour's hand that has the card, or -1."""
    found = -1
    for slot in range(HAND_SIZE):
        found = hand_cell(colour, slot) if deck[hand_cell(colour, slot)] == card else found
    return found


def copy_hand(deck: Deck, colour: int, hand: Cells) -> None:
    for slot in range(HAND_SIZE):
        hand[slot] = deck[hand_cell(colour, slot)]


def count_unseen(rules: Options, deck: Deck, hand: Cells, unseen: Cells) -> None:
    """How many of each card are in neither the discards nor `hand`: all that a player knows of the rest."""
    for card in range(CARD_LIMIT):
        unseen[card] = copies(rules, card)
    for index in range(deck[DISCARD_SIZE]):
        unseen[deck[DISCARDS + index]] -= 1
    for slot in range(HAND_SIZE):
        unseen[hand[slot]] -= 1
    unseen[NO_CARD] = 0
