import json

import numpy as np
import pytest

import sorry
from sorry.lab.reports.ratings import rate
from tests.cli.running import sorry as run
from tests.lab import own_bots


@pytest.mark.parametrize("rules", ["classic", "2013-classic,teams"])
def test_each_pair_plays_the_games_that_simulate_would(rules):
    words = "tournament", "--rules", rules, "--bots", "random, Hard,gentle,", "--games", 400, "--seed", 1
    played = json.loads(run(*words, "--json").out)
    tips, random, gentle = played["bots"]
    assert [bot["name"] for bot in played["bots"]] == ["tips", "random", "gentle"]
    direct = sorry.simulate(rules, "random,tips", 400, 1).bots
    assert (random["wins"]["tips"], tips["wins"]["random"]) == (direct[0].wins, direct[1].wins)
    assert tips["interval"][0] > random["interval"][1] > random["rating"] > gentle["rating"]
    assert f"{direct[1].rate:.1%}" in run(*words).out.splitlines()[3]


def test_a_users_bot_takes_part_on_any_number_of_cores():
    words = "tournament", "--bots", f"{own_bots.__file__}:first,greedy,tips", "--games", 6, "--seed", 1
    one, two = (run(*words, "--rules", "pawns:1", "--jobs", jobs) for jobs in (1, 2))
    assert one.out == two.out and ":first" in one.out


def test_ratings_are_on_the_elo_scale_and_their_intervals_cover_the_truth():
    rng, truth, covered = np.random.default_rng(1), np.array([150.0, 0, -150]), 0
    chances = 1 / (1 + 10 ** ((truth - truth[:, None]) / 400))
    for _ in range(100):
        upper = np.triu(rng.binomial(50, chances, (8, 3, 3)), 1)
        ratings, errors = rate(upper + np.triu(50 - upper, 1).transpose(0, 2, 1) * 1.0)
        covered += (abs(ratings - truth) < 1.96 * errors).sum()
    assert 280 <= covered < 300
    ratings, errors = rate(np.array([[[0, 10**6], [0, 0.0]]]))
    assert ratings[0] > 1000 and np.isfinite(errors).all()


@pytest.mark.parametrize(
    ("bots", "cure"), [("tips", "two bots or more"), ("tips,random,hard", "named twice")]
)
def test_a_bad_list_of_bots_is_refused(bots, cure):
    assert cure in run("tournament", "--bots", bots).err
