import numpy as np
import pytest

import sorry
from sorry.lab.simulation.compiled_games import play_compiled
from sorry.lab.simulation.plan import make_plan
from sorry.lab.simulation.tally import who_won
from sorry.lab.simulation.tip_study import study_tips


def test_a_tips_worth_is_the_difference_between_two_bots_on_the_same_cards():
    table = study_tips("pawns:2", 600, seed=1, jobs=2).tables[0]

    def won(name):
        plan = make_plan("pawns:2", [name, "greedy"], 1)
        return who_won(plan, 0, play_compiled(plan, 0, 600)[0])[:, 0].astype(int)

    assert table.every_tip.rate == sorry.simulate("pawns:2", "tips,greedy", 600, seed=1).bots[0].rate
    worth = table.tips[4]
    for found, gains in (
        (worth.with_others, won("tips") - won("tips-no5")),
        (worth.alone, won("tips-no12346") - won("tips-no123456")),
    ):
        imagined = [*gains, 1, -1]
        margin = 1.96 * np.std(imagined) / np.sqrt(602) + abs(gains.mean() - np.mean(imagined))
        assert margin > 0
        assert found.interval == pytest.approx((gains.mean() - margin, gains.mean() + margin), abs=1e-5)
