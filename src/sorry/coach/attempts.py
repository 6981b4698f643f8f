"""Every move that was tried in a game, with those that were taken back and those made on a hint."""

from collections.abc import Iterator
from typing import NamedTuple

from sorry.game.game import Game, View, game_from, state_of_game
from sorry.game.game_state import HINT, Turn
from sorry.game.move import Move


class Attempt(NamedTuple):
    """`n` is its place in the history as it then was, and `number` counts moves as people do."""

    n: int
    number: int
    move: Move
    view: View
    hinted: bool
    taken_back: bool


def attempts(game: Game) -> Iterator[Attempt]:
    """Those that were taken back come first. A hint is remembered when play returns to its position."""
    state = state_of_game(game)
    past: list[Turn] = []
    made: list[Attempt] = []
    hints: set[tuple[int, object]] = set()
    for entry in state.log:
        moment = len(past), past[-1].position if past else game.start
        if entry == HINT:
            hints.add(moment)
        elif isinstance(entry, int):
            yield from (attempt._replace(taken_back=True) for attempt in made[-entry:])
            del past[-entry:], made[-entry:]
        elif isinstance(entry, Turn):
            number = made[-1].number + (made[-1].move.kind != "draw") if made else 1
            view = game_from(state.after(past)).view()
            made.append(Attempt(len(past) + 1, number, entry.move, view, moment in hints, False))
            past.append(entry)
    yield from made
