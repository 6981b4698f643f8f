import json

from tests.server.players import host, http, next_message, ok, pair, view_where

STUCK = "red=start,start,start,start yellow=start,start,start,start turn=red card=5"


def ask(player, language, path="", method="GET", **body):
    headers = {"Accept-Language": language, "Authorization": f"Bearer {player.token}"}
    return http.request(
        method, f"{player.server.url}/api/tables/{player.table}{path}", headers=headers, json=body or None
    )


def without_words(value):
    if isinstance(value, dict):
        words = {"text", "reason", "for_others", "name", "names", "stuck"}
        return {key: without_words(each) for key, each in value.items() if key not in words}
    return [*map(without_words, value)] if isinstance(value, list) else value


def test_texts_are_english_unless_a_language_is_asked_for_and_nothing_else_differs(server):
    red = host(server, position="red=start,start,5,20 yellow=start,start,start,23 turn=red card=3")
    english, german = red.view, ok(ask(red, "de-AT,en;q=0.5"))
    assert (
        english["moves"][1]["text"]
        == "Move red forward 3 from square 20 to square 23, bumping yellow on square 23"
    )
    assert "Feld 23" in german["moves"][1]["text"] and "Start" in german["stuck"]["red:start"]["3"]
    assert [[seat["name"] for seat in view["seats"]] for view in (english, german)] == [
        ["Red", "Gizmo"],
        ["Rot", "Gizmo"],
    ]
    assert without_words(german) == without_words(english)
    assert ok(ask(red, "tlh")) == english == red.view


def test_a_persons_name_is_never_translated(server):
    red = host(server, {"red": "here", "yellow": "greedy"}, names={"red": "Medium", "yellow": "Medium"})
    assert [seat["name"] for seat in ok(ask(red, "fr"))["seats"]] == ["Medium", "Moyen"]
    assert ok(ask(red, "fr", "/replay"))["names"]["red"] == "Medium"


def test_each_socket_is_pushed_moves_news_and_reactions_in_its_own_language(server):
    red, yellow = pair(server, position=STUCK)
    with red.socket() as english, yellow.socket(language="es") as spanish:
        for socket in (english, spanish):
            view_where(socket)
        red.play("5 pass")
        ok(red.request("PATCH", body={"coach": True}))
        ok(red.post("/reactions", reaction="thanks"))
        told = [
            view_where(socket, lambda view: view["notice"])["notice"]["text"] for socket in (english, spanish)
        ]
        assert told[0] == "The coach is now allowed." and "entrenador" in told[1]
        assert [next_message(socket, "reaction")["text"] for socket in (english, spanish)] == [
            "Thanks",
            "Gracias",
        ]
    [event] = yellow.view["events"]
    assert event["reason"] == "you need a 1 or a 2 to start"
    assert event["for_others"]["reason"] == "they need a 1 or a 2 to start"


def test_refusals_and_the_coach_speak_the_language_from_any_process(server):
    red = host(server, position="red=start,20,s3,home yellow=start,start,start,start turn=red card=3")
    refused = ask(red, "de", "/moves", "POST", move="3 start-4", version=1)
    assert refused.status_code == 422 and "1 oder 2" in refused.json()["error"]
    assert "Ziel" in json.dumps(ok(ask(red, "de", "/hint"))["options"])
    damaged = http.post(
        f"{server.url}/api/replays", json={"record": "sorry record 2"}, headers={"Accept-Language": "fr"}
    )
    assert damaged.json()["error"].startswith("Ligne 1")
    red.play("3 20-23")
    english, french = (ok(ask(red, language, "/review")) for language in ("en", "fr"))
    assert french["players"]["red"]["luck_text"] != english["players"]["red"]["luck_text"]
    assert "case 23" in french["moments"][0]["text"]


def test_the_first_page_is_in_the_browsers_language_before_any_script_runs(server):
    page = http.get(server.url, headers={"Accept-Language": "fr-CA"})
    assert '<html lang="fr">' in page.text and "JavaScript est" in page.text and "{{" not in page.text
    known = {"If-None-Match": page.headers["ETag"]}
    assert http.get(server.url, headers={"Accept-Language": "fr", **known}).status_code == 304
    assert '<html lang="en-GB">' in http.get(server.url, headers=known).text
    assert http.get(f"{server.url}/words/xx.json").status_code == 404
