"""What a seat knows of the cards that it does not hold.

`unseen` counts each card that it has not seen. The spare cell, NO_CARD's, has two bits for each colour: what
it did with its latest card. Whoever discards holds no card that had a move, and whoever has played has kept
the cards worth keeping. Without those bits, every other hand is taken to be newly dealt.
"""

from sorry.core.board import COLOURS
from sorry.core.cards import CARD_LIMIT, NO_CARD
from sorry.core.dealing import LAST_CARDS, Deck, count_unseen
from sorry.core.options import Options
from sorry.core.scratch import Cells


def note_last_card(unseen: Cells, colour: int, did: int) -> None:
    unseen[NO_CARD] = unseen[NO_CARD] & ~(3 << 2 * colour) | did << 2 * colour


def last_card_of(unseen: Cells, colour: int) -> int:
    return unseen[NO_CARD] >> 2 * colour & 3


def read_table(rules: Options, deck: Deck, hand: Cells, unseen: Cells) -> None:
    """Fill `unseen` for the holder of `hand`, from the parts of the deck that everybody sees."""
    count_unseen(rules, deck, hand, unseen)
    for colour in range(COLOURS):
        note_last_card(unseen, colour, deck[LAST_CARDS + colour])


def total_of(unseen: Cells) -> int:
    total = 0
    for card in range(1, CARD_LIMIT):
        total += unseen[card]
    return total
