"""What the built-in bots share. Their choosing is written like the core, so the simulator compiles it."""

from collections.abc import Callable

from sorry.core.board import Board
from sorry.core.options import Options
from sorry.core.rng import RNG_SIZE, seed_rng, stream
from sorry.core.scratch import Cells, blank
from sorry.game.game import View
from sorry.game.move import Move, moves_from
from sorry.game.position import state_of
from sorry.support.errors import SorryError

Bot = Callable[[View], Move]
# Takes the rules, board, legal moves, their number and a generator; gives the index of a move.
Chooser = Callable[[Options, Board, Cells, int, Cells], int]


def new_rng(state: int) -> Cells:
    rng = blank(RNG_SIZE)
    seed_rng(rng, state)
    return rng


def codes_of(view: View) -> tuple[int, ...]:
    """The moves that a built-in bot weighs: all but the splits among many pawns that are not telling."""
    state = state_of(view.position)
    if view.seat is None or view.seat != state.turn:
        why = "it is another colour's turn" if state.turn else "the game is over"
        raise SorryError(f"This view has no move to choose, because {why}.")
    return state.shortlist()


def moves_of(view: View) -> tuple[Move, ...]:
    return moves_from(state_of(view.position), codes_of(view))


class ChoosingBot:
    """A chooser as a bot: a callable from a View to one of its moves."""

    def __init__(self, choose: Chooser, seed: int) -> None:
        self._choose = choose
        self._rng = new_rng(stream(seed, 0))

    def __call__(self, view: View) -> Move:
        codes, state = codes_of(view), state_of(view.position)
        return Move(state, codes[self._choose(state.options, state.board, [*codes], len(codes), self._rng)])
