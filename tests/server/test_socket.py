import json
import socket as sockets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.server.players import Player, host, next_message, ok, pair, refusal, view_where
from tests.serving import wait_until


def test_everyone_is_pushed_their_own_view_and_each_event_once(server):
    red, yellow = pair(server)
    with yellow.socket() as seat, red.spectator.socket() as gallery:
        view_where(seat, lambda view: view["spectators"] == 1)
        view_where(gallery)
        numbers = []
        for _ in range(8):
            mover = red if red.view["moves"] else yellow
            version = mover.play()["version"]
            pushed, watched = view_where(seat), view_where(gallery)
            assert pushed["version"] == watched["version"] == version
            assert (pushed["moves"], watched["moves"]) == (yellow.view["moves"], [])
            numbers += [event["n"] for event in pushed["events"]]
    assert numbers == list(range(1, 9))


def test_reactions_are_preset_passed_on_and_not_stored(server):
    red, yellow = pair(server)
    with red.socket() as socket:
        version = view_where(socket)["version"]
        ok(yellow.post("/reactions", reaction="well-played"))
        reaction = next_message(socket, "reaction")
    assert (reaction["colour"], reaction["text"]) == ("yellow", "Well played")
    assert "no reaction" in refusal(yellow.post("/reactions", reaction="you smell"), 422)
    assert red.view["version"] == version
    wait_until(lambda: yellow.post("/reactions", reaction="sorry").status_code == 429)


def test_a_ping_is_answered(server):
    with host(server).socket() as socket:
        socket.send('{"type": "ping"}')
        assert next_message(socket, "pong")


@pytest.mark.parametrize(
    ("message", "code"), [("{", 4400), (b"\xff", 4400), ('{"type": "move"}', 4400), ("x" * 5000, 1009)]
)
def test_a_message_that_makes_no_sense_closes_the_socket(server, message, code):
    with host(server).socket() as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosed):
            next_message(socket, "nothing")
    assert socket.close_code == code


def test_a_wrong_table_or_token_is_told_so(server):
    for player, status in (
        (Player(server, "nowhere"), 404),
        (Player(server, host(server).table, "guess"), 401),
    ):
        with player.socket() as socket:
            assert next_message(socket, "error")["status"] == status


def test_a_long_poll_is_answered_by_the_next_move(server):
    red, yellow = pair(server)
    version = red.view["version"]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(red.spectator.get, f"?after={version}")
        wait_until(lambda: yellow.view["spectators"] == 1)
        assert not poll.done()
        red.play("draw")
        assert ok(poll.result())["version"] == version + 1


def test_a_client_that_stops_reading_delays_nobody(server):
    # With this hand a view is large, so that the stalled connection's buffers are soon full.
    crowded = (
        "rules=fire-ice,teams,points,pawns:4 turn=red hand=1,2,7,10,11 "
        "red=5,6,20,21 blue=22,23,25,26 yellow=35,36,50,51 green=52,53,55,56"
    )
    player = host(server, dict.fromkeys(["red", "blue", "yellow", "green"], "here"), position=crowded)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{player.table}/socket"))
    with sockets.socket() as stalled, player.spectator.socket() as attentive:
        stalled.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        protocol.send_request(protocol.connect())
        stalled.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(stalled.recv(1024))
        protocol.send_text(json.dumps({"type": "hello", "token": player.token}).encode())
        stalled.sendall(b"".join(protocol.data_to_send()))

        sent = 0
        while sent < 8_000_000:
            answer = player.request("PATCH", "/seats/red", {"name": str(sent)})
            sent += len(answer.content)
            while view_where(attentive)["version"] < answer.json()["version"]:
                pass
        assert player.play()["event_count"] == 1
