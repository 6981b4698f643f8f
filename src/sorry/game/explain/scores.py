"""A points game's score, explained."""

from sorry.core.board import WINNER
from sorry.core.scoring import score_parts
from sorry.game.position_state import PositionState
from sorry.words.message import Message


def score_words(state: PositionState) -> Message:
    """How the winner's points add up, once a points game is over."""
    home, others, bonus = score_parts(state.options, state.board, state.cells[WINNER])
    if bonus:
        return Message("score-with-bonus", home=home, others=others, bonus=bonus)
    return Message("score", home=home, others=others)
