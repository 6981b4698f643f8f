from sorry.game.formats.record_reader import verify_record
from tests.server.players import host, http, ok, pair, refusal

THREE = "rules=pawns:2 red=start,9 blue=start,20 yellow=start,40 turn=red card=3"


def trio(server, position=THREE):
    red = host(server, {"red": "here", "blue": "open", "yellow": "open"}, position=position)
    blue, yellow = red.invite("Bo"), red.invite("Cy")
    ok(red.post("/start"))
    return red, blue, yellow


def ask_to_stop(player):
    return ok(player.post("/stop", version=player.view["version"]))


def outcome(finish):
    return finish["ended"], finish["winners"], finish["gave_up"], finish["standing"]


def test_giving_up_out_of_turn_loses_the_game_once_and_shows_the_secret(server):
    red, yellow = pair(server, rules="points")
    refusal(yellow.post("/give-up", game=1, colour="red"), 403)
    view = ok(yellow.post("/give-up", game=1))
    assert ok(yellow.post("/give-up", game=1))["version"] == view["version"]
    assert (view["status"], view["board"]["turn"], view["board"]["winners"]) == ("over", None, ["red"])
    assert [(event["kind"], event["board"]) for event in view["events"]] == [("give-up", view["board"])]
    assert outcome(view["finishes"][0]) == ("gave-up", ["red"], ["yellow"], [["red"], ["yellow"]])
    assert outcome(ok(red.get("/replay"))) == outcome(view["finishes"][0])
    assert verify_record(red.get("/record").text).seal_and_secret() == (view["seal"], view["secret"])
    assert red.view["moves"] == []
    refusal(red.post("/give-up", game=1), 409)
    summaries = http.post(f"{server.url}/api/summaries", json={"tables": [{"id": red.table}]})
    assert ok(summaries)["tables"][0]["board"] == view["board"]
    view = ok(yellow.post("/rematch", game=1))
    assert [(seat["wins"], seat["points"], seat["gave_up"]) for seat in view["seats"]] == [
        (1, 140, False),
        (0, 0, False),
    ]
    refusal(yellow.post("/give-up", game=1), 409)


def test_the_others_play_on_and_cannot_go_back_past_it(server):
    red, blue, yellow = trio(server)
    red.play("3 9-12")
    asked = ok(red.post("/takeback", event=1))["takeback"]
    view = ok(blue.post("/give-up", game=1))
    assert (view["takeback"], view["board"]["turn"], [*view["board"]["pawns"]]) == (
        None,
        "yellow",
        ["red", "yellow"],
    )
    assert (view["you"]["can_give_up"], view["you"]["can_stop"], view["seats"][1]["gave_up"]) == (
        [],
        False,
        True,
    )
    refusal(yellow.post("/takeback/answer", id=asked["id"], agree=True), 409)
    assert not red.view["you"]["can_take_back"]
    assert "given up" in refusal(red.post("/takeback", event=1), 409)
    stop = ask_to_stop(red)["stop"]
    assert stop["waiting"] == ["yellow"]
    refusal(blue.post("/stop/answer", id=stop["id"], agree=False), 403)


def test_bots_do_not_play_out_a_game_that_the_last_person_has_left(server):
    red = host(server, {"red": "here", "blue": "greedy", "yellow": "greedy"}, position=THREE)
    view = ok(red.post("/give-up", game=1))
    assert [event["kind"] for event in view["events"]] == ["give-up", "stop"]
    assert outcome(view["finishes"][0]) == ("stopped", [], ["red"], [["yellow"], ["blue"], ["red"]])
    assert (view["results"], view["can_play_on"]) == ([], False)


def test_whoever_gave_up_takes_no_place_when_the_others_play_on(server):
    position = "rules=pawns:2 red=s5,home blue=start,20 yellow=start,40 green=start,50 turn=red card=1"
    player = host(server, dict.fromkeys(("red", "blue", "yellow", "green"), "here"), position=position)
    refusal(player.post("/give-up", game=1), 422)
    ok(player.post("/give-up", game=1, colour="green"))
    player.play("1 s5-home")
    view = ok(player.post("/play-on", game=1))
    assert (view["place"], view["seats"][3]["gave_up"], "green" in view["board"]["pawns"]) == (2, True, False)


def test_one_person_stops_at_once_and_can_play_on_from_the_record(server):
    red = host(server)
    before = red.view
    view = ask_to_stop(red)
    assert outcome(view["finishes"][0]) == ("stopped", [], [], [["red", "yellow"]])
    assert ok(red.post("/stop", version=before["version"]))["version"] == view["version"]
    assert host(server, record=red.get("/record").text).view["position"] == before["position"]
    assert [seat["wins"] for seat in ok(red.post("/rematch", game=1))["seats"]] == [0, 0]
    refusal(red.post("/stop", version=before["version"]), 409)
    assert ok(red.get("/replay?game=1"))["ended"] == "stopped"


def test_a_yes_to_stopping_covers_only_the_board_that_was_shown(server):
    red, blue, yellow = trio(server)
    shown = ask_to_stop(yellow)
    assert ask_to_stop(yellow)["version"] == shown["version"]
    assert ok(blue.post("/stop", version=shown["version"] - 1))["stop"]["agreed"] == ["blue", "yellow"]
    refusal(red.post("/takeback/answer", id=shown["stop"]["id"], agree=True), 409)
    again = red.play("3 9-12")["stop"]
    assert again["waiting"] == ["red", "blue"]
    refusal(red.post("/takeback", event=1), 409)
    refusal(blue.post("/stop/answer", id=shown["stop"]["id"], agree=True), 409)
    refusal(blue.post("/stop", version=shown["version"]), 409)
    assert ok(blue.post("/stop/answer", id=again["id"], agree=True))["status"] == "playing"
    view = ok(red.post("/stop/answer", id=again["id"], agree=True))
    assert (view["status"], view["stop"], view["events"][-1]["text"]) == (
        "over",
        None,
        "Stop here, with no winner",
    )


def test_a_request_to_stop_is_declined_withdrawn_or_lapses(server):
    red, yellow = pair(server)
    for player, news in ((yellow, "Bo wants to play on."), (red, "Ann no longer wants to stop.")):
        asked = ask_to_stop(red)
        view = ok(player.post("/stop/answer", id=asked["stop"]["id"], agree=False))
        assert (view["stop"], view["notice"]["text"]) == (None, news)
        refusal(red.post("/stop", version=asked["version"] - 1), 409)
    ask_to_stop(red)
    view = ok(yellow.post("/seats/yellow/loan"))
    assert (view["status"], view["stop"]) == ("playing", None)
    refusal(yellow.post("/stop", version=view["version"]), 403)
    assert ok(red.post("/seats/red/loan"))["paused"]
    assert ask_to_stop(yellow)["status"] == "over"
    assert ok(red.post("/rematch", game=1))["notice"] is None


def test_the_story_is_of_the_game_as_it_stood_in_the_callers_language(server):
    position = "rules=pawns:2 red=5,20 yellow=start,25 turn=red card=5"
    player = host(server, {"red": "here", "yellow": "here"}, position=position, names={"red": "Ann"})
    refusal(player.get("/story"), 409)
    player.play("5 5-10")
    asked = ok(player.post("/takeback", event=1))["takeback"]
    ok(player.post("/takeback/answer", id=asked["id"], agree=True))
    player.play("5 20-25")
    ok(player.post("/give-up", game=1, colour="yellow"))
    ok(player.post("/rematch", game=1))
    url = f"{server.url}/api/tables/{player.table}/story?game=1"
    first, *rest = ok(http.get(url, headers={"Accept-Language": "de"}))["lines"]
    assert (first["kind"], first["colour"], first["n"], first["at"]) == ("bump", "red", 3, 1)
    assert all(word in first["text"] for word in ("Ann", "Gelb", "13 Schritte"))
    assert [(line["kind"], line["colour"]) for line in rest] == [("waiting", "yellow"), ("stayed", "red")]
