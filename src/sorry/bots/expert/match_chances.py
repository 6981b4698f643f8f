"""Each side's chance of winning a match of points, after every result that this game could have."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sorry.bots.expert.margins import RESULTS
from sorry.bots.expert.network import CERTAIN
from sorry.bots.match import MatchScore
from sorry.core import board as core
from sorry.core.options import Options
from sorry.core.scoring import score
from sorry.core.scratch import Cells, blank
from sorry.game.names import COLOURS

_USUAL_HOME = 1  # A usual win leaves each loser so many pawns Home.
_SPARE_WINS = 0.6  # Even one point takes about a win, since a loser gets few.
_STEEPNESS = 2.2


def race_chances(needs: NDArray[np.float64], usual_win: float) -> NDArray[np.float64]:
    """Each side's chance, along the last axis, by the points that it needs, if all play equally well.

    The time that k wins take has a square root of about √k, with a spread that does not depend on k.
    """
    wins = np.sqrt(np.maximum(needs, 0) / usual_win + _SPARE_WINS)
    odds = np.exp(_STEEPNESS * (wins.min(axis=-1, keepdims=True) - wins))
    least = needs.min(axis=-1, keepdims=True)
    odds = np.where(least <= 0, needs == least, odds)  # Sides that finish level play on, as equals.
    chances: NDArray[np.float64] = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@lru_cache(16)
def _scores(rules: Options, seats: int) -> NDArray[np.int64]:
    """By winner, result and colour."""
    board, scores = blank(core.BOARD_SIZE), np.zeros((core.COLOURS, RESULTS, core.COLOURS), np.int64)
    seated = [colour for colour in range(core.COLOURS) if seats >> colour & 1]
    for winner in seated:
        losers = [colour for colour in seated if not core.same_side(rules, colour, winner)]
        counted = sum(3 << 2 * colour for colour in losers)
        for result in {result & counted for result in range(RESULTS)}:
            core.set_up(rules, board, seats, winner)
            board[core.WINNER] = winner
            for colour in seated:
                home = min(result >> 2 * colour & 3, rules.pawns) if colour in losers else rules.pawns
                board[core.first_pawn(colour) : core.first_pawn(colour) + home] = [core.HOME] * home
            scores[winner, result, seated] = [score(rules, board, colour) for colour in seated]
    return scores


@lru_cache(16)
def worths_of_results(rules: Options, seats: int, match: MatchScore) -> dict[int, Cells]:
    """For each colour in `seats`, its chance in the match after each winner and result."""
    seated = [colour for colour in range(core.COLOURS) if seats >> colour & 1]
    sides, scores = seated[:2] if rules.teams else seated, _scores(rules, seats)
    totals = [
        max(match.totals.get(COLOURS[colour], 0) for colour in seated if core.same_side(rules, colour, side))
        for side in sides
    ]
    usual = sum(_USUAL_HOME << 2 * colour for colour in seated if not core.same_side(rules, colour, sides[0]))
    needs = np.array([float(match.target - total) for total in totals]) - scores[..., sides]
    chances = (CERTAIN * race_chances(needs, scores[sides[0], usual, sides[0]])).astype(np.int64)
    return {colour: chances[..., index % len(sides)].ravel().tolist() for index, colour in enumerate(seated)}
