"""A `View` of a game that is held as the core's numbers."""

from sorry.core import dealing
from sorry.core.board import NOBODY, TURN, WINNER, Board
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.game.game import View
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.position import Position
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules

_USES = {dealing.PLAYED: "played", dealing.DISCARDED: "discarded"}


def view_at(rules: Rules, board: Board, deck: dealing.Deck, colour: int) -> View:
    """Its position numbers the pawns in its own order, and so do its moves."""
    held = sorted(filter(None, deck[dealing.hand_cell(colour, 0) :][:HAND_SIZE]))
    in_play = held if board[TURN] == colour and board[WINNER] == NOBODY else []
    card, hand = (NO_CARD, in_play) if rules.points else (max(in_play, default=NO_CARD), [])
    discards = deck[dealing.DISCARDS :][: deck[dealing.DISCARD_SIZE]]
    uses = zip(COLOURS, deck[dealing.LAST_CARDS :], strict=False)
    return View(
        seat=COLOURS[colour],
        position=Position(PositionState(rules, board, card, hand)),
        hand=tuple(map(CARD_NAMES.__getitem__, held)) if rules.points else (),
        discards=tuple(map(CARD_NAMES.__getitem__, discards)),
        pile=deck[dealing.PILE_SIZE],
        last_cards=tuple((name, _USES[use]) for name, use in uses if use),
    )
