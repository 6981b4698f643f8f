"""Ratings from games between pairs, by the Bradley-Terry model, on the Elo scale."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ELO = 400 / math.log(10)
_IMAGINED_WINS = 0.5  # Each way in each pair, so that a bot that never wins still has a rating.


def rate(wins: Floats) -> tuple[Floats, Floats]:
    """Ratings with a mean of 0, and their standard errors.

    `wins[block, i, j]` counts i's wins over j. All pairs meet the same cards, so their luck is not
    independent: the error is also found by leaving out each block of deals, and the larger one counts.
    """
    total, blocks = wins.sum(axis=0), [block for block in wins if block.any()]
    strengths, variances = _fit(total)
    if len(blocks) > 1:
        without_one = np.array([_fit(total - block)[0] for block in blocks])
        variances = np.maximum(variances, (len(blocks) - 1) * without_one.var(axis=0))
    return ELO * strengths, ELO * np.sqrt(variances)


def _fit(wins: Floats) -> tuple[Floats, Floats]:
    wins = wins + _IMAGINED_WINS * (1 - np.eye(len(wins)))
    games, strengths = wins + wins.T, np.zeros(len(wins))
    for _ in range(100):
        chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
        weights = games * chances * (1 - chances)
        covariance = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, rcond=1e-12, hermitian=True)
        step = covariance @ (wins - games * chances).sum(axis=1)
        strengths += step / max(1, abs(step).max())
        if abs(step).max() < 1e-10:
            break
    return strengths - strengths.mean(), np.diag(covariance)
