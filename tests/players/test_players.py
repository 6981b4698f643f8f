"""Lasting players, their devices and their tables."""

import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.players.devices import SHORT, Device, play_out
from tests.server.players import Player, host, http, next_message, ok, refusal
from tests.serving import ROOT, Server, sql

SAMPLES = ROOT / "tests/server/samples"


def test_playing_makes_the_players_and_their_tables_follow_them(any_server):
    tablet = Device(any_server, "Mozilla/5.0 (iPad; like Mac OS X) Safari/604.1")
    table = tablet.host({"red": "Ann", "blue": "Bo", "green": "greedy"}, faces={"red": "fox"})
    solo = tablet.host({"yellow": "Bo", "red": "tips"}, first="yellow")
    assert [*tablet.ids] == ["Ann", "Bo"]
    assert tablet.ask("POST", "players", name=" ann ") == {
        "id": tablet.ids["Ann"],
        "name": "Ann",
        "face": "fox",
        "colour": "red",
    }
    assert [each["id"] for each in tablet.tables] == [solo.table, table.table]
    phone = tablet.linked("Ann", "Mozilla/5.0 (Linux; Android 15) Chrome/140 Safari/537.36")
    [listed] = phone.tables
    assert (listed["id"], listed["players"]) == (table.table, {tablet.ids["Ann"]: "red"})
    assert listed["waiting_for"] == [listed["board"]["turn"]]
    assert Player(any_server, table.table, listed["token"]).play()["version"] > 1
    refusal(phone.at(solo.table).get(), 401)
    [summary] = phone.ask("POST", "summaries", tables=[{"id": table.table, "token": phone.token}])["tables"]
    assert summary["you"]["host"]
    devices = tablet.ask("GET", f"players/{tablet.ids['Ann']}/devices")["devices"]
    assert [(each["label"], each["this"]) for each in devices] == [
        ("iPad Safari", True),
        ("Android Chrome", False),
    ]


def test_a_stranger_learns_nothing_by_a_name_an_id_or_a_used_link(server):
    own, stranger = Device(server), Device(server)
    table = own.host({"red": "Ann", "blue": "greedy"})
    ann = own.ids["Ann"]
    stranger.host({"red": "Ann", "blue": "greedy"})
    assert stranger.ids["Ann"] != ann
    assert table.table not in [each["id"] for each in stranger.tables]
    refusal(Player(server, table.table, f"{stranger.token}.{ann}").get(), 401)
    for method, path in [("GET", "/league"), ("GET", "/devices"), ("POST", "/links"), ("DELETE", "")]:
        refusal(stranger.request(method, f"players/{ann}{path}"), 404)
    refusal(stranger.request("POST", f"players/{stranger.ids['Ann']}/merge", other=ann), 404)
    refusal(
        stranger.request("POST", "tables", seats={"red": "here", "blue": "tips"}, players={"red": ann}), 404
    )
    refusal(http.get(f"{server.url}/api/players"), 401)
    key, phone = own.ask("POST", f"players/{ann}/links")["key"], Device(server)
    assert phone.ask("POST", f"players/{ann}/devices", key=key, look=True)["name"] == "Ann"
    assert not phone.ids
    for _ in range(2):  # Its first answer may have been lost.
        phone.ask("POST", f"players/{ann}/devices", key=key)
    assert "has been used" in refusal(stranger.request("POST", f"players/{ann}/devices", key=key), 403)


def test_a_device_that_is_removed_loses_its_tables_its_sockets_and_its_links(server):
    lost = Device(server)
    table = lost.host({"red": "Ann", "blue": "greedy"}, first="red")
    kept, path = lost.linked("Ann"), f"players/{lost.ids['Ann']}"
    key = lost.ask("POST", f"{path}/links")["key"]
    first, second = kept.ask("GET", f"{path}/devices")["devices"]
    with table.socket() as socket:
        next_message(socket, "view")
        kept.ask("DELETE", f"{path}/devices/{first['id']}")
        kept.at(table.table).play()
        assert json.loads(socket.recv(60))["status"] == 401
    refusal(table.get(), 401)
    refusal(lost.request("POST", f"{path}/devices", key=key), 403)
    assert "only device" in refusal(kept.request("DELETE", f"{path}/devices/{second['id']}"), 409)


def test_joining_again_from_any_device_gives_the_same_seat(server):
    phone = Device(server)
    table = host(server, {"red": "here", "blue": "open", "green": "open"})
    assert phone.join(table, "Bo").view["you"]["colours"] == ["blue"]
    assert phone.linked("Bo").join(table, "bo").view["you"]["colours"] == ["blue"]
    assert phone.join(table, "Cy").view["you"]["colours"] == ["green"]


def test_a_player_with_no_name_gets_the_first_that_they_give(server):
    device = Device(server)
    table = device.host({"red": "", "blue": "greedy"})
    device.host({"red": "", "blue": ""})
    [nameless] = device.ids.values()
    ok(table.request("PATCH", "/seats/red", {"name": "Ann"}))
    assert device.ids == {"Ann": nameless}
    assert len(device.tables) == 2


def test_renaming_merging_and_removing(any_server):
    tablet, far = Device(any_server), Device(any_server)
    play_out(tablet.host({"red": "Ann", "blue": "Bo"}))
    play_out(tablet.host({"red": "Annie", "blue": "Bo"}))
    alone = tablet.host({"red": "Annie", "blue": "greedy"})
    shared = far.host({"red": "Gran", "blue": "open"})
    tablet.join(shared, "Annie")
    ann, annie = tablet.ids["Ann"], tablet.ids["Annie"]
    assert "already has" in refusal(tablet.request("PATCH", f"players/{ann}", name="annie"), 409)
    tablet.ask("POST", f"players/{ann}/merge", other=annie)
    tablet.ask("PATCH", f"players/{ann}", name="Anna", face="owl")
    assert [*tablet.ids] == ["Anna", "Bo"]
    assert {name: row["games"] for name, row in tablet.standings("Bo").items()} == {"Anna": 2, "Bo": 2}
    assert [(seat["name"], seat["face"]) for seat in shared.view["seats"]][1] == ("Anna", "owl")
    assert alone.view["seats"][0]["name"] == "Anna"

    tablet.ask("DELETE", f"players/{ann}")
    assert [*tablet.ids] == [*tablet.standings("Bo")] == ["Bo"]
    assert tablet.standings("Bo")["Bo"]["games"] == len(tablet.tables) == 2
    refusal(alone.spectator.get(), 404)
    assert shared.view["seats"][1]["kind"] == "open"


def test_a_table_that_has_gone_is_named_until_it_is_forgotten(server):
    phone, table = Device(server), host(server, {"red": "here", "blue": "open"})
    phone.join(table, "Bo")
    ok(table.request("DELETE"))
    assert phone.ask("GET", "players/tables")["endings"] == {table.table: "deleted"}
    phone.ask("DELETE", f"players/tables/{table.table}")
    assert phone.ask("GET", "players/tables")["endings"] == {}
    ok(phone.host({"red": "Bo", "blue": "tips"}).request("DELETE"))


def test_a_seat_that_changes_hands_counts_for_whoever_finished_in_it(server):
    tablet, phone = Device(server), Device(server)
    table = tablet.host({"red": "Ann", "blue": "Bo", "green": "Cy"})
    ok(table.request("PATCH", "/seats/red", {"name": "Di"}))
    moved = ok(table.post("/seats/blue/token"))
    ticket = phone.ask("POST", "players/tables", id=moved["id"], token=moved["token"])
    play_out(table, Player(server, table.table, ticket["token"]))
    assert {*phone.standings("Bo")} == {"Di", "Bo", "Cy"}
    assert tablet.standings("Ann") == tablet.standings("Bo") == {}


@pytest.mark.parametrize("revision", ["v1", "v5-wins"])
def test_the_seats_of_earlier_releases_become_their_players_with_their_wins(tmp_path, revision):
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(SAMPLES / f"{revision}.sqlite3", server.database)
    wins = 0
    with server:
        for table in json.loads((SAMPLES / f"{revision}.json").read_text(encoding="utf-8")):
            device, old = Device(server), Player(server, table["view"]["id"], table["token"])
            view = old.view
            for _ in range(2):
                ticket = device.ask("POST", "players/tables", id=old.table, token=old.token)
            assert Player(server, old.table, ticket["token"]).view["you"] == old.view["you"] == view["you"]
            for player, colour in device.tables[0]["players"].items():
                [row] = [
                    each
                    for each in device.ask("GET", f"players/{player}/league")["standings"]
                    if each["id"] == player
                ]
                assert row["wins"] == sum(colour in result["winners"] for result in view["results"])
                wins += row["games"]
    assert wins


def test_the_owner_gives_a_player_back_with_a_link_that_works_once(server):
    lost, found = Device(server), Device(server)
    table = lost.host({"red": "Zebedee", "blue": "greedy"})
    command = [sys.executable, "-m", "sorry", "recover", "zebedee", *server.where]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    [(player, key)] = re.findall(r"#/player/(\w+)/(\w+)", printed)
    found.ask("POST", f"players/{player}/devices", key=key)
    assert [each["id"] for each in found.tables] == [table.table]
    refusal(Device(server).request("POST", f"players/{player}/devices", key=key), 403)


def test_past_a_limit_comes_a_refusal_and_nothing_is_made(tmp_path):
    tune = {"players.limits.PLAYERS_PER_DEVICE": 2, "players.limits.DEVICES_PER_PLAYER": 2}
    with Server(tmp_path, tune=tune) as server:
        tablet = Device(server)
        tablet.host({"red": "Ann", "blue": "Bo"})
        form = {"rules": SHORT, "seats": {"red": "here", "blue": "tips"}, "names": {"red": "Cy"}}
        assert "can hold 2 players" in refusal(tablet.request("POST", "tables", **form), 409)
        assert sql(server.database, "SELECT COUNT(*) FROM tables") == [(1,)]
        old = ok(http.post(f"{server.url}/api/tables", json=form))
        tablet.ask("POST", "players/tables", id=old["id"], token=old["token"])
        assert len(tablet.tables) == 2
        tablet.linked("Ann")
        assert "on 2 devices" in refusal(tablet.request("POST", f"players/{tablet.ids['Ann']}/links"), 409)


def test_a_face_that_is_chosen_at_a_table_is_the_players_but_an_old_seats_is_not(server):
    device = Device(server)
    ann = device.ask("POST", "players", name="Ann", face="panda")
    old = host(server, {"red": "here", "yellow": "greedy"}, names={"red": "Ann"}, faces={"red": "owl"})
    device.ask("POST", "players/tables", id=old.table, token=old.token)
    assert device.ask("GET", "players")["players"] == [ann | {"colour": "red"}]
    ok(device.request("PATCH", f"tables/{old.table}/seats/red", name="Ann", face="lion"))
    assert device.ask("GET", "players")["players"][0]["face"] == "lion"


def test_the_cookie_gives_a_secret_back_but_never_takes_one_that_has_players(server):
    def keep(device, cookie, fresh=False):
        body = {"secret": device.token.partition(".")[2], "fresh": fresh}
        headers = {"Cookie": f"sorry-device-1={cookie.token.partition('.')[2]}"}
        answer = http.post(f"{server.url}/api/kept/device", json=body, headers=headers)
        assert f"={ok(answer)['secret']};" in answer.headers["set-cookie"]
        return f"device.{ok(answer)['secret']}"

    ann, bo, new, unused = (Device(server) for _ in range(4))
    for device in (ann, bo):
        device.ask("POST", "players")
    assert keep(new, ann) == keep(ann, bo, fresh=True) == keep(ann, unused) == ann.token
    assert (keep(new, unused), keep(new, unused, fresh=True)) == (new.token, unused.token)


def test_a_seat_that_works_is_never_lost_to_forgetting_a_namesake_or_a_merger(server):
    tablet = Device(server)
    table = tablet.host({"red": "Ann", "blue": "open", "green": "Cy"})
    ok(tablet.join(table, "Bo").request("DELETE", "/seats/blue"))
    bob = tablet.join(table, "Bob")
    tablet.ask("DELETE", f"players/tables/{table.table}")
    ok(table.request("PATCH", "/seats/green", {"name": "Bob"}))
    assert bob.view["you"]["colours"] == ["blue"]
    ids = tablet.ids
    assert "same table" in refusal(
        tablet.request("POST", f"players/{ids['Ann']}/merge", other=ids["Bob"]), 409
    )
    tablet.ask("POST", f"players/{ids['Bo']}/merge", other=ids["Bob"])
    assert tablet.linked("Bo").at(table.table).view["you"]["colours"] == ["blue"]


def test_a_removed_host_leaves_a_match_that_the_guest_can_carry_on(server):
    far, near = Device(server), Device(server)
    ann = far.host({"red": "Ann", "blue": "open"}, pace="whenever", match={"wins": 2}, rules="classic")
    bo = near.join(ann, "Bo")
    ok(bo.post("/give-up", game=1))
    far.ask("DELETE", f"players/{far.ids['Ann']}")
    near.ask("PATCH", f"players/{near.ids['Bo']}", name="Bob")
    view = bo.view
    assert (view["you"]["host"], [seat["name"] for seat in view["seats"]]) == (True, ["", "Bob"])


def test_a_seats_new_name_decides_whose_it_is(server):
    tablet, far = Device(server), Device(server)
    shared = tablet.host({"red": "Ann", "blue": "open"})
    phone = tablet.linked("Ann")
    ok(shared.request("PATCH", "/seats/red", {"name": "Bo"}))
    refusal(phone.at(shared.table).get(), 401)
    solo = tablet.host({"red": "", "blue": "greedy"})
    ok(solo.request("PATCH", "/seats/red", {"name": "Ann"}))
    ok(solo.post("/give-up", game=1))
    assert tablet.standings("Ann")["Ann"]["games"] == 1
    ok(shared.request("PATCH", "/seats/blue", {"name": "Gran"}))
    far.join(shared, "")
    assert [*far.ids] == ["Gran"]


def test_a_host_with_no_seat_can_take_one(server):
    device = Device(server)
    device.ask("POST", "players", name="Ann")
    you = device.join(device.host({"red": "open", "blue": "open"}), "Ann").view["you"]
    assert (you["colours"], you["host"]) == (["red"], True)


def test_requests_that_cross_make_one_player(servers):
    device = Device(servers)
    with ThreadPoolExecutor(4) as threads:
        made = {
            each["id"] for each in threads.map(lambda _: device.ask("POST", "players", name="Ann"), range(4))
        }
    assert len(made) == len(device.ask("GET", "players")["players"]) == 1
