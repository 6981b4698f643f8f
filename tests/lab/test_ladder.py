import pytest

import sorry


@pytest.mark.parametrize(
    ("weaker", "stronger"), [("gentle", "random"), ("random", "greedy"), ("greedy", "tips")]
)
@pytest.mark.parametrize(
    ("rules", "players"), [("classic", 2), ("classic", 4), ("fire-ice", 3), ("classic,points,quick", 2)]
)
def test_each_level_clearly_beats_the_one_below(weaker, stronger, rules, players):
    results = sorry.simulate(rules, [stronger, *[weaker] * (players - 1)], games=1200, seed=1)
    assert results.bots[0].interval[0] > 1 / players
    assert results.unfinished == 0
