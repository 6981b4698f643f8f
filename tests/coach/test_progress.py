import json
import random
from dataclasses import replace

import pytest

import sorry
from sorry.coach.progress import KINDS, Mistake, Performance, performance, progress, skill_in
from sorry.coach.puzzles import PUZZLES
from tests.coach.scenes import play_on, squandered


def game(wrong=0, choices=20, won=True, **more):
    """Each choice is between two moves that are 4 points apart."""
    fields = {"rules": "classic", "opponents": ("Medium",), "luck_percentile": 0.5, "mistakes": ()} | more
    return Performance(
        won=won, loss=0.04 * wrong, stake=0.02 * choices, stake_squares=0.0004 * choices, **fields
    )


def test_results_go_by_opponent_and_by_rules_and_leave_out_what_was_not_played_whole():
    found = progress(
        [
            game(),
            game(won=False, opponents=("Bolt",)),
            game(won=None),
            game(opponents=("Bo", "Al"), rules="fire-ice"),
        ]
    )
    assert [(each.label, each.wins, each.games) for each in found.by_opponents] == [
        ("Medium", 1, 2),
        ("Al, Bo", 1, 1),
    ]
    assert [(each.label, each.wins, each.games) for each in found.by_rules] == [
        ("classic", 1, 2),
        ("fire-ice", 1, 1),
    ]
    assert found.games == 4


def test_a_perfect_short_game_proves_little_and_the_interval_covers_the_truth():
    assert skill_in([game(choices=3)]).interval[0] < 0.1 < 0.9 < skill_in([game(choices=300)]).interval[0]
    rng = random.Random(1)
    skills = [skill_in([game(sum(rng.random() < 0.15 for _ in range(40)), 40)]) for _ in range(500)]
    assert 0.92 < sum(each.interval[0] <= 0.7 <= each.interval[1] for each in skills) / 500 < 0.99


@pytest.mark.parametrize(
    ("wrongs", "trend"),
    [([9, 8, 1, 0], "rising"), ([0, 1, 8, 9], "falling"), ([5, 4, 3, 3], "unclear"), ([9, 0], None)],
)
def test_a_trend_is_told_only_beyond_doubt(wrongs, trend):
    assert progress([*map(game, wrongs)]).trend == trend


def test_luck_adds_up_apart_from_skill():
    once, often = (progress([game(3, luck_percentile=0.7)] * times) for times in (1, 16))
    assert (once.luck_text, often.luck_text) == ("Ordinary luck", "Very lucky")
    assert once.skill.value == pytest.approx(often.skill.value)


def test_habits_rank_by_cost_and_a_kind_from_a_later_version_is_kept():
    def made(*mistakes):
        return game(
            mistakes=tuple(Mistake(kind=kind, loss=loss, number=n) for n, (kind, loss) in enumerate(mistakes))
        )

    habits = progress([made(("danger", 0.03), ("bump", 0.05)), made(("new", 0.02), ("danger", 0.04))]).habits
    assert [(each.code, each.count) for each in habits] == [("danger", 2), ("bump", 1), ("other", 1)]
    assert [(each.game, each.number) for each in habits[0].examples] == [(1, 1), (0, 0)]
    every = progress([made(*((kind, 0.1) for kind in KINDS))]).habits
    assert len({each.lesson for each in every if not each.lesson.startswith("moral-")}) == len(KINDS)


def test_a_performance_agrees_with_its_review():
    whole = play_on(sorry.Game("classic,pawns:2,quick", seed=2))
    review = sorry.review(whole)
    played = performance(whole, review, "red")
    assert (played.won, played.opponents) == ("red" in whole.winners, ("Yellow",))
    assert skill_in([played]).value == pytest.approx(review.players["red"].skill)
    begun = performance(squandered(), sorry.review(squandered()), "red")
    assert (begun.won, begun.mistakes[0].kind) == (None, "wins")
    with pytest.raises(ValueError, match="figures"):
        replace(played, stake=float("nan"))


def test_the_coach_still_finds_one_clear_answer_to_each_shipped_puzzle():
    puzzles = json.loads(PUZZLES.read_bytes())["puzzles"]
    assert len({each["position"] for each in puzzles}) == len(puzzles) >= 200
    assert {each["level"] for each in puzzles} == {1, 2, 3}
    for each in puzzles:
        hint = sorry.hint(each["position"], seen=each["seen"])
        assert (hint.grounds[0].code, hint.options[1].loss > 0.05) == (each["theme"], True), each
