import base64
import json

import pytest

import sorry
from sorry.coach.chances import chances
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING, squandered
from tests.server.players import host, http, ok, pair, refusal


def post(server, path, **body):
    return http.post(f"{server.url}/api/{path}", json=body)


def test_a_hint_is_for_the_mover_alone(server):
    red, yellow = pair(server, position=WIN_IN_SIGHT, coach=True)
    hint = ok(red.get("/hint"))
    assert [option["move"] for option in hint["options"]] == [WINNING, SQUANDERING]
    assert (hint["reason"], hint["options"][0]["steps"][0]["end"]) == ("It wins the game.", "home")
    for other in yellow, red.spectator:
        assert "whose turn it is" in refusal(other.get("/hint"), 409)


def test_nothing_helps_with_a_game_in_progress_until_the_host_allows_the_coach(server):
    server.reseed(None)  # A record is traced to its table by its seal, which seeded tables share.
    red, yellow = pair(server, position=WIN_IN_SIGHT)
    record = red.get("/record").text
    for path in "/hint", "/odds", "/review":
        for player in red, yellow, red.spectator:
            assert "coach is off" in refusal(player.get(path), 403)
    assert "coach is off" in refusal(post(server, "reviews", record=record), 403)
    ok(red.request("PATCH", body={"coach": True}))
    assert ok(red.get("/review")) == ok(post(server, "reviews", record=record))
    ok(red.request("PATCH", body={"coach": False}))
    red.play(WINNING)
    finished = ok(yellow.get("/review"))
    ok(red.post("/rematch", game=1))
    assert ok(yellow.get("/review?game=1")) == finished
    refusal(yellow.get("/review?game=2"), 403)
    refusal(yellow.get("/review?game=3"), 404)


def test_odds_and_reviews_use_only_the_callers_own_hand(server):
    red, yellow = pair(server, rules="points,quick", coach=True)
    for _ in range(4):
        (red if red.view["moves"] else yellow).play()
    for player, seat in (red, "red"), (yellow, "yellow"), (red.spectator, "spectator"):
        record = player.get("/record").text
        view, odds = sorry.Game.from_record(record).view(seat), ok(player.get("/odds"))
        assert odds["unseen"] == view.unseen
        assert odds["chances"] == pytest.approx(chances([view]))
        assert ("hand=" in odds["position"]) == (view.position.turn == seat)
        review = ok(player.get("/review"))
        assert [colour for colour, report in review["players"].items() if report] == [seat] * (
            seat != "spectator"
        )
        for moment in review["moments"]:
            assert moment["colour"] == seat or moment["luck"] is moment["choice"] is None


def test_the_danger_to_each_pawn_is_exact(server):
    player = host(server, position="red=52,home,home,home yellow=51,home,home,home turn=red")
    dangers = {danger["pawn"]: danger for danger in ok(player.get("/odds"))["dangers"]}
    assert (dangers["red:52"]["bump"], dangers["red:52"]["margin"]) == (pytest.approx(5 / 45, abs=0.02), 0)
    assert dangers["red:52"]["cards"].startswith("1")
    assert ok(player.get("/odds?danger=false"))["dangers"] == []


def test_a_record_is_reviewed_as_the_command_would(server):
    record = squandered().record()
    review = ok(post(server, "reviews", file=base64.b64encode(record.encode("utf-16")).decode()))
    steps = [moment["choice"].pop("better_steps") for moment in review["moments"] if moment["choice"]]
    assert review.pop("performances")["red"]["mistakes"][0]["kind"] == "wins"
    assert review == json.loads(sorry.review(record).to_json())
    assert steps[0][0]["end"] == "home"
    assert "Line 1" in refusal(post(server, "reviews", record="hello"), 422)


def test_an_analysis_ranks_the_moves_or_says_why_there_is_none(server):
    board = "red=start,s3,home,home yellow=start,start,17,40 turn=red"
    assert ok(post(server, "analysis", position=board))["hint"] is None
    stuck = ok(post(server, "analysis", position=f"{board} card=5", seen="5 5"))
    assert [option["kind"] for option in stuck["hint"]["options"]] == ["pass"]
    assert stuck["stuck"]["red:s3"] == {"5": "Home needs exactly 3"}
    assert stuck["odds"]["unseen"]["5"] == 1
    over = ok(
        post(server, "analysis", position="rules=points red=home,home,home,home blue=4,5,6,7 winner=red")
    )
    assert over["odds"]["chances"] == {"red": 1, "blue": 0}
    assert "Two pawns" in refusal(post(server, "analysis", position=board.replace("17", "40")), 422)


def test_why_not_a_move_and_progress_speak_the_callers_language(server):
    red, german = host(server, position=WIN_IN_SIGHT), {"Accept-Language": "de"}
    asked = ok(red.get(f"/hint?move={SQUANDERING}"))
    assert (asked["asked"], asked["grounds"]) == (
        SQUANDERING,
        [{"code": "wins", "text": "It wins the game."}],
    )
    assert "not allowed" in refusal(red.get("/hint?move=10 58-3"), 422)
    red = host(server, position=WIN_IN_SIGHT)
    red.play(SQUANDERING)
    played = ok(red.get("/review"))["performances"]["red"] | {"won": True}
    summary = ok(http.post(f"{server.url}/api/progress", json={"games": [played]}, headers=german))
    assert (summary["by_opponents"][0]["label"], summary["habits"][0]["title"]) == (
        "Mittel",
        "Sofort gewinnen",
    )
    refusal(post(server, "progress", games=[played | {"stake": -1}]), 422)
    assert len(ok(http.get(f"{server.url}/api/puzzles"))["puzzles"]) >= 200


def test_a_hint_is_remembered_and_does_not_make_the_view_stale(server):
    player = host(server, position=WIN_IN_SIGHT)
    view = player.view
    best = ok(player.get("/hint"))["options"][0]["move"]
    ok(player.get("/hint"))
    assert player.play(best, view)["version"] == view["version"] + 2
    shown = host(server, position=WIN_IN_SIGHT, hinted=True)
    shown.play(best)
    for each in (player, shown):
        review = ok(each.get("/review"))
        assert (review["players"]["red"]["skill"], review["performances"]["red"]["hinted"]) == (None, 1)


def test_a_move_that_was_warned_against_counts_as_it_was_first_chosen(server):
    red = host(server, position=WIN_IN_SIGHT)
    before = red.view
    assert ok(red.post("/check", move=WINNING, version=1)) == {"mistake": False, "theme": None}
    assert red.view == before
    for _ in range(2):  # Its first answer may have been lost.
        assert ok(red.post("/check", move=SQUANDERING, version=1)) == {"mistake": True, "theme": "wins"}
    assert red.view == before | {"version": 2}
    red.play(WINNING, view=before)
    review = ok(red.get("/review"))
    [first], [played] = review["undone"], [each for each in review["moments"] if each["choice"]]
    assert (first["move"], first["choice"]["left_out"]) == (SQUANDERING, None)
    assert (played["move"], played["choice"]["left_out"]) == (WINNING, "hinted")
    refusal(host(server, position=WIN_IN_SIGHT, coach=False).post("/check", move=SQUANDERING, version=1), 403)


def test_a_move_that_is_played_despite_a_warning_is_one_ordinary_mistake(server):
    red = host(server, {"red": "here", "yellow": "here"}, position=WIN_IN_SIGHT, coach=True)
    assert ok(red.post("/check", move=SQUANDERING, version=1))["mistake"]
    red.play(SQUANDERING)
    ok(red.post("/give-up", game=1, colour="red"))
    review = ok(red.get("/review"))
    assert (review["undone"], review["taken_back"], review["players"]["red"]["hinted"]) == ([], 0, 0)
    assert review["players"]["red"]["grades"]["blunder"] == 1


def test_a_warning_shows_nobody_a_card_until_the_game_is_over(server):
    red = host(server, position=WIN_IN_SIGHT.replace("card=", "rules=points hand=3,5,8,12,"))
    assert ok(red.post("/check", move=SQUANDERING, version=1))["mistake"]
    assert SQUANDERING not in red.get("/record").text + red.spectator.get("/record").text
    ok(red.post("/give-up", game=1))
    assert SQUANDERING in red.get("/record").text
    assert ok(red.get("/replay"))["seal_check"] != "broken"
