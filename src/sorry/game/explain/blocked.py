"""Why a pawn cannot move. The core finds what is in the way; this only names it."""

from collections.abc import Iterable
from functools import cache

from sorry.core import board as core
from sorry.core import landing
from sorry.core import move as packed
from sorry.core.board import Board
from sorry.core.cards import (
    back_count,
    bumps_from_start,
    forward_count,
    splits,
    starting_step,
    starts_a_pawn,
    swaps,
)
from sorry.core.options import START_LOW, Options
from sorry.core.tokens import move_token
from sorry.game.position_state import PositionState
from sorry.words.message import Message

IS_HOME = Message("blocked-home")
IS_FROZEN = Message("blocked-frozen")
ONLY_FROM_START = Message("blocked-sorry-from-start")


@cache
def needs_a_starter(rules: Options) -> Message:
    return Message("blocked-needs-1-or-2" if rules.start == START_LOW else "blocked-needs-forward-card")


def all_of(reasons: Iterable[Message]) -> Message:
    """Several pawns' reasons, each said once."""
    return Message("blocked-pawns", reasons=tuple(dict.fromkeys(reasons)))


def counts_of(rules: Options, card: int) -> list[int]:
    """How far the card moves one pawn, forward and then back, which is negative."""
    return [count for count in (forward_count(rules, card), -back_count(card)) if count]


def in_the_way(board: Board, pawn: int, obstacles: int) -> Message | None:
    """The first of the core's obstacles."""
    if obstacles & landing.FROZEN:
        return IS_FROZEN
    if obstacles & landing.PAST_HOME:
        return Message("blocked-past-home", count=core.HOME - board[pawn])
    if obstacles & landing.OWN_PAWN:
        return Message("blocked-by-own-pawn")
    if obstacles & landing.FROZEN_PAWN:
        return Message("blocked-by-frozen-pawn")
    return None


def _why_not_started(rules: Options, board: Board, pawn: int, card: int) -> Message:
    if bumps_from_start(card):
        return Message("blocked-nobody-to-bump")
    if not starts_a_pawn(rules, card):
        return needs_a_starter(rules)
    obstacles = landing.landing_obstacles(rules, board, pawn, starting_step(rules, card))
    if obstacles == landing.OWN_PAWN and starting_step(rules, card) == core.CIRCLE:
        return Message("blocked-circle")
    return in_the_way(board, pawn, obstacles) or Message("blocked-by-ice")


def why_pawn_stays(rules: Options, board: Board, pawn: int, card: int) -> Message:
    step, counts = board[pawn], counts_of(rules, card)
    if step == core.HOME:
        return IS_HOME
    if step == core.START:
        return _why_not_started(rules, board, pawn, card)
    if not counts:
        return ONLY_FROM_START
    found = (
        in_the_way(board, pawn, landing.obstacles(rules, board, pawn, landing.counted(step, n)))
        for n in counts
    )
    reasons = tuple(dict.fromkeys(filter(None, found))) or (Message("blocked-by-ice"),)
    reason = reasons[0] if len(reasons) == 1 else Message("blocked-both-ways", reasons=reasons)
    return Message("blocked-and-no-split", reason=reason) if splits(card) and reason != IS_FROZEN else reason


def why_no_move(state: PositionState, move: int) -> Message:
    """Why no pawn moves in a pass, judged on the board as the token left it."""
    rules, board, card = state.options, state.board, packed.card_of(move)
    move_token(rules, board, card, packed.token_of(move))
    pawns = [core.side_pawn(board[core.TURN], index) for index in range(core.side_size(rules))]
    pawns = sorted((pawn for pawn in pawns if board[pawn] < core.HOME), key=board.__getitem__)
    if not counts_of(rules, card) and board[pawns[0]] == core.START:
        pawns = pawns[:1]
    reasons = (why_pawn_stays(rules, board, pawn, card) for pawn in pawns)
    words = all_of(Message("blocked-own-frozen") if reason == IS_FROZEN else reason for reason in reasons)
    can_swap = swaps(card) and any(packed.kind_of(code) == packed.SWAP for code in state.every_way())
    return Message("blocked-swap-declined", reasons=words) if can_swap else words
