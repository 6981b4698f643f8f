"""Ratings, by OpenSkill. Of two players, one who is 400 points ahead wins ten games for each one lost."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Rating(NamedTuple):
    mean: float
    deviation: float


# From the two-player classic games in docs/strategy.md. They stay put, so that ratings last.
MARKS = {"gentle": 470, "random": 780, "greedy": 1000, "tips": 1100, "expert": 1140}
NEWCOMER = Rating(1000, 200)
_DRIFT = 5.0  # People get better, so an old game counts for a little less.
_LUCK = 400 / math.log(10) / math.sqrt(2)

Side = Sequence[str | None]
"""Each is a player's id, a bot's name, or None for a guest."""


def ratings(games: Iterable[tuple[Side, Sequence[Side]]]) -> dict[str, Rating]:
    """From each game's winners and losers, the oldest first.

    A game stops at the first win, so the losers are not compared with each other. The winners beat each of
    them, and those wins together say no more than one game does.
    """
    from openskill.models import PlackettLuce

    model = PlackettLuce(beta=_LUCK, tau=0, gamma=lambda *_: 1.0)
    found: dict[str, Rating] = {}

    def now(who: str | None) -> Rating:
        return Rating(MARKS[who], 1) if who in MARKS else found.get(who or "", NEWCOMER)

    def learn(who: str | None, after: Rating, weight: float) -> None:
        if who and who not in MARKS:
            mean, deviation = (old + weight * (new - old) for old, new in zip(now(who), after, strict=True))
            found[who] = Rating(mean, math.hypot(deviation, _DRIFT * math.sqrt(weight)))

    for winners, losers in games:
        for side in losers:
            rated = model.rate([[model.rating(*now(who)) for who in each] for each in (winners, side)])
            for who, after in zip([*winners, *side], [*rated[0], *rated[1]], strict=True):
                learn(who, Rating(after.mu, after.sigma), 2 / (1 + len(losers)))
    return found
