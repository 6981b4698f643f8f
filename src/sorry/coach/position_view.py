"""The View of somebody who has a position before them, and no game."""

from sorry.core.cards import HAND_SIZE
from sorry.game.game import View
from sorry.game.names import CARD_NAMES, read_card
from sorry.game.position import Position
from sorry.game.rules import check_cards
from sorry.support.errors import SorryError
from sorry.support.text import words_of
from sorry.words.message import Message


def view_of(position: Position, seen: str = "") -> View:
    """What the player to move knows, given the discards."""
    discards = [read_card(word) for word in words_of(seen)]
    check_cards(position.rules, [*discards, *map(read_card, filter(None, [position.card, *position.hand]))])
    hands = HAND_SIZE * len(position.colours) * position.rules.points
    if len(discards) + hands > position.rules.deck:
        raise SorryError(Message("cards-seen-too-many", count=hands))
    # A position without hand= says nothing of the mover's cards, so none are made up.
    return View(
        seat=position.turn,
        position=position,
        hand=position.hand,
        discards=tuple(CARD_NAMES[card] for card in discards),
        pile=position.rules.deck - len(discards) - hands - bool(position.card),
    )
