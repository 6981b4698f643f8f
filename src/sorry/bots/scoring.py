"""`sorry.scorer`: a user's function that scores the position after a move, as a bot.

`lay_out` and `choose_by_score` are written like the core, so that the simulator compiles them.
"""

import functools
import inspect
import math
from collections.abc import Callable
from typing import Final, NamedTuple

from sorry.bots.choosing import new_rng
from sorry.core.board import (
    COLOURS,
    FIRE,
    ICE,
    NOBODY,
    PAWNS,
    TURN,
    WINNER,
    Board,
    first_pawn,
    is_seated,
    steps_in_order,
)
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.move import card_of
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import play
from sorry.game.game import View, state_to_move_in
from sorry.game.move import Move
from sorry.game.names import CARD_NUMBERS
from sorry.support.errors import SorryError

# The cells of a layout, after the sixteen pawns.
FACTS: Final = PAWNS
HAND: Final = FACTS + 5
UNSEEN: Final = HAND + CARD_LIMIT
LAYOUT_SIZE: Final = UNSEEN + CARD_LIMIT

NO_PAWN: Final = -1
FAILED: Final = -1

Four = tuple[int, int, int, int]


class After(NamedTuple):
    """What the mover knows once a move is made. docs/simulator.md describes it."""

    pawns: tuple[Four, Four, Four, Four]
    fire: int
    ice: int
    card: int
    again: bool
    won: bool
    hand: tuple[int, ...]
    unseen: tuple[int, ...]


Score = Callable[[After], float]


def lay_out(rules: Options, after: Board, mover: int, card: int, layout: Cells) -> None:
    """From the mover's seat, and with each colour's pawns in order, however the board numbers them."""
    for seat in range(COLOURS):
        if is_seated(after, (mover + seat) & 3):
            slot = 4 * seat
            layout[slot], layout[slot + 1], layout[slot + 2], layout[slot + 3] = steps_in_order(
                after, (mover + seat) & 3
            )
            for index in range(rules.pawns, 4):
                layout[slot + index] = NO_PAWN
    layout[FACTS] = slot_holding(after, mover, FIRE, layout) if rules.tokens else NO_PAWN
    layout[FACTS + 1] = slot_holding(after, mover, ICE, layout) if rules.tokens else NO_PAWN
    layout[FACTS + 2] = card
    layout[FACTS + 3] = (after[TURN] == mover) & (after[WINNER] == NOBODY)
    layout[FACTS + 4] = after[WINNER] != NOBODY


def slot_holding(after: Board, mover: int, token: int, layout: Cells) -> int:
    pawn, found = after[token], NO_PAWN
    for index in range(4):
        slot = (pawn - first_pawn(mover)) % PAWNS // 4 * 4 + index
        found = slot if (pawn != NOBODY) & (layout[slot] == after[pawn]) else found
    return found


def score_of(score: Score, layout: Cells) -> float:
    """The lab has a compiled form of this, which is handed the function's address."""
    fire, ice, card, again, won = layout[FACTS:HAND]
    pawns = tuple(tuple(layout[first : first + 4]) for first in range(0, PAWNS, 4))
    cards = tuple(layout[HAND:UNSEEN]), tuple(layout[UNSEEN:])
    value = float(score(After(pawns, fire, ice, card, bool(again), bool(won), *cards)))  # type: ignore[arg-type]
    if math.isnan(value):
        raise ValueError("The score is not a number.")
    return value


def choose_by_score(
    rules: Options,
    board: Board,
    hand: Cells,
    unseen: Cells,
    moves: Cells,
    count: int,
    rng: Cells,
    score: Score,
) -> int:
    """The index of the move that scores most, ties broken evenly at random. Compiled, FAILED for an error."""
    if count == 1:
        return 0
    layout, chosen, best, ties = blank(LAYOUT_SIZE), 0, -math.inf, 0
    for slot in range(PAWNS):
        layout[slot] = NO_PAWN
    for card in range(CARD_LIMIT):
        layout[HAND + card], layout[UNSEEN + card] = 0, unseen[card]
    for slot in range(HAND_SIZE * rules.points):
        layout[HAND + hand[slot]] += 1
    for index in range(count):
        after, card = copy_of(board), card_of(moves[index])
        play(rules, after, moves[index])
        lay_out(rules, after, board[TURN], card, layout)
        spent = rules.points & (card != NO_CARD)
        layout[HAND + card] -= spent
        value = score_of(score, layout)
        layout[HAND + card] += spent
        if math.isnan(value):
            return FAILED
        if value >= best:
            ties = 1 if value > best else ties + 1
            best, chosen = value, index if ties == 1 or below(rng, ties) == 0 else chosen
    return chosen


class Scorer:
    """A bot. At a table it breaks ties by the position, so it always answers a view in the same way."""

    def __init__(self, score: Score) -> None:
        functools.update_wrapper(self, score, ("__name__", "__doc__", "__module__"), ())

    def __call__(self, view: View) -> Move:
        state = state_to_move_in(view)
        codes, unseen = state.shortlist(), blank(CARD_LIMIT)
        for card, copies in view.unseen.items():
            unseen[CARD_NUMBERS[card]] = copies
        rng = new_rng(int.from_bytes(state.cells) % 0x1FFF_FFFF_FFFF_FFFF)
        chosen = choose_by_score(
            state.options, state.board, [*state.hand], unseen, [*codes], len(codes), rng, function_of(self)
        )
        return Move(state, codes[chosen])


def function_of(bot: Scorer) -> Score:
    return bot.__wrapped__  # type: ignore[attr-defined, no-any-return]


def scorer(score: Score) -> Scorer:
    """Make a bot of a function that scores the position after a move. The simulator compiles it."""
    if not inspect.isfunction(score) or score.__code__.co_argcount != 1:
        raise SorryError("Put @sorry.scorer on a plain function of one argument, as in def score(after).")
    return Scorer(score)
