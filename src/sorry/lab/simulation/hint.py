"""`sorry.hint`: the coach's hint, with a simulated second opinion if one is asked for."""

from collections.abc import Iterable
from dataclasses import replace
from numbers import Integral

import numpy as np

from sorry.bots.match import MatchScore, in_match
from sorry.coach import hint as coach
from sorry.coach.hint import Hint, Rollout
from sorry.coach.intervals import wilson
from sorry.coach.position_view import view_of
from sorry.game.game import View
from sorry.game.move import Move
from sorry.game.position import Position
from sorry.lab.reports.differences import paired
from sorry.lab.simulation.progress import progress_bar
from sorry.support.arguments import as_flag, as_integer, as_list, wrong_kind
from sorry.support.errors import SorryError
from sorry.support.extras import require_numba
from sorry.support.seeds import Seed, number_from

_CHUNK = 250  # Games between looks at Ctrl-C and the progress bar.


def hint(
    position: View | Position | str,
    *,
    seen: str | Iterable[str] = (),
    rollouts: int = 0,
    seed: Seed = 0,
    progress: bool | None = None,
    move: Move | str | None = None,
    match: MatchScore | None = None,
) -> Hint:
    """The best move in a View or a position, with every move's chance of winning and a reason.

    `seen` gives a position's discards. With `rollouts`, each move is also played out that many times.
    With a `move`, the reason is why not that one. With a `match`, the best move is the best for that.
    """
    if not isinstance(seen, str):
        seen = " ".join(map(str, as_list("seen", seen, str | Integral, "a list of cards")))
    rollouts, progress = (
        as_integer("rollouts", rollouts),
        None if progress is None else as_flag("progress", progress),
    )
    if rollouts < 0 or rollouts == 1:
        raise SorryError(f"An interval needs 2 rollouts or more, not {rollouts}. Try 1000.")
    if isinstance(position, str | Position):
        view = view_of(Position.parse(position) if isinstance(position, str) else position, seen)
    elif not isinstance(position, View):
        raise wrong_kind("position", position, "a View, such as game.view(), or a position")
    elif seen:
        raise SorryError("A View has its own discards. Leave out `seen`, or give a position.")
    else:
        view = position
    number, found = number_from(seed), coach.hint(in_match(view, match), move=move)
    return _with_rollouts(view, found, rollouts, number, progress) if rollouts else found


def _with_rollouts(view: View, found: Hint, games: int, seed: int, progress: bool | None) -> Hint:
    require_numba("Playing moves out")
    from sorry.lab.simulation.rollouts import roll_out, wins_after

    with roll_out.announced(progress):
        wins_after(view, found.move, seed, 0, 0)
    # For each move: its wins, and the games that it ends otherwise than the hint's move does.
    wins, differing = np.zeros((2, len(found.options)), np.int64)
    with progress_bar(games * len(found.options), progress) as advance:
        for start in range(0, games, _CHUNK):
            size = min(_CHUNK, games - start)
            won = np.array([wins_after(view, option.move, seed, start, size) for option in found.options])
            wins += won.sum(axis=1)
            differing += (won != won[0]).sum(axis=1)
            advance(won.size)
    options = (
        replace(option, rollout=_rollout(games, won, int(wins[0]) - won, differs, option.move == found.move))
        for option, won, differs in zip(found.options, wins.tolist(), differing.tolist(), strict=True)
    )
    return replace(found, options=tuple(options))


def _rollout(games: int, wins: int, fewer: int, differing: int, is_the_hint: bool) -> Rollout:
    return Rollout(
        games=games,
        chance=wins / games,
        interval=wilson(wins, games),
        loss=fewer / games,
        loss_interval=(0.0, 0.0) if is_the_hint else paired(fewer, differing, games),
    )
