import json
import os
import random
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx
import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sorry import SorryError
from sorry.game.formats.record_reader import verify_record
from sorry.game.game import game_from
from sorry.server.storage import database, schema
from tests.players.devices import Device
from tests.postgres import Postgres
from tests.server.players import NEARLY_WON, Player, create, host, http, ok, pair, refusal, view_where
from tests.server.push_service import PushService
from tests.serving import Server, sql, wait_until

SAMPLES = Path(__file__).with_name("samples")
CRASHES = int(os.environ.get("SORRY_CRASHES", "3"))


def health(server):
    return http.get(f"{server.url}/api/health")


def test_no_acknowledged_move_is_lost_when_the_server_is_killed(tmp_path):
    """Set SORRY_CRASHES=50 for the long run."""
    rng, playing = random.Random(1), threading.Event()
    seatings = [{"red": "here", "yellow": other} for other in ("here", "greedy")] * 3

    def play_until_killed(player):
        acknowledged = {}
        try:
            view = player.view
            while view["status"] == "playing":
                view = player.play(view=view, wait=False) if view["moves"] else player.view
                acknowledged |= {event["n"]: event for event in view["events"]}
                playing.set()
        except httpx.TransportError:
            pass
        return acknowledged

    checked = 0
    with Server(tmp_path, seed=1) as server, ThreadPoolExecutor(len(seatings)) as pool:
        players = [
            host(server, seats, rules=rng.choice(["classic", "fire-ice,points"])) for seats in seatings
        ]
        for _ in range(CRASHES):
            playing.clear()
            games = pool.map(play_until_killed, players)
            assert playing.wait(60)
            time.sleep(rng.uniform(0, 0.4))
            server.kill()
            acknowledged = list(games)
            server.start()
            for player, events in zip(players, acknowledged, strict=True):
                stored = {event["n"]: event for event in ok(player.get("/events"))["events"]}
                assert {n: stored.get(n) for n in events} == events
                checked += len(events)
                if (view := player.view)["status"] == "over":
                    ok(player.post("/rematch", game=view["game"]))
        assert sql(server.database, "PRAGMA integrity_check") == [("ok",)]
    print(f"{CRASHES} kills, {checked} acknowledged moves checked")
    assert checked >= CRASHES


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on another process's files")
def test_a_full_disk_acknowledges_nothing_and_play_goes_on_once_there_is_room(server):
    red, yellow = pair(server)
    before, process = red.view, psutil.Process(server.process.pid)
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    server.reseed(None)  # Counting the deals would need room too.
    with yellow.socket() as socket:
        view_where(socket)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))
        try:
            assert "full or read-only" in refusal(
                red.post("/moves", move="draw", version=before["version"]), 503
            )
            assert "not saved" in refusal(create(server, seats={"red": "here", "blue": "here"}), 503)
            refusal(health(server), 503)
            assert red.view == before
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, room)
        ok(health(server))
        after = red.play("draw")
        assert view_where(socket)["version"] == after["version"] == before["version"] + 1
    assert sql(server.database, "SELECT max(version) FROM actions WHERE table_id = ?", red.table) == [
        (after["version"],)
    ]


def test_when_the_log_is_ahead_of_memory_the_log_wins(server):
    player = host(server, {"red": "here", "yellow": "here"})
    sql(
        server.database,
        "INSERT INTO actions VALUES (?, 2, 0, ?)",
        player.table,
        '{"type":"moved","move":"draw"}',
    )
    refusal(player.post("/moves", move="draw", version=1), 409)
    assert player.play()["event_count"] == 2


def test_rematches_with_and_without_points_survive_a_restart(server):
    players = [host(server, rules=f"pawns:1,start:any,{extra}") for extra in ("quick", "points")]
    for player in players:
        player.finish()
        ok(player.post("/rematch", game=1))
    before = [wait_until(lambda player=player: (view := player.view)["moves"] and view) for player in players]
    server.restart()
    assert [player.view for player in players] == before
    for player, view in zip(players, before, strict=True):
        assert (
            list(game_from(verify_record(player.get("/record?game=1").text)).winners)
            == view["results"][0]["winners"]
        )


def test_idle_tables_leave_memory_and_old_ones_the_disk(tmp_path):
    tune = {
        "table.tables.IDLE_SECONDS": 0.1,
        "table.tables.SWEEP_SECONDS": 0.05,
        "table.tables.GRACE_SECONDS": 0.2,
        "table.tables._TICK_SECONDS": 0.05,
    }
    with Server(tmp_path, "--keep-days", "30", tune=tune) as server:
        watched, idle, old, damaged = (host(server, position=NEARLY_WON) for _ in range(4))
        last = idle.finish()
        with watched.socket() as socket:
            view_where(socket)
            wait_until(lambda: ok(health(server))["tables"] == 1)
            asked = {"tables": [{"id": idle.table, "token": idle.token}]}
            [summary] = ok(http.post(f"{server.url}/api/summaries", json=asked))["tables"]
            assert (summary["results"], summary["you"]["host"]) == (last["results"], True)
            assert ok(health(server))["tables"] == 1

            sql(server.database, "UPDATE actions SET time = time - 31 * 86400 WHERE table_id = ?", old.table)
            sql(server.database, "UPDATE tables SET touched = touched - 31 * 86400")
            wait_until(
                lambda: not sql(server.database, "SELECT * FROM actions WHERE table_id = ?", old.table)
            )
            assert "expired" in refusal(old.get(), 404)
            assert idle.view["events"] == last["events"]

            sql(server.database, "UPDATE actions SET action = '{' WHERE table_id = ?", damaged.table)
            assert "damaged" in refusal(damaged.get(), 410)
            watched.play()
            assert view_where(socket, lambda view: view["event_count"])


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_no_table_expires_unless_the_host_asks(tmp_path, request, kind):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
    tune = {f"table.tables.{name}": 0.02 for name in ("IDLE_SECONDS", "SWEEP_SECONDS", "_TICK_SECONDS")}
    tune |= {"table.tables.GRACE_SECONDS": 0.02, "table.presence.AWAY_SECONDS": 0.02}
    with Server(tmp_path, tune=tune, postgres=url) as server:
        run = partial(Postgres.sql, url) if url else partial(sql, server.database)
        player = host(server, position=NEARLY_WON)
        player.finish()
        run("UPDATE actions SET time = 0")
        for _ in range(2):  # A sweep follows each table's leaving memory.
            wait_until(lambda: ok(health(server))["tables"] == 0)
            run("UPDATE tables SET touched = 0")
            host(server)
        assert player.view["status"] == "over"
        assert ok(http.get(f"{server.url}/api/server"))["keep_days"] is None


@pytest.mark.parametrize("revision", ["v1", "v4", "v5"])
def test_a_database_of_each_released_revision_still_plays(tmp_path, revision):
    expected = json.loads((SAMPLES / f"{revision}.json").read_text(encoding="utf-8"))
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(SAMPLES / f"{revision}.sqlite3", server.database)
    with server:
        for table in expected:
            player = Player(server, table["view"]["id"], table["token"])
            view = player.view
            stored, rules = json.dumps(table["view"]), "fire-ice,points,pawns:2"
            if revision == "v1":
                stored = stored.replace(rules, f"{rules},slides:own")
            assert with_fields_of(table["view"], view) == json.loads(stored)
            for result in view["results"]:
                record = player.get(f"/record?game={result['game']}").text
                assert list(game_from(verify_record(record)).winners) == result["winners"]
            if view["moves"]:
                assert player.play()["version"] > view["version"]


def test_revision_6_keeps_its_players_results_match_and_subscription(tmp_path, monkeypatch):
    expected = json.loads((SAMPLES / "v6.json").read_text(encoding="utf-8"))
    monkeypatch.setenv("no_proxy", "*")
    with PushService() as service:
        server, inbox = Server(tmp_path, seed=1, tune=service.tune), service.inbox(name="sample")
        server.data.mkdir()
        shutil.copy(SAMPLES / "v6.sqlite3", server.database)
        move = "UPDATE player_entries SET value = replace(value, ?, ?)"
        sql(server.database, move, expected["push"]["origin"], service.origin)
        with server:
            ann = Device(server)
            ann.token = expected["devices"]["Ann"]
            views = [ann.at(table["id"]).view for table in expected["tables"]]
            assert with_fields_of(expected["tables"], views) == expected["tables"]
            assert {table["id"] for table in ann.tables} == {view["id"] for view in views}
            assert with_fields_of(expected["standings"], ann.standings("Ann")) == expected["standings"]
            ann.at(views[1]["id"]).play()
            assert (inbox.push().words["title"], inbox.push().key) == (
                "Bo, du bist dran",
                expected["push"]["key"],
            )


def test_version_1_tables_play_on_by_the_rules_that_they_began_with(tmp_path):
    expected = json.loads((SAMPLES / "v1-corrected-rules.json").read_text(encoding="utf-8"))
    meant = [
        "fire-ice,slides:own",
        "classic,teams,split:two",
        "2013-classic",
        "fire-ice,teams,slides:own,split:two",
    ]
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(SAMPLES / "v1-corrected-rules.sqlite3", server.data / database.FILE_NAME)
    with server:
        server.restart()  # A migration is made once.
        for table, rules in zip(expected, meant, strict=True):
            player, old = Player(server, table["view"]["id"], table["token"]), table["view"]
            now = old | {"rules": rules, "position": old["position"].replace(old["rules"], rules)}
            assert {key: player.view[key] for key in old} == now
            summaries = http.post(f"{server.url}/api/summaries", json={"tables": [{"id": old["id"]}]})
            assert ok(summaries)["tables"][0]["rules"] == rules
        assert player.play("3 6-9")["events"][0]["steps"][0]["end"] == "13"
        player.finish()
        assert str(game_from(verify_record(player.get("/record").text)).rules) == rules
        assert ok(player.post("/rematch", game=1))["rules"] == rules


def test_the_migrations_arrive_at_the_schema(tmp_path):
    engine = database.open_database(tmp_path)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert MigrationContext.configure(connection).get_current_revision() == str(schema.REVISION)
    engine.dispose()


def test_a_database_that_cannot_be_used_is_left_as_it_is(tmp_path):
    path = tmp_path / database.FILE_NAME
    database.open_database(tmp_path).dispose()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(SorryError, match="newer sorry"):
        database.open_database(tmp_path)

    path.write_text("Dear diary, " * 100)
    with pytest.raises(SorryError, match="damaged"):
        database.open_database(tmp_path)
    assert path.read_text() == "Dear diary, " * 100


def with_fields_of(old, new):
    """A later release may send more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_fields_of(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list):
        return [with_fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new
