"""The games that count in a player's Your play."""

import json

from sorry.players import limits
from tests.players.devices import Device
from tests.serving import ROOT

PART = json.loads((ROOT / "tests/samples/coach-store-1.json").read_bytes())[0]


def part(game, source=None, when=0):
    return PART | {"id": f"{game} red", "source": source or f"table/{game}", "when": when}


def counted(device, player):
    parts = device.ask("GET", f"players/{player}/play")["parts"]
    return [each["id"] for each in parts if not each["hidden"] and each["performance"]]


def test_a_game_counts_once_follows_its_player_and_stays_forgotten(any_server):
    phone = Device(any_server)
    ann, annie = (phone.ask("POST", "players", name=name)["id"] for name in ("Ann", "Annie"))
    for _ in range(2):
        phone.ask("POST", f"players/{ann}/play", parts=[part("a"), part("a", "record/1")])
    phone.ask("POST", f"players/{annie}/play", parts=[part("a"), part("b", when=1), part("c", when=2)])
    phone.ask("POST", f"players/{ann}/merge", other=annie)
    phone.ask("DELETE", f"players/{ann}/play?part=c red")
    assert counted(phone.linked("Ann"), ann) == ["a red", "b red"]
    assert Device(any_server).request("GET", f"players/{ann}/play").status_code == 404

    phone.ask("DELETE", f"players/{ann}/play")
    phone.ask("POST", f"players/{ann}/play", parts=[part("a"), part("d")])
    assert counted(phone, ann) == ["d red"]


def test_a_damaged_part_is_refused_and_the_oldest_make_room(server):
    phone = Device(server)
    path = f"players/{phone.ask('POST', 'players')['id']}/play"
    for damage in ({"performance": None}, {"performance": PART["performance"] | {"loss": -1}}, {"id": "x"}):
        assert phone.request("POST", path, parts=[part("a") | damage]).status_code == 422
    bulk = {"choices": [{"position": "x" * (limits.PLAY_BYTES // 9), "seen": ""}]}
    for number in range(10):
        phone.ask("POST", path, parts=[part(number, when=number) | bulk])
    assert [each["when"] for each in phone.ask("GET", f"{path}?brief=true")["parts"]] == [*range(2, 10)]
