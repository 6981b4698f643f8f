"""No report speaks of a difference that its games did not show."""

from math import comb

import pytest

import sorry
from sorry.lab.reports.charts import plot_study
from sorry.lab.reports.differences import is_shown, of_mean, paired
from sorry.lab.simulation.tip_study import Estimate, Findings, Study, Worth
from sorry.lab.simulation.tournament import Standing, Tournament
from sorry.lab.training.duel import Gain


def test_a_short_simulation_shows_no_edge_and_no_better_bot():
    text = str(sorry.simulate(bots="greedy,greedy", games=8, seed=1, jobs=1))
    assert "edge" not in text and text.endswith("so no difference was shown")
    assert "No difference was shown between greedy (1) and greedy (2)." in text


def test_a_real_difference_is_still_reported():
    text = str(sorry.simulate("pawns:1,quick", "greedy,gentle", games=100_000, seed=1, jobs=1))
    assert "an edge of +" in text and "shown" not in text


def test_one_game_gives_its_score_no_interval():
    results = sorry.simulate("points", games=1, seed=1, jobs=1)
    assert results.bots[0].score_interval is None
    assert f"{results.bots[0].score:.1f}\n" in str(results) and "+/-" not in str(results)


def test_a_tournament_names_the_bots_that_it_cannot_rank():
    ratings = {"tips": 30, "greedy": 20, "gentle": -50}
    bots = tuple(
        Standing(name=name, rating=rating, interval=(rating - 9, rating + 9), wins=dict.fromkeys(ratings, 5))
        for name, rating in ratings.items()
    )
    text = str(Tournament(rules="classic", seed=1, games=10, bots=bots, interrupted=False))
    assert text.endswith("-\n\nNo difference was shown between tips and greedy.")


def test_a_tip_has_a_worth_only_where_its_interval_leaves_out_zero(tmp_path):
    real, noise = Estimate(0.13, (0.1, 0.16)), Estimate(-0.123, (-0.3, 0.054))
    study = Study("classic", 1, 10, False, [Findings(2, real, real, [Worth(1, "Play a 4", real, noise)])])
    assert "+13.00 +/- 3.00  none shown (-30.00 to +5.40)" in str(study)
    plot_study(study, tmp_path / "tips.svg")
    chart = (tmp_path / "tips.svg").read_text()
    assert "+13.0" in chart and "no difference shown" in chart and "12.3 " not in chart


def test_a_rival_has_a_gain_only_where_its_interval_leaves_out_zero():
    assert "its gain is +2.00 points" in str(Gain(100, 0.5, 0.52, 0.02, (0.01, 0.03)))
    assert "no difference was shown" in str(Gain(100, 0.5, 0.52, 0.02, (-0.01, 0.05)))


def test_two_rollouts_cannot_tell_moves_apart():
    for seed in range(8):
        _, *others = sorry.hint(
            "red=5,20,30,40 yellow=1,2,8,16 turn=red card=7", rollouts=2, seed=seed
        ).options
        assert all(low < 0 < high for low, high in (option.rollout.loss_interval for option in others))


@pytest.mark.parametrize("share", [0.02, 0.2, 0.5])
def test_equal_bots_seem_to_differ_in_at_most_one_short_run_in_twenty(share):
    """`share` of the games end differently for the two, as often one way as the other."""
    for games in range(1, 25):
        alarms = sum(
            comb(games, differing)
            * comb(differing, won)
            * (share / 2) ** differing
            * (1 - share) ** (games - differing)
            for differing in range(games + 1)
            for won in range(differing + 1)
            if is_shown(paired(2 * won - differing, differing, games))
        )
        assert alarms <= 0.05


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (11, 2.228), (1001, 1.962)])
def test_the_interval_of_a_mean_is_students(count, t):
    assert of_mean(0, count, count) == pytest.approx((-t, t), rel=2e-3)
