"""The cards, and the counts that each allows. A card is its number; Sorry! is 13."""

from typing import Final

from sorry.core.board import CIRCLE
from sorry.core.options import START_COUNT, START_LOW, Options

NO_CARD: Final = 0
SORRY: Final = 13
CARD_LIMIT: Final = 14  # Every card is below this.
HAND_SIZE: Final = 5


def copies(rules: Options, card: int) -> int:
    if card == 1:
        return rules.deck - 40
    return 0 if card in (NO_CARD, 6, 9) else 4


def count_of(rules: Options, card: int) -> int:
    """How far the card moves one pawn: negative is backward, and 0 is not at all."""
    count = -4 if card == 4 else card
    return 4 * rules.sorry4 if card == SORRY else count


def starts_a_pawn(rules: Options, card: int) -> bool:
    if rules.start == START_LOW:
        return card <= 2
    return (card != 4) & (card != SORRY)


def starting_step(rules: Options, card: int) -> int:
    return CIRCLE + card - 1 if rules.start == START_COUNT else CIRCLE


def draws_again(rules: Options, card: int) -> bool:
    return rules.again & (card == 2)
