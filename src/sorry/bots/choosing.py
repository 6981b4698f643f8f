"""What the built-in bots share. Their choosing is written like the core, so the simulator compiles it."""

from collections.abc import Callable

from sorry.bots.dispatch import RANDOM, pick
from sorry.core.rng import RNG_SIZE, seed_rng, stream
from sorry.core.scratch import Cells, blank
from sorry.game.game import View, state_to_move_in
from sorry.game.move import Move, moves_from

Bot = Callable[[View], Move]


def new_rng(state: int) -> Cells:
    rng = blank(RNG_SIZE)
    seed_rng(rng, state)
    return rng


def codes_of(view: View) -> tuple[int, ...]:
    """The moves that a built-in bot weighs: all but the splits among many pawns that are not telling."""
    return state_to_move_in(view).shortlist()


def moves_of(view: View) -> tuple[Move, ...]:
    state = state_to_move_in(view)
    return moves_from(state, state.shortlist())


class ChoosingBot:
    """A built-in bot, by its number, as a callable from a View to one of its moves."""

    def __init__(self, name: str, bot_id: int, seed: int) -> None:
        self.__name__, self._bot_id, self._rng = name, bot_id, new_rng(stream(seed, 0))

    def __call__(self, view: View) -> Move:
        state = state_to_move_in(view)
        codes = state.shortlist()
        if len(codes) == 1 and self._bot_id != RANDOM:  # Its seeded games draw a number for every move.
            return Move(state, codes[0])
        return Move(
            state, codes[pick(self._bot_id, state.options, state.board, [*codes], len(codes), self._rng)]
        )
