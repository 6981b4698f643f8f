import pytest

from sorry import Game
from tests.server.players import NEARLY_WON, Player, host, http, next_message, ok, pair, refusal, view_where


def kinds(view):
    return [seat["kind"] for seat in view["seats"]]


def test_guests_join_a_lobby_and_the_host_starts(server):
    ann = host(server, {"red": "here", "blue": "open", "yellow": "open", "green": "open"})
    with ann.socket() as socket:
        lobby = view_where(socket)
        assert (lobby["status"], lobby["moves"]) == ("lobby", [])
        assert "not started" in refusal(ann.post("/moves", move="draw", version=1), 409)

        typed = f" {lobby['code'][:3]}-{lobby['code'][3:]} ".lower()
        invitation = f"{server.url}/api/invitations/{typed}"
        assert ok(http.get(invitation))["id"] == ann.table
        bo = ann.invite("Bo", colour="yellow")
        assert view_where(socket)["seats"][2]["name"] == "Bo"
    assert "taken" in refusal(http.post(invitation, json={"colour": "yellow"}), 409)
    assert ann.invite().view["you"] == {
        "colours": ["blue"],
        "host": False,
        "can_take_back": False,
        "can_give_up": [],
        "can_stop": False,
    }

    assert "green" in refusal(ann.post("/start"), 409)
    assert "host" in refusal(bo.post("/start", bot="greedy"), 403)
    view = ok(ann.post("/start", bot="greedy"))
    assert (view["status"], kinds(view)) == ("playing", ["here", "remote", "remote", "bot"])
    assert "watch" in refusal(http.post(invitation, json={}), 409)


def test_a_television_hosts_and_holds_no_hand(server):
    television = host(server, {"red": "open", "yellow": "open"}, rules="points")
    phones = [television.invite(), television.invite()]
    assert phones[0].view["hands"] == {}
    view = ok(television.post("/start"))
    assert (view["hands"], view["moves"], view["you"]["host"]) == ({}, [], True)
    assert [list(phone.view["hands"]) for phone in phones] == [["red"], ["yellow"]]
    assert "no seat" in refusal(television.post("/moves", move="discard 3", version=view["version"]), 403)


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PUT", "/seats/red", {"player": "greedy"}),
        ("PATCH", "/seats/red", {"name": "Mud"}),
        ("POST", "/seats/red/token", None),
        ("DELETE", "/seats/red/loan", None),
        ("POST", "/reactions", {"reaction": "sorry", "colour": "red"}),
        ("PATCH", "", {"coach": True}),
        ("DELETE", "", None),
    ],
)
def test_neither_a_guest_nor_a_spectator_manages_the_table(server, method, path, body):
    red, yellow = pair(server)
    version = red.view["version"]
    refusal(yellow.request(method, path, body), 403)
    refusal(red.spectator.request(method, path, body), 401)
    assert red.view["version"] == version


def test_a_reissued_seat_leaves_its_old_token(server):
    red, lost = pair(server)
    with lost.socket() as socket:
        view_where(socket)
        found = Player(server, red.table, ok(red.post("/seats/yellow/token"))["token"])
        assert next_message(socket, "error")["status"] == 401
    assert "new link" in refusal(lost.get(), 401)
    assert found.view["you"]["colours"] == ["yellow"]
    assert found.view["notice"]["text"] == "The host made a new link for the yellow seat."


def test_a_seat_at_the_hosts_screen_moves_to_a_phone(server):
    screen = host(server, {"red": "here", "yellow": "here"})
    phone = Player(server, screen.table, ok(screen.post("/seats/red/token"))["token"])
    assert (screen.view["you"]["colours"], screen.view["moves"]) == (["yellow"], [])
    assert phone.play("draw")["event_count"] == 1


def test_the_host_replaces_somebody_who_has_left_for_good(server):
    red, yellow = pair(server, position=NEARLY_WON)
    assert kinds(ok(red.request("PUT", "/seats/yellow", {"player": "greedy"}))) == ["here", "bot"]
    refusal(yellow.get(), 401)
    assert red.finish()["status"] == "over"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<img src=x onerror=alert(1)>", None),
        ("'); DROP TABLE actions; --", None),
        ("# secret: 00", None),
        ("نادية 美咲 👩‍👧", None),
        ("  Zoe\u0308\r\nresult: red wins", "Zoë result: red wins"),
        ("\x1b[2J\u202eBo", "[2JBo"),
        (" ", "Yellow"),
    ],
)
def test_a_name_stays_text(server, typed, kept):
    ann = host(server, {"red": "here", "yellow": "open"})
    ann.invite(typed)
    assert ann.view["seats"][1]["name"] == (kept or typed)
    assert Game.from_record(ann.get("/record").content).names["yellow"] == (kept or typed)
