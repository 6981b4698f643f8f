"""Whether games show a difference, with 95% intervals that hold for few games too."""

from collections.abc import Sequence
from math import sqrt

from sorry.coach.intervals import Interval, around
from sorry.support.errors import listed

# Student's t over the normal quantile: a series in 1 / freedom, and the values where that is poor.
_T_SERIES = (1, 1.2104, 1.4401, 1.3040, 0.8110)
_T_FIRST = {1: 6.4829, 2: 2.1953}


def is_shown(interval: Interval, level: float = 0) -> bool:
    """Whether the interval leaves out the level at which there is no difference."""
    return not interval[0] <= level <= interval[1]


def paired(ahead: int, differing: int, games: int) -> Interval:
    """For the difference of two win rates on the same cards, of which `differing` games ended otherwise.

    It takes in Bonett and Price's interval, which imagines one more game won by each side alone. Without
    them, a few games that all fell one way would look like certainty.
    """
    more = games + 2
    low, high = around(ahead / more, sqrt(differing + 2 - ahead**2 / more) / more)
    margin = max(ahead / games - low, high - ahead / games)
    return ahead / games - margin, ahead / games + margin


def of_mean(mean: float, variance: float, count: int) -> Interval:
    """Student's interval, for two values or more."""
    wider = _T_FIRST.get(count - 1) or sum(term / (count - 1) ** n for n, term in enumerate(_T_SERIES))
    return around(mean, wider * sqrt(variance / count))


def not_told_apart(bots: Sequence[tuple[str, Interval]]) -> list[str]:
    """A sentence for each bot whose interval overlaps that of any after it."""
    lines = []
    for index, (name, (low, high)) in enumerate(bots, 1):
        if alike := [other for other, interval in bots[index:] if interval[0] <= high and low <= interval[1]]:
            lines.append(f"No difference was shown between {name} and {listed(alike, 'or')}.")
    return lines
