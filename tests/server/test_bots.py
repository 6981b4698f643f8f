import psutil
import pytest

from sorry.bots.registry import CATALOGUE
from tests.server.players import host, http, ok
from tests.serving import Server, wait_until

BOTS = """
import os, pathlib, time

def last(view):
    return view.moves[-1]

def raises(view):
    raise KeyError(f"holding {view.hand}")

def cheats(view):
    return "12 start-home"

def dies(view):
    os._exit(1)

def ponders(view):
    pathlib.Path(__file__).with_name("thinking").touch()
    while not pathlib.Path(__file__).with_name("enough").exists():
        sum(range(10_000))
    return view.moves[0]

def hangs(view):
    time.sleep(3600)
"""
BOTS_TO_CHOOSE = "rules=points red=start,start,5,20 yellow=start,start,34,40 turn=yellow hand=3,3,5,8,12"


def own_bots(folder, *names):
    (folder / "my bots.py").write_text(BOTS, encoding="utf-8")
    return [word for name in names for word in ("--bot", f"{name.title()}={folder / 'my bots.py'}:{name}")]


def against(server, bot):
    return host(server, {"red": "here", "yellow": bot}, position=BOTS_TO_CHOOSE)


def my_turn(player):
    return wait_until(lambda: (view := player.view)["moves"] and view, "the bot to move")


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    flags = own_bots(folder, "last", "raises", "cheats", "dies", "ponders")
    with Server(folder, *flags, seed=0, tune={"server.workers.runner.BOT_MOVE_SECONDS": 300}) as server:
        yield server


@pytest.mark.parametrize("name", [entry.name for entry in CATALOGUE])
def test_every_built_in_bot_is_offered_and_plays(server, name):
    offered = ok(http.get(f"{server.url}/api/bots"))
    assert {name, offered["default"]} <= {bot["name"] for bot in offered["bots"]}
    view = my_turn(against(server, name))
    assert (view["events"][0]["colour"], view["notice"]) == ("yellow", None)


def test_a_users_bot_is_offered_and_its_choice_is_played(workshop):
    assert "last" in [bot["name"] for bot in ok(http.get(f"{workshop.url}/api/bots"))["bots"]]
    choices = host(workshop, {"red": "here", "yellow": "here"}, position=BOTS_TO_CHOOSE).view["moves"]
    view = my_turn(against(workshop, "last"))
    assert (view["events"][0]["move"], view["notice"]) == (choices[-1]["move"], None)


@pytest.mark.parametrize(
    ("name", "what"), [("raises", "raised KeyError"), ("cheats", "not legal"), ("dies", "crashed")]
)
def test_when_it_fails_the_table_says_so_and_goes_on(workshop, name, what):
    player = against(workshop, name)
    view = my_turn(player)
    assert what in view["notice"]["text"]
    assert "holding" not in player.get().text
    assert f"The bot {name}" in workshop.log
    assert BOTS_TO_CHOOSE.partition(" ")[2] in workshop.log
    while sum(event["colour"] == "yellow" for event in view["events"]) < 2:
        player.play()
        view = my_turn(player)


def test_a_slow_bot_holds_up_no_table_not_even_its_own(workshop):
    folder = workshop.data.parent
    slow = against(workshop, "ponders")
    try:
        wait_until((folder / "thinking").exists)
        assert host(workshop, rules="pawns:1,start:any").finish()["status"] == "over"
        my_turn(against(workshop, "last"))
        assert slow.view["event_count"] == 0
        ok(slow.request("PUT", "/seats/yellow", {"player": "here"}))
    finally:
        (folder / "enough").touch()
    # The next table's move comes after the late answer, which must have been thrown away.
    my_turn(against(workshop, "ponders"))
    assert slow.view["event_count"] == 0


def test_a_bot_that_hangs_is_stopped_and_one_that_is_gone_is_stood_in_for(tmp_path):
    with Server(
        tmp_path, *own_bots(tmp_path, "hangs"), tune={"server.workers.runner.BOT_MOVE_SECONDS": 0.2}
    ) as server:
        player = against(server, "hangs")
        assert "took more than" in my_turn(player)["notice"]["text"]
        player.play(wait=False)
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        wait_until(lambda: not any(map(is_alive, workers)), "the workers to end with the server")
    with Server(tmp_path, port=server.port):
        my_turn(player)
        player.play()
        assert "not on this server" in my_turn(player)["notice"]["text"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
