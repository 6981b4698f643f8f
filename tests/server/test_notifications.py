"""Web Push, from a move to the words that a browser decrypts. Nothing is sent but to the stand-in."""

import json
import time
from email.utils import formatdate

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from sorry.server.push.services import service_of
from tests.cli.running import sorry
from tests.players.devices import Device
from tests.server.players import next_message, ok, refusal, view_where
from tests.server.push_service import HANG, PushService, decrypt, unpacked
from tests.serving import Server, Servers, sql, wait_until

A_CHOICE = "rules=classic red=10,20,start,start yellow=40,50,start,start turn=red card=5"
ONE_TO_WIN = "rules=classic red=s5,home,home,home yellow=40,50,start,start turn=red card=1"
QUICK = {"server.push.sender.FIRST_RETRY_SECONDS": 0.1, "server.push.sender.SECOND_LOOK_SECONDS": 1}


@pytest.fixture(scope="module")
def service():
    with PushService() as service, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "*")
        yield service


@pytest.fixture(scope="module")
def _server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("push"), tune=service.tune | QUICK) as server:
        yield server
    assert "Traceback" not in server.log
    assert "lost a notification" not in server.log
    assert not any(path in server.log for path in service.inboxes)


@pytest.fixture
def server(_server):
    _server.reseed(0)
    return _server


def subscribe(device, inbox, **more):
    device.ask("PUT", "notifications", **inbox.subscription, **more)
    return inbox


def game(server, inbox, position=A_CHOICE, *, name="Ann", bo=None, **form):
    """Ann is to move, and Bo has subscribed."""
    bo = bo or Device(server)
    red = Device(server).host({"red": name, "yellow": "open"}, rules=None, position=position, **form)
    yellow = bo.join(red, "Bo")
    subscribe(bo, inbox)
    if red.view["status"] == "lobby":
        ok(red.post("/start"))
    return red, yellow, bo


def settled(server, player):
    wait_until(lambda: not sql(server.database, "SELECT 1 FROM outbox WHERE table_id = ?", player.table))


def test_the_stand_in_reads_the_example_in_rfc_8291():
    secret = int.from_bytes(unpacked("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = unpacked(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    words = decrypt(body, ec.derive_private_key(secret, ec.SECP256R1()), unpacked("BTBZMqHH6r4Tts7J_aSIgg"))
    assert words == b"When I grow up, I want to be a watermelon"


def test_each_device_of_the_player_is_told_once_in_its_language(server, service):
    phone, tablet = service.inbox(), service.inbox()
    red, _, bo = game(server, phone, name="<B>Zoë { $X }", pace="whenever")
    subscribe(bo.linked("Bo"), tablet, language="de-AT")
    red.play()
    push, about = phone.push(), {"table": red.table, "waiting": 1}
    assert (
        push.words
        == {"title": "Bo, it’s your turn", "body": "<B>Zoë { $X } has moved.", "language": "en-GB"} | about
    )
    assert tablet.push().words["title"] == "Bo, du bist dran"
    assert (push.key, push.claims["aud"]) == (bo.ask("GET", "notifications")["key"], service.origin)
    assert 0 < push.claims["exp"] - time.time() < 86_400
    assert (round(int(push.headers["TTL"]) / 86_400), push.headers["Urgency"]) == (7, "normal")
    assert len(push.headers["Topic"]) == 32
    assert red.table not in str(push.headers)
    settled(server, red)
    assert len(phone.pushes) == len(tablet.pushes) == 1


def test_a_clock_makes_it_urgent_and_brief_and_the_badge_counts_every_game(server, service):
    first, _, bo = game(server, inbox := service.inbox(), pace="whenever")
    first.play()
    inbox.push()
    bo.host({"red": "Bo", "yellow": "greedy"}, rules=None, position=A_CHOICE)
    game(server, inbox, bo=bo, pace="whenever", clock=600)[0].play()
    push = inbox.push(2)
    assert (push.headers["Urgency"], push.words["waiting"]) == ("high", 2)
    assert 500 < int(push.headers["TTL"]) <= 600
    assert push.headers["Topic"] != inbox.push().headers["Topic"]


def test_a_request_is_told_too(server, service):
    red, _, _ = game(server, inbox := service.inbox())
    ok(red.post("/stop", version=red.view["version"]))
    words = inbox.push().words
    assert (words["title"], words["body"]) == (
        "Bo, your answer is needed",
        "Ann would like to stop the game.",
    )


def test_a_browser_with_two_of_the_players_hears_once_who_won(server, service):
    tablet, position = Device(server), f"{ONE_TO_WIN} blue=start,start,start,start"
    red = Device(server).host({"red": "Ann", "blue": "open", "yellow": "open"}, rules=None, position=position)
    tablet.ask("POST", "players", name="Somebody else")
    inbox = subscribe(tablet, service.inbox())  # Before Bo and Cy are on it.
    for name in ("Bo", "Cy"):
        tablet.join(red, name)
    ok(red.post("/start"))
    red.play()
    settled(server, red)
    assert [push.words["title"] for push in inbox.pushes] == ["Ann wins!"]


def test_somebody_who_is_looking_is_told_only_if_they_soon_stop(server, service):
    red, yellow, _ = game(server, inbox := service.inbox(), pace="whenever")
    with yellow.socket() as socket:
        view_where(socket)
        red.play()
        view_where(socket, lambda view: view["moves"])
        settled(server, red)
    assert not inbox.pushes

    red, yellow, _ = game(server, inbox, pace="whenever")
    with yellow.socket() as socket:
        view_where(socket)
        red.play()
        wait_until(
            lambda: sql(server.database, "SELECT 1 FROM outbox WHERE table_id = ? AND tries", red.table)
        )
        socket.send(json.dumps({"type": "ping", "looking": False}))
        next_message(socket, "pong")
        assert inbox.push().words["table"] == red.table


def test_nobody_is_told_after_unsubscribing_or_on_a_device_that_was_removed(server, service):
    red, _, bo = game(server, kept := service.inbox())
    lost, quiet = bo.linked("Bo", "Android"), bo.linked("Bo")
    lost.ask("POST", "players", name="The finder")
    others = [subscribe(each, service.inbox()) for each in (lost, quiet)]
    quiet.ask("DELETE", "notifications")
    path = f"players/{bo.ids['Bo']}/devices"
    bo.ask("DELETE", f"{path}/{bo.ask('GET', path)['devices'][1]['id']}")
    red.play()
    settled(server, red)
    assert [len(each.pushes) for each in (kept, *others)] == [1, 0, 0]


@pytest.mark.parametrize("status", [404, 410, 400, 403, 413, 307])
def test_a_refusal_is_final_and_no_redirect_is_followed(server, service, status):
    elsewhere = service.inbox()
    red, _, bo = game(server, inbox := service.inbox((status, {"Location": elsewhere.endpoint})))
    red.play()
    settled(server, red)
    assert (len(inbox.pushes), elsewhere.pushes) == (1, [])
    assert bo.ask("GET", "notifications")["subscribed"] == (status not in (404, 410))


@pytest.mark.parametrize("as_date", [False, True])
def test_only_the_device_that_failed_is_tried_again_and_not_too_soon(server, service, as_date):
    red, _, bo = game(server, well := service.inbox())
    until = int(time.time()) + 2
    wait = {"Retry-After": formatdate(until, usegmt=True) if as_date else "1"}
    ill = subscribe(bo.linked("Bo"), service.inbox((429, wait), (500, {}), (503, {})))
    red.play()
    settled(server, red)
    first, second, third, fourth = (push.time for push in ill.pushes)
    assert second >= (until if as_date else first + 1)
    assert (third - second >= 0.2, fourth - third >= 0.4, len(well.pushes)) == (True, True, 1)


def test_it_is_given_up_once_the_turn_is_over_or_a_week_has_passed(server, service):
    age = "UPDATE outbox SET time = time - 7 * 86400 WHERE table_id = ? RETURNING 1"
    for is_played in (True, False):
        red, yellow, _ = game(server, inbox := service.inbox(*[(500, {})] * 50))
        red.play()
        inbox.push()
        if is_played:
            while (view := yellow.view)["moves"]:
                yellow.play(view=view)
        else:
            wait_until(lambda red=red: not sql(server.database, age, red.table))
        settled(server, red)
        assert inbox.answers


def test_a_service_that_hangs_delays_nothing_and_is_tried_again(tmp_path, service):
    tune = service.tune | QUICK
    with Server(tmp_path, seed=0, tune=tune | {"server.push.courier.PATIENCE_SECONDS": 2}) as server:
        slow, quick = service.inbox(HANG), service.inbox()
        (first, *_), (second, *_) = game(server, slow), game(server, quick)
        first.play()
        slow.push()
        second.play()
        assert quick.push().time < slow.push(2).time
        assert "TimeoutError" in server.log


def test_a_kill_between_a_move_and_its_notification_loses_neither(tmp_path, service):
    asleep = Server(tmp_path, seed=0, tune=service.tune | {"server.push.sender.LOOK_SECONDS": 3600})
    with asleep:
        red, _, bo = game(asleep, inbox := service.inbox(HANG))
        key, view = bo.ask("GET", "notifications")["key"], red.play()
        asleep.kill()
    assert not inbox.pushes
    with Server(tmp_path, tune=service.tune | {"server.push.sender.LEASE_SECONDS": 1}) as red.server:
        inbox.push()
        red.server.kill()  # And again, before the service has answered.
        red.server.start()
        assert (inbox.push(2).key, red.view["position"]) == (key, view["position"])


def test_of_two_processes_one_sends_and_the_other_takes_over_if_it_dies(tmp_path, service, postgres):
    database, backup = postgres.new_database(), tmp_path / "games.backup"
    with Servers(tmp_path, database, seed=0, tune=service.tune | QUICK) as servers:
        inboxes = [service.inbox() for _ in range(4)]
        games = [game(servers, inbox) for inbox in inboxes]
        for red, *_ in games:
            red.play()
        [key] = {inbox.push().key for inbox in inboxes}
        bo = games[0][2]
        assert {bo.ask("GET", "notifications")["key"] for _ in servers.each} == {key}

        red, yellow, _ = game(servers, watched := service.inbox(), pace="whenever")
        with yellow.socket() as socket:
            view_where(socket)
            red.play()
            view_where(socket, lambda view: view["moves"])
            wait_until(lambda: not postgres.sql(database, "SELECT 1 FROM outbox"))
        assert [len(each.pushes) for each in (watched, *inboxes)] == [0] + [1] * 4

    tune = service.tune | {"server.push.sender.LEASE_SECONDS": 2}
    with Server(tmp_path / "first", postgres=database, seed=0, tune=tune) as first:
        game(first, inbox := service.inbox(HANG))[0].play()
        inbox.push()
        first.kill()
    assert sorry("backup", backup, "--database", database).status == 0
    with Server(tmp_path / "second", postgres=database, tune=tune):
        assert inbox.push(2).key == key

    # The backup has the key, the subscription and what was owed.
    database = postgres.new_database()
    assert sorry("restore", backup, "--database", database).status == 0
    with Server(tmp_path / "restored", postgres=database, tune=tune):
        assert inbox.push(3).key == key


def test_an_address_must_be_at_a_known_service_and_over_https():
    """These are only matched, and never given to a server."""
    for origin in [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com",
        "https://wns2-par02p.notify.windows.com",
    ]:
        assert service_of(f"{origin}/w/?token=a:b%2B-_") == origin
    for address in [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com\\@example.org/a",
        "https://example.org/web.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
    ]:
        assert service_of(address) is None, address


def test_a_subscription_that_could_not_be_used_is_refused(server, service):
    device, good = Device(server), service.inbox().subscription

    def refused(status, **changes):
        return refusal(device.request("PUT", "notifications", **good | changes), status)

    refused(404)
    device.ask("POST", "players", name="Bo")
    with PushService() as unknown:
        assert "does not know" in refused(422, endpoint=unknown.inbox().endpoint)
    assert "endpoint" in refused(422, endpoint=good["endpoint"] + "a" * 2000)
    assert "P-256" in refused(422, keys=good["keys"] | {"p256dh": "B" * 87})
    assert not device.ask("GET", "notifications")["subscribed"]


def test_an_address_is_checked_again_before_it_is_used(server, service):
    """A backup may come from anywhere."""
    red, _, bo = game(server, inbox := service.inbox())
    with PushService() as unknown:
        planted = unknown.inbox()
        change = "UPDATE player_entries SET value = ? WHERE value LIKE ?"
        sql(server.database, change, json.dumps(planted.subscription), f"%{inbox.endpoint}%")
        red.play()
        settled(server, red)
    assert (planted.pushes, bo.ask("GET", "notifications")["subscribed"]) == ([], False)
