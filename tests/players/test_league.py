"""Results, standings, records and ratings."""

import random
import shutil
import subprocess
import sys

import pytest

from sorry import Game
from sorry.players.league import league
from sorry.players.ratings import MARKS, ratings
from sorry.players.results import Result, credits_for, entries_for
from tests.players.devices import SHORT, Device, play_out
from tests.server.players import NEARLY_WON, ok, refusal
from tests.serving import Server, sql


def test_a_result_counts_once_for_each_player_and_outlives_its_table(any_server):
    tablet, phone = Device(any_server), Device(any_server)
    ann = tablet.host({"red": "Ann", "blue": "open", "green": "gentle"}, coach=True)
    bo = phone.join(ann, "Bo")
    ok(ann.post("/start"))
    [winner] = play_out(ann, bo)["board"]["winners"]
    game = Game.from_record(ann.get("/record").text)
    ok(ann.request("DELETE"))
    standings = tablet.standings("Ann")
    assert standings == phone.standings("Bo")
    colours = {"Ann": "red", "Bo": "blue", "Gentle": "green"}
    assert {name: (row["games"], row["wins"]) for name, row in standings.items()} == {
        name: (1, colour == winner) for name, colour in colours.items()
    }
    assert (standings["Gentle"]["rating"], standings["Gentle"]["margin"]) == (MARKS["gentle"], 0)
    [played] = phone.league("Bo")["latest"]
    assert (played["rules"], played["hints"], played["take_backs"]) == (str(game.rules), False, False)


def test_a_game_that_cannot_be_stored_whole_is_not_stored_at_all(server):
    device = Device(server)
    table = device.host({"red": "Ann", "blue": "greedy"})
    sql(
        server.database,
        "CREATE TRIGGER full BEFORE INSERT ON player_entries BEGIN SELECT RAISE(ABORT, 'full'); END",
    )
    try:
        assert not table.post("/give-up", game=1).is_success
    finally:
        sql(server.database, "DROP TRIGGER full")
    assert table.view["status"] == "playing"
    ok(table.post("/give-up", game=1))
    assert device.standings("Ann")["Medium"]["wins"] == 1


def test_only_a_game_from_the_deal_to_a_win_counts_and_help_is_marked(server):
    device = Device(server)
    play_out(device.host({"red": "Ann", "yellow": "greedy"}, position=NEARLY_WON, rules="classic"))
    stopped = device.host({"red": "Ann", "blue": "greedy"})
    ok(stopped.post("/stop", version=stopped.view["version"]))
    assert device.standings("Ann") == {}
    table = device.host({"red": "Ann", "blue": "greedy"}, rules="points", first="red")
    while len(table.view["moves"]) < 2:
        table.play()
    ok(table.get("/hint"))
    ok(table.post("/takeback", version=table.play()["version"]))
    ok(table.post("/give-up", game=1))
    [played] = device.league("Ann")["latest"]
    assert (played["hints"], played["take_backs"]) == (True, True)
    assert device.standings("Ann")["Medium"]["helped"] == 1


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_backup_has_the_league_and_a_game_that_ends_again_counts_once(tmp_path, request, kind):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
    server = Server(tmp_path, postgres=url)

    def run(*words):
        subprocess.run(
            [sys.executable, "-m", "sorry", *words, str(tmp_path / "b"), *server.where], check=True
        )

    with server:
        device = Device(server)
        table = device.host({"red": "Ann", "blue": "greedy"})
        ok(table.post("/give-up", game=1))
        ok(table.post("/rematch", game=1))
        run("backup")
        ok(table.post("/give-up", game=2))
    shutil.rmtree(server.data, ignore_errors=True)
    run("restore")
    with server:
        assert device.standings("Ann")["Ann"]["games"] == 1
        ok(table.post("/give-up", game=2))
        assert device.standings("Ann")["Ann"]["games"] == 2


def test_a_game_on_a_cardboard_board_counts_once_however_often_it_is_sent(server):
    device, game, entries = Device(server), Game(SHORT, ["red", "blue"], seed=3, first="red"), []
    while not game.over:
        is_forced, move = not game.position.has_choice, game.play(game.position.moves[0])
        entries += [f"card {game.position.card}"] if move.kind == "draw" else [] if is_forced else [str(move)]
    ids = {
        colour: device.ask("POST", "players", name=name)["id"]
        for colour, name in [("red", "A"), ("blue", "B")]
    }
    following = {"rules": SHORT, "names": {"red": "A", "blue": "B"}, "first": "red", "owner": "red"}

    def send(entries, players):
        return device.request(
            "POST", "players/results", game="one", following=following | {"entries": entries}, players=players
        )

    assert "Nobody has won" in refusal(send(entries[:2], ids), 422)
    ok(send(entries, ids))
    ok(send(entries, ids))
    assert [row["games"] for row in device.standings("A").values()] == [1, 1]
    assert device.league("A")["latest"][0]["cardboard"]
    ok(send(entries, {}))
    assert device.standings("A") == {}


def results(*games):
    """Each game is its players, the winner first, and anything else about it."""
    found = []
    for time, (players, facts) in enumerate(games):
        seats = dict(zip(["red", "blue", "yellow", "green"], players.split(), strict=False))
        usual = {"rules": "classic", "sides": [(each,) for each in seats], "winners": ("red",), "bumps": {}}
        usual |= {"turns": {}, "comeback": None, "hints": False, "take_backs": False}
        bots = {colour: name for colour, name in seats.items() if name in MARKS}
        people = {colour: name for colour, name in seats.items() if name.istitle()}
        credits = credits_for(Result(time=time, bots=bots, **usual | facts), str(time), people)
        found += entries_for(credits)
    return found


def test_standings_streaks_and_records():
    teams = {"sides": [("red", "yellow"), ("blue", "green")], "winners": ("red", "yellow")}
    found = league(
        "Ann",
        results(
            ("Ann Bo", {"turns": {"red": 60}, "comeback": 40, "bumps": {"red": 2, "blue": 7}}),
            ("Ann Bo greedy", {"turns": {"red": 9}, "rules": "pawns:1", "bumps": {"red": 7, "yellow": 9}}),
            ("greedy Ann Bo", {"turns": {"red": 30}, "comeback": 99}),
            (
                "Ann greedy Bo guest",
                teams | {"turns": {"red": 50, "yellow": 49}, "match_winners": ("red", "yellow")},
            ),
            ("Bo tips", {"comeback": 41, "hints": True}),
            ("Bo outsider", {"comeback": 200}),
        ),
    )
    rows = {row.id: row for row in found.standings}
    ann, bo = rows["Ann"], rows["Bo"]
    assert (ann.games, ann.wins, ann.streak, ann.best_streak, ann.matches) == (4, 3, 1, 2, 1)
    assert (bo.games, bo.wins, bo.streak, bo.helped) == (5, 2, 2, 1)
    assert dict(ann.against["Bo"]) == {"games": 3, "wins": 2, "losses": 0}
    assert dict(ann.against["greedy"]) == {"games": 3, "wins": 2, "losses": 1}
    assert {each.feat: (each.value, each.holders, each.helped) for each in found.records} == {
        "bumps": (7, ["Bo"], False),
        "fastest": (50, ["Ann", "Bo"], False),
        "comeback": (41, ["Bo"], True),
    }
    assert [game.time for game in found.latest] == [3, 2, 1, 0]


@pytest.mark.parametrize("rivals", [["greedy"], ["random", "greedy", "expert"]])
def test_a_rating_finds_a_known_strength_and_its_margin_is_honest(rivals):
    rng, strengths, errors = random.Random(1), MARKS | {"me": 1100}, []
    seats = ["me", *rivals]
    for _ in range(60):
        winners = rng.choices(seats, [10 ** (strengths[each] / 400) for each in seats], k=40)
        mean, deviation = ratings(([won], [[each] for each in seats if each != won]) for won in winners)["me"]
        errors.append((mean - 1100, deviation))
    assert abs(sum(error for error, _ in errors) / 60) < 25
    assert sum(abs(error) < 2 * deviation for error, deviation in errors) >= 53
    assert max(deviation for _, deviation in errors) < 85
