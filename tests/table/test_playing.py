import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from sorry import Game, Position
from sorry.game.formats.record_reader import verify_record
from sorry.game.game import game_from
from tests.server.players import NEARLY_WON, Player, create, host, ok, pair, refusal

BOTH_HERE = {"red": "here", "yellow": "here"}


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("classic", {"red": "here", "yellow": "greedy"}),
        ("fire-ice,pawns:2", {"green": "random", "blue": "here", "red": "greedy"}),
        (
            "classic,teams,points,pawns:2",
            {"red": "here", "blue": "greedy", "yellow": "here", "green": "greedy"},
        ),
    ],
)
def test_a_whole_game_through_the_three_fixed_routes_leaves_a_record_that_verifies(server, rules, seats):
    player = host(server, seats, rules=rules)
    first = player.view
    last = player.finish()
    game = game_from(verify_record(player.get("/record").text))
    assert str(game.position) == last["position"]
    assert list(game.winners) == last["board"]["winners"] != []
    assert first["secret"] is first["card_counts"] is None
    assert hashlib.sha256(bytes.fromhex(last["secret"])).hexdigest() == first["seal"]
    for colour, counts in last["card_counts"].items():
        drawn = sum(1 for turn in game.history if turn.drawn and turn.move.colour == colour)
        drawn += 5 * game.rules.points
        assert sum(count["drawn"] for count in counts.values()) == drawn
        assert counts["7"]["expected"] == pytest.approx(drawn * 4 / game.rules.deck, abs=0.01)


def test_the_moves_offered_are_the_engines(server):
    position = "rules=classic red=start,5,40,s3 yellow=start,start,44,8 turn=red card=7"
    view = host(server, position=position).view
    assert view["position"] == position
    assert [move["move"] for move in view["moves"]] == [str(move) for move in Position.parse(position).moves]
    orders = {"7 5-8 40-44", "7 40-44 5-8"}
    [split] = [move for move in view["moves"] if move["move"] in orders]
    assert sorted(step["bumped"] for step in split["steps"]) == [["yellow:44"], ["yellow:8"]]
    assert {split["move"], *(way["move"] for way in split["ways"])} == orders


def test_the_board_says_who_is_ahead_by_the_steps_still_needed(server):
    def race(position):
        board = host(server, position=f"rules=pawns:2 turn=red {position}").view["board"]
        return board["progress"], board["ahead"]

    assert race("red=start,2 yellow=start,10") == ({"red": 0.454, "yellow": 0.285}, ["red"])
    assert race("red=start,home yellow=start,home") == ({"red": 0.5, "yellow": 0.5}, [])


def test_a_stuck_pawn_says_why(server):
    view = host(server, position="red=start,5,10,s3 yellow=start,start,start,start turn=red card=5").view
    assert view["stuck"] == {
        "red:start": {"5": "you need a 1 or a 2 to start"},
        "red:5": {"5": "your own pawn is there"},
        "red:s3": {"5": "Home needs exactly 3"},
    }


def test_the_hosts_one_token_plays_every_seat_at_the_screen(server):
    player = host(server, BOTH_HERE, first="yellow")
    assert player.view["you"]["colours"] == ["red", "yellow"]
    movers = [player.play()["events"][-1]["colour"] for _ in range(10)]
    assert movers[0] == "yellow"
    assert "red" in movers


def test_a_spectator_sees_the_game_and_has_no_moves(server):
    player = host(server)
    view = player.spectator.view
    assert (view["position"], view["moves"], view["code"]) == (player.view["position"], [], None)
    assert "Bearer" in refusal(player.spectator.post("/moves", move="draw", version=1), 401)


def test_refused_moves_say_why_and_change_nothing(server):
    red, yellow = pair(server, position="red=start,5,10,s3 yellow=start,start,start,start turn=red card=5")
    before = red.view
    version = before["version"]
    stranger = Player(server, red.table, host(server).token)
    assert "version" in refusal(red.post("/moves", move="5 10-15", version=version - 1), 409)
    assert "red's turn" in refusal(yellow.post("/moves", move="5 10-15", version=version), 403)
    assert "no seat" in refusal(stranger.post("/moves", move="5 10-15", version=version), 401)
    assert "own pawn" in refusal(red.post("/moves", move="5 5-10", version=version), 422)
    assert "nonsense" in refusal(red.post("/moves", move="nonsense", version=version), 422)
    assert "'version' is missing" in refusal(red.post("/moves", move="5 10-15"), 422)
    assert red.view == before


def test_racing_requests_play_a_move_once(server):
    player = host(server, BOTH_HERE)
    with ThreadPoolExecutor(8) as pool:
        answers = list(
            pool.map(lambda _: player.post("/moves", move="draw", version=1).status_code, range(8))
        )
    assert sorted(answers) == [200] + [409] * 7
    assert player.view["event_count"] == 1


def test_a_table_of_bots_plays_itself_out(server):
    assert (
        host(server, {"red": "greedy", "blue": "random"}, rules="classic,pawns:1").finish()["status"]
        == "over"
    )


def test_a_bot_that_begins_moves_unasked(server):
    player = host(server, first="yellow")
    view = player.view
    while not view["moves"]:
        view = ok(player.get(f"?after={view['version']}"))
    assert view["events"][0]["colour"] == "yellow"


def test_a_rematch_starts_with_the_winner_and_adds_up_the_scores(server):
    won = "rules=classic,points,pawns:1 red=start yellow=s5 turn=yellow hand=1,1,3,3,4"
    player = host(server, BOTH_HERE, position=won)
    assert "Finish" in refusal(player.post("/rematch", game=1), 409)
    first = player.play("1 s5-home")
    assert first["scores"] == first["totals"] == {"red": 0, "yellow": 110}
    assert "over" in refusal(player.post("/moves", move="draw", version=first["version"]), 409)

    second = ok(player.post("/rematch", game=1))
    assert ok(player.post("/rematch", game=1))["version"] == second["version"]
    assert (second["game"], second["board"]["turn"], second["event_count"]) == (2, "yellow", 0)
    assert second["seal"] != first["seal"]
    assert second["secret"] is second["scores"] is None

    last = player.finish()
    assert last["totals"] == {"red": last["scores"]["red"], "yellow": 110 + last["scores"]["yellow"]}
    assert [result["scores"] for result in last["results"]] == [first["scores"], last["scores"]]
    assert Game.from_record(player.get("/record").text).totals == last["totals"]
    assert Game.from_record(player.get("/record?game=1").text).scores == first["scores"]
    assert "no game 3" in refusal(player.get("/record?game=3"), 404)


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"seats": {"red": "here", "yellow": "gredy"}}, "Did you mean greedy?"),
        ({"seats": {"red": "here", "yellow": "os:getcwd"}}, "There is no player"),
        ({"seats": {"red": "here", "yelow": "here"}}, "Did you mean yellow?"),
        ({"seats": {"red": "here"}}, "players"),
        ({"seats": {}}, "players"),
        ({"seats": BOTH_HERE, "rules": "clasic"}, "Did you mean classic?"),
        ({"seats": BOTH_HERE, "rules": "classic,teams"}, "four"),
        ({"seats": BOTH_HERE, "first": "blue"}, "cannot begin"),
        ({"seats": BOTH_HERE, "names": {"blue": "Bo"}}, "not among the seats"),
        ({"seats": BOTH_HERE, "names": {"red": "x" * 41}}, "40 characters"),
        ({"seats": BOTH_HERE, "rule": "classic"}, "no field 'rule'"),
        ({"seats": {"red": "here", "blue": "here"}, "position": NEARLY_WON}, "red, yellow"),
        (
            {"seats": BOTH_HERE, "position": f"rules=classic {NEARLY_WON}", "rules": "quick"},
            "Leave 'rules' out",
        ),
        ({"seats": BOTH_HERE, "position": "rules=pawns:1 red=home yellow=4 winner=red"}, "already won"),
        ({"seats": BOTH_HERE, "at": 3}, "'record'"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(server, form, words):
    assert words in refusal(create(server, **form), 422)


def test_letter_case_and_spacing_do_not_matter(server):
    view = host(server, {" Yellow": "GREEDY ", "RED": "Here"}, rules=" Classic , QUICK ").view
    assert view["rules"] == "classic,quick"
    assert [(seat["colour"], seat["bot"]) for seat in view["seats"]] == [("red", None), ("yellow", "greedy")]


def test_the_coach_is_allowed_alone_and_is_the_hosts_choice_among_people(server):
    assert host(server).view["coach"]
    red, yellow = pair(server)
    assert not yellow.view["coach"]
    assert "host" in refusal(yellow.request("PATCH", body={"coach": True}), 403)
    ok(red.request("PATCH", body={"coach": True}))
    assert yellow.view["coach"]
    assert "coach" in yellow.view["notice"]["text"]
