"""What a referee says of a position: which pawns are stuck, why Fire cannot jump, and how a score adds up."""

from collections.abc import Iterable, Iterator

from sorry.core import board as core
from sorry.core.cards import SPLIT_CARD, splits
from sorry.core.move import MAX_MOVES, card_of, pawn_of
from sorry.core.plays import add_single_moves
from sorry.core.scoring import score_parts
from sorry.core.scratch import blank
from sorry.core.splits import SEVEN
from sorry.game import splitting
from sorry.game.explain.blocked import why_pawn_stays
from sorry.game.explain.illegal import why_illegal
from sorry.game.formats.notation import TypedMove
from sorry.game.names import CARD_NAMES, PLACES, Pawn
from sorry.game.position import Position, state_of
from sorry.game.position_state import PositionState
from sorry.words.message import Message


def stuck_pawns(position: Position) -> Iterator[tuple[Pawn, str, Message]]:
    """Each pawn of the side to play, with each card in play that cannot move it, and why."""
    state = state_of(position)
    rules, board = state.options, state.board
    cards = dict.fromkeys([state.card] if state.card else state.hand)
    first_movers = {(card_of(code), pawn_of(code)) for code in _enough_ways(state)}

    def can_move(pawn: int, card: int) -> bool:
        parts = (splitting.split_with(rules, board, pawn, count) for count in range(1, SEVEN))
        return (card, pawn) in first_movers or (splits(card) and core.is_out(board[pawn]) and any(parts))

    for colour, name, steps in state.seated() if cards and state.turn else ():
        if core.same_side(rules, board[core.TURN], colour):
            for step in dict.fromkeys(steps):
                first, named = core.first_pawn(colour), Pawn(name, PLACES[colour][step])
                # Pawns of one colour in Start are all alike.
                pawn = core.pawn_in_start(board, colour) if step == core.START else first + steps.index(step)
                for card in cards:
                    if not can_move(pawn, card):
                        yield named, CARD_NAMES[card], why_pawn_stays(rules, board, pawn, card)


def _enough_ways(state: PositionState) -> Iterable[int]:
    """Every way to play, but of a long split only the shortlist, since the rest are slow to list."""
    if not state.may_split_long():
        return state.every_way()
    rules, board, alone = state.options, state.board, blank(MAX_MOVES)
    out = splitting.pawns_out(rules, board)
    count = add_single_moves(rules, board, out, len(out), SPLIT_CARD, alone, 0)
    others = state.holding(hand=[card for card in state.hand if card != SPLIT_CARD])
    return *state.shortlist(), *alone[:count], *others.every_way()


def why_no_jump(position: Position) -> Message:
    return why_illegal(state_of(position), TypedMove(kind="jump"))


def score_words(position: Position) -> Message:
    """How the winner's points add up, once a points game is over."""
    state = state_of(position)
    home, others, bonus = score_parts(state.options, state.board, state.cells[core.WINNER])
    if bonus:
        return Message("score-with-bonus", home=home, others=others, bonus=bonus)
    return Message("score", home=home, others=others)
