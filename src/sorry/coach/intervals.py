"""95% confidence intervals."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: float) -> Interval:
    """For a rate. Unlike the usual formula, it holds for few games and for rates near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0


def around(estimate: float, standard_error: float) -> Interval:
    return estimate - _Z * standard_error, estimate + _Z * standard_error
