import pytest

from sorry.table.match import Goal, match_so_far
from sorry.table.results import Finish
from tests.server.players import create, host, http, ok, refusal


def test_a_match_is_won_and_the_next_game_begins_another(server):
    table = host(server, {"red": "here", "blue": "here"}, match={"wins": 2})
    for game, loser in enumerate(["red", "blue", "red"], 1):
        assert not table.view["match"]["winners"]
        view = ok(table.post("/give-up", game=game, colour=loser))
        after = ok(table.post("/rematch", game=game))
    assert (view["match"]["scores"], view["match"]["winners"]) == ({"red": 1, "blue": 2}, ["blue"])
    assert after["match"] == view["match"] | {
        "number": 2,
        "first_game": 4,
        "scores": {"red": 0, "blue": 0},
        "winners": [],
        "previous": {name: value for name, value in view["match"].items() if name != "previous"},
    }


def test_sides_that_pass_the_total_level_play_on_and_a_stopped_game_scores_nothing():
    def after(*scores, place=1):
        finishes = [Finish(game=game, winners=(), scores=each) for game, each in enumerate(scores, 1)]
        game = len(scores) + (place > 1)
        return match_so_far(Goal(points=100), ["red", "blue"], finishes, game, place, teams=False)

    level = [{"red": 90, "blue": 15}, None, {"red": 15, "blue": 90}]
    assert after(*level).winners == ()
    assert after(*level, {"red": 10, "blue": 25}).winners == ("blue",)
    assert after(*level, {"red": 10, "blue": 25}, place=2).winners == ("blue",)


@pytest.mark.parametrize("match", [{}, {"points": 500}, {"wins": 2, "points": 500}, {"wins": 1}])
def test_a_match_that_could_not_be_played_is_refused(server, match):
    assert "match" in refusal(create(server, seats={"red": "here", "blue": "here"}, match=match), 422)


def test_the_coach_plays_for_a_match_to_a_total(server):
    """Red is about to lose the game, and each pawn Home still scores."""
    lost = "rules=points red=start,start,s1,40 yellow=s5,home,home,home turn=red hand=5,sorry,8,12,3"

    def costs(**form):
        table = host(server, position=lost, **form)
        return {each["move"]: each["loss"] for each in ok(table.get("/hint"))["options"]}

    in_a_match, alone = costs(match={"points": 500}), costs()
    assert in_a_match["5 s1-home"] == 0
    assert in_a_match["5 40-45"] > alone["5 40-45"] + 0.005

    # A lesson or a puzzle is judged as its review was.
    table = host(server, position=lost, match={"points": 500})
    match = ok(table.get("/review"))["match"]
    assert match == {"totals": {"red": 0, "yellow": 0}, "target": 500}
    analysis = ok(http.post(f"{server.url}/api/analysis", json={"position": lost, "match": match}))
    assert {each["move"]: each["loss"] for each in analysis["hint"]["options"]} == in_a_match
