"""Why a pawn cannot move. The core finds what is in the way; this only names it."""

from collections.abc import Iterable, Iterator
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
from sorry.core.splits import SEVEN
from sorry.core.tokens import move_token
from sorry.game import splitting
from sorry.game.names import PLACES, Pawn, find_pawn, read_card
from sorry.game.position_state import PositionState
from sorry.words.message import Message

NOT_YOURS = Message("blocked-not-yours")
IS_HOME = Message("blocked-home")
IS_FROZEN = Message("blocked-frozen")
GAME_OVER = Message("blocked-game-over")
DRAW_FIRST = Message("blocked-draw-first")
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
    obstacles = landing.landing_obstacles(board, pawn, starting_step(rules, card))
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
        in_the_way(board, pawn, landing.obstacles(board, pawn, landing.counted(step, n))) for n in counts
    )
    reasons = tuple(dict.fromkeys(filter(None, found))) or (Message("blocked-by-ice"),)
    reason = reasons[0] if len(reasons) == 1 else Message("blocked-both-ways", reasons=reasons)
    return Message("blocked-and-no-split", reason=reason) if splits(card) and reason != IS_FROZEN else reason


def why_stuck(state: PositionState, pawn: Pawn, card: str | None = None) -> Message | None:
    """Why this pawn cannot move with the card (the position's own, by default); None if it can."""
    rules, board = state.options, state.board
    number = find_pawn(board, pawn)
    if number == core.NOBODY:
        return Message("blocked-no-such-pawn")
    if state.turn is None:
        return GAME_OVER
    if not core.same_side(rules, board[core.TURN], core.colour_of(number)):
        return NOT_YOURS
    played = state.card if card is None else read_card(card)
    if not played:
        return Message("blocked-choose-first") if rules.points else DRAW_FIRST
    # Pawns of one colour in Start are all alike.
    number = core.pawn_in_start(board, core.colour_of(number)) if pawn.place == "start" else number
    return _why_own_pawn_stays(state, board, number, played, _first_movers(state))


def stuck_pawns(state: PositionState) -> Iterator[tuple[Pawn, int, Message]]:
    """The same for each pawn of the side to play, with each card in play."""
    board, movers = state.board, _first_movers(state)
    cards = dict.fromkeys([state.card] if state.card else state.hand)
    for colour, name, steps in state.seated() if cards and state.turn else ():
        if core.same_side(state.options, board[core.TURN], colour):
            for step in dict.fromkeys(steps):
                first, pawn = core.first_pawn(colour), Pawn(name, PLACES[colour][step])
                number = (
                    core.pawn_in_start(board, colour) if step == core.START else first + steps.index(step)
                )
                for card in cards:
                    if why := _why_own_pawn_stays(state, board, number, card, movers):
                        yield pawn, card, why


def _first_movers(state: PositionState) -> set[tuple[int, int]]:
    return {(packed.card_of(code), packed.pawn_of(code)) for code in state.every_way()}


def _why_own_pawn_stays(
    state: PositionState, board: Board, number: int, played: int, movers: set[tuple[int, int]]
) -> Message | None:
    rules = state.options
    if (played, number) in movers:
        return None
    if splits(played) and state.plays(played) and core.is_out(board[number]):
        parts = (
            splitting.finished(rules, board, packed.NO_PARTS, number, count) for count in range(1, SEVEN)
        )
        if any(parts):
            return None
    return why_pawn_stays(rules, board, number, played)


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
