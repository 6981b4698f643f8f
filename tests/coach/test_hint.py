import json

import pytest

import sorry
from sorry import SorryError
from sorry.coach.hint import NEAR_TIE
from tests.coach.scenes import WIN_IN_SIGHT, WINNING

IDLE = "yellow=start,start,start,start"


def choices(rules, players, count):
    """Views with a real choice, from a game of random moves."""
    game, bot = sorry.Game(rules, players, seed=4), sorry.bot("random", seed=4)
    while count and not game.over:
        view = game.view()
        if len(view.moves) > 1:
            count -= 1
            yield game, view
        game.play(bot(view))


def test_a_hint_in_a_match_takes_a_pawn_home_from_a_lost_game():
    lost = "rules=points red=start,start,s1,40 yellow=s5,home,home,home turn=red hand=5,sorry,8,12,3"
    match = sorry.MatchScore({"red": 100, "yellow": 350}, 450)
    assert str(sorry.hint(lost, match=match).move) == "5 s1-home" != str(sorry.hint(lost).move)
    # Its chances are still those of this game, and a cost in the match can be more than all of that.
    best, second, *_ = sorry.hint(lost, match=match).options
    assert second.loss > 0.05 > second.chance > 0.01 < best.chance
    game = sorry.Game(position=lost, seed=1)
    game.play(str(sorry.hint(lost).move))
    assert sorry.review(game).players["red"].loss == 0 < sorry.review(game, match=match).players["red"].loss


def test_a_win_comes_first_and_is_no_near_tie():
    hint = sorry.hint(WIN_IN_SIGHT)
    assert (str(hint.move), hint.chance, hint.reason) == (WINNING, 1, "It wins the game.")
    assert not hint.options[1].near_tie
    answer = json.loads(hint.to_json())
    assert answer["format"] == 1
    assert answer["options"][0] == {
        "move": WINNING,
        "text": hint.move.text,
        "chance": 1,
        "loss": 0,
        "near_tie": False,
        "rollout": None,
    }


@pytest.mark.parametrize(("rules", "players"), [("classic,quick", 3), ("fire-ice,teams,points", 4)])
def test_a_hint_ranks_every_move_as_the_expert_would_and_names_near_ties(rules, players):
    for _, view in choices(rules, players, 8):
        hint = sorry.hint(view)
        assert hint.move == sorry.bot("expert")(view)
        assert sorted(str(option.move) for option in hint.options) == sorted(map(str, view.moves))
        chances = [option.chance for option in hint.options]
        assert chances == sorted(chances, reverse=True)
        ties = [hint.chance - chance < NEAR_TIE for chance in chances[1:]]
        assert [option.near_tie for option in hint.options] == [False, *ties]
        assert ("near-tie" in hint.reason) == any(ties)


def test_the_cards_seen_count():
    text = "red=52,s1,home,home yellow=49,home,home,home turn=red card=3"
    assert (
        sorry.hint(text, seen="1, 1, 2, Sorry!")
        == sorry.hint(text, seen=[1, 1, 2, "sorry"])
        != sorry.hint(text)
    )


@pytest.mark.parametrize(
    ("asked", "options", "words"),
    [
        (f"rules=points red=start,start,4,20 {IDLE} turn=red", {}, "needs the hand"),
        (f"red=home,home,home,home {IDLE} winner=red", {}, "the game is over"),
        (sorry.Game().view("yellow"), {}, "another colour's turn"),
        (sorry.Game(), {}, r"game.view\(\)"),
        (sorry.Game().view(), {"seen": "1"}, "its own discards"),
        (WIN_IN_SIGHT, {"seen": "10,10,10,10"}, "only 4 of the 10"),
        (WIN_IN_SIGHT, {"rollouts": -5}, "2 rollouts or more"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(asked, options, words):
    with pytest.raises(SorryError, match=words):
        sorry.hint(asked, **options)
