"""The flow of a game whose cards come from the small generator, for simulations and training.

deal(...)
while board[WINNER] == NOBODY:
    count = next_moves(...)
    make_move(..., moves[choice], ...)
"""

from sorry.core import dealing
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, Board, is_seated
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.dealing import DISCARDED, LAST_CARDS, PILE_SIZE, PLAYED, Deck
from sorry.core.duplicates import drop_duplicates
from sorry.core.legal import moves_before_drawing, ways_with_card, ways_with_hand
from sorry.core.move import DISCARD, DRAW, card_of, kind_of
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells, blank
from sorry.core.tokens import may_jump
from sorry.core.turn import play


def draw(deck: Deck, rng: Cells) -> int:
    dealing.refill(deck)
    return dealing.take(deck, below(rng, deck[PILE_SIZE]))


def deal(rules: Options, board: Board, deck: Deck, rng: Cells) -> None:
    dealing.gather(rules, deck)
    deal_the_rest(rules, board, deck, rng)


def deal_the_rest(rules: Options, board: Board, deck: Deck, rng: Cells) -> None:
    for colour in range(COLOURS):
        if rules.points and is_seated(board, colour) and deck[dealing.hand_cell(colour, 0)] == NO_CARD:
            for slot in range(HAND_SIZE):
                deck[dealing.hand_cell(colour, slot)] = draw(deck, rng)


def next_ways(rules: Options, board: Board, deck: Deck, rng: Cells, moves: Cells) -> int:
    """List the mover's choices, with some duplicates.

    A card is drawn unasked, unless the Fire pawn could jump first.
    Without hands, the card drawn and not yet played lies in the first cell of the mover's hand.
    """
    if rules.points:
        hand = blank(HAND_SIZE)
        dealing.copy_hand(deck, board[TURN], hand)
        return ways_with_hand(rules, board, hand, False, moves)
    held = dealing.hand_cell(board[TURN], 0)
    if deck[held] == NO_CARD:
        if may_jump(rules, board):
            return moves_before_drawing(rules, board, moves)
        deck[held] = draw(deck, rng)
    return ways_with_card(rules, board, deck[held], False, moves)


def next_moves(rules: Options, board: Board, deck: Deck, rng: Cells, moves: Cells) -> int:
    """The same, with one move for each result."""
    return drop_duplicates(rules, board, moves, next_ways(rules, board, deck, rng, moves))


def make_move(rules: Options, board: Board, deck: Deck, rng: Cells, move: int) -> int:
    """Play one of `next_moves`. Returns the card that this draws, or NO_CARD."""
    colour, card = board[TURN], card_of(move)
    cell = dealing.cell_holding(deck, colour, card) if rules.points else dealing.hand_cell(colour, 0)
    play(rules, board, move)
    if card != NO_CARD:
        dealing.discard(deck, card)
        if rules.points:
            deck[LAST_CARDS + colour] = DISCARDED if kind_of(move) == DISCARD else PLAYED
        deck[cell] = draw(deck, rng) if rules.points and board[WINNER] == NOBODY else NO_CARD
    elif kind_of(move) == DRAW:
        deck[cell] = draw(deck, rng)
    else:
        return NO_CARD
    return deck[cell]
