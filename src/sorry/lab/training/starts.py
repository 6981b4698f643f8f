"""Where a game of self-play begins: at the opening, or in a position that play seldom reaches."""

from typing import Final

from sorry.core import board as core
from sorry.core import dealing, playout
from sorry.core.board import COLOURS, ENTRY, HOME, PAWNS, START, Board
from sorry.core.cards import HAND_SIZE
from sorry.core.options import Options
from sorry.core.rng import below
from sorry.core.scratch import Cells
from sorry.lab.compile.kernels import register_function

OPENING: Final = 0
SCATTERED: Final = 1  # Pawns anywhere, as on the analysis board.
ENDING: Final = 2  # A colour has two pawns left at most.
LAST_PAWNS: Final = 3  # A side has one.


@register_function
def some_seat(seats: int, rng: Cells) -> int:
    colour = below(rng, COLOURS)
    while not seats >> colour & 1:
        colour = below(rng, COLOURS)
    return colour


@register_function
def some_step(start: int, rng: Cells) -> int:
    lot = below(rng, 10)
    if lot < (2 if start == SCATTERED else 1):
        return START
    if lot < 3:
        return ENTRY + 1 + below(rng, HOME - ENTRY - 1)
    return ENTRY - below(rng, core.SIDE if start != SCATTERED and lot < 5 else ENTRY)


@register_function
def is_free(board: Board, pawn: int, step: int) -> bool:
    for other in range(PAWNS):
        if core.colour_of(other) == core.colour_of(pawn):
            if core.is_out(step) and board[other] == step:
                return False
        elif core.on_track(board[other]) and core.step_at(board, pawn, other) == step:
            return False
    return True


@register_function
def scatter(rules: Options, board: Board, start: int, rng: Cells) -> None:
    most = min(rules.pawns, 4 if start == SCATTERED else 2 if start == ENDING else 1)
    # In teams one partner may be all Home. Which one, if either, is drawn for each side.
    finished = 0
    for side in range(2):
        if rules.teams and (start == LAST_PAWNS or below(rng, 5) < start + 1):
            finished |= 1 << side + 2 * below(rng, 2)
    for colour in range(COLOURS):
        left = 0 if finished >> colour & 1 else 1 + below(rng, most)
        for index in range(rules.pawns * core.is_seated(board, colour)):
            pawn, step = core.first_pawn(colour) + index, some_step(start, rng) if index < left else HOME
            board[pawn] = step if is_free(board, pawn, step) else START
    if rules.tokens:
        fire, ice = below(rng, PAWNS), below(rng, PAWNS)
        for _ in range(3):
            fire = fire if core.is_out(board[fire]) else below(rng, PAWNS)
            ice = ice if core.on_track(board[ice]) else below(rng, PAWNS)
        board[core.FIRE] = fire if core.is_out(board[fire]) else core.NOBODY
        board[core.ICE] = ice if core.on_track(board[ice]) else core.NOBODY


@register_function
def begin_game(rules: Options, seats: int, start: int, board: Board, deck: Cells, rng: Cells) -> None:
    """Away from the opening, half of the games have some cards seen already."""
    core.set_up(rules, board, seats, some_seat(seats, rng))
    dealing.gather(rules, deck)
    if start != OPENING:
        scatter(rules, board, start, rng)
        for _ in range(below(rng, 2) * below(rng, rules.deck - COLOURS * HAND_SIZE * rules.points)):
            dealing.discard(deck, playout.draw(deck, rng))
    playout.deal_the_rest(rules, board, deck, rng)
