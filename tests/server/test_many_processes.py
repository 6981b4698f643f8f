"""Two processes on one PostgreSQL. The tests in tests/table run on such a pair too."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from sorry import SorryError
from sorry.server.storage.postgres.database import Database
from tests.cli import running
from tests.postgres import Postgres
from tests.server.players import (
    Player,
    create,
    host,
    http,
    next_message,
    ok,
    pair,
    refusal,
    view_where,
)
from tests.serving import Server, Servers, wait_until

SAMPLES = Path(__file__).with_name("samples")
BOT = """
import os, time
from pathlib import Path

def choose(view):
    with Path(__file__).with_name("asked").open("a") as notes:
        notes.write(f"{os.getppid()} {view.position} {view.discards}\\n")
    while Path(__file__).with_name(f"hold-{os.getppid()}").exists():
        time.sleep(0.02)
    return view.moves[0]
"""


def at(server, player):
    return Player(server, player.table, player.token)


def away(view):
    return [seat["colour"] for seat in view["seats"] if seat["away"]]


def sorry(*words):
    _, out, err = running.sorry(*words)
    assert "hush" not in out + err
    return out + err


def test_pushes_reactions_spectators_and_deletion_cross_over(servers):
    one, two = servers.each
    red, yellow = pair(one)
    with red.socket() as near, at(two, yellow).socket() as far:
        view_where(near), view_where(far)
        version = red.play("draw")["version"]
        assert view_where(far, lambda view: view["version"] == version)["board"]["card"]
        ok(red.post("/reactions", reaction="hooray"))
        ok(at(two, yellow).post("/reactions", reaction="hooray"))
        for socket in (near, far):
            assert {next_message(socket, "reaction")["colour"] for _ in range(2)} == {"red", "yellow"}
        with at(two, red).spectator.socket(), red.spectator.socket():
            view_where(near, lambda view: view["spectators"] == 2)
        view_where(far, lambda view: view["spectators"] == 0)
        ok(red.request("DELETE"))
        assert next_message(far, "error")["code"] == "deleted"


def test_of_two_at_once_one_move_is_made_and_both_guests_are_seated(servers):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(8):
            red = host(servers, {"red": "here", "blue": "open", "yellow": "open"})
            guests = pool.map(lambda server, red=red: at(server, red).invite(), servers.each)
            assert {guest.view["you"]["colours"][0] for guest in guests} == {"blue", "yellow"}
            move = {"move": "draw", "version": ok(red.post("/start"))["version"]}
            answers = pool.map(
                lambda each, red=red, move=move: at(each, red).post("/moves", **move), servers.each
            )
            assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_odd_ids_are_only_unknown(servers):
    refusal(http.get(f"{servers.url}/api/tables/a%00b"), 404)
    assert ok(http.post(f"{servers.url}/api/summaries", json={"tables": [{"id": "\0"}]}))["gone"] == ["\0"]


def test_presence_bots_and_wrong_codes_are_shared_and_outlive_a_process(tmp_path, postgres):
    (tmp_path / "bot.py").write_text(BOT)
    tune = {"table.presence.AWAY_SECONDS": 1.5, "server.limits.WRONG_CODES": [4, 1e-4]}
    flags = ["--bot", f"mine={tmp_path / 'bot.py'}:choose"]
    with Servers(tmp_path, postgres.new_database(), *flags, seed=0, tune=tune) as servers:
        one, two = servers.each
        red, yellow = pair(one)
        code = red.view["code"]
        for _ in range(6):
            ok(http.get(f"{servers.url}/api/invitations/{code}"))
        statuses = [http.get(f"{servers.url}/api/invitations/WRONG").status_code for _ in range(6)]
        assert statuses == [404] * 4 + [429] * 2

        def asked():
            return [line.split(" ", 1) for line in (tmp_path / "asked").read_text().splitlines()]

        solo = host(one, {"red": "here", "yellow": "mine"}, rules="points,quick,start:any")
        with red.socket() as near, solo.socket(), at(two, solo).socket():
            view_where(near, lambda view: away(view) == ["yellow"])
            with at(two, yellow).socket() as far:
                view_where(near, lambda view: not away(view))
                view_where(far, lambda view: not away(view))
                refusal(red.post("/seats/yellow/loan"), 409)

                for _ in range(6):
                    wait_until(lambda: solo.view["moves"])
                    at(servers, solo).play()
                wait_until(lambda: solo.view["moves"])
                assert len({position for _, position in asked()}) == len(asked()) >= 4

                # The second process dies with yellow's socket, and while its bot is thinking.
                (tmp_path / f"hold-{two.process.pid}").touch()
                before = len(asked())
                while not any(pid == str(two.process.pid) for pid, _ in asked()[before:]):
                    if solo.view["moves"]:
                        at(two, solo).play(wait=False)
                two.kill()
                wait_until(lambda: solo.view["moves"], "the other process to take over")
                view_where(near, lambda view: away(view) == ["yellow"])
                ok(red.post("/seats/yellow/loan"))
        assert "Traceback" not in servers.log


@pytest.mark.usefixtures("postgres")
def test_no_acknowledged_move_is_lost_when_a_process_or_the_database_is_killed(tmp_path):
    playing = threading.Event()

    def play_until_refused(player):
        acknowledged = {}
        with suppress(httpx.TransportError):
            answer = player.get()
            while answer.status_code != 503:
                view = ok(answer if answer.status_code != 409 else player.get())
                acknowledged |= {event["n"]: event for event in view["events"]}
                if view["event_count"] > len(view["events"]):
                    playing.set()
                move = view["moves"] and {"move": view["moves"][0]["move"], "version": view["version"]}
                answer = player.post("/moves", **move, wait=False) if move else player.get()
        return acknowledged

    with (
        Postgres() as database,
        Servers(tmp_path, database.new_database(), seed=1) as servers,
        ThreadPoolExecutor(4) as pool,
    ):
        one, two = servers.each
        red, yellow = pair(one)
        with at(one, yellow).socket() as watching:
            for victim, kill in ((two, two.kill), (database, database.crash)):
                players = [
                    host(servers, {"red": "here", "yellow": other}) for other in ("here", "greedy") * 2
                ]
                playing.clear()
                games = pool.map(play_until_refused, players)
                assert playing.wait(60)
                kill()
                acknowledged = list(games)
                if victim is database:
                    assert "cannot use its database" in refusal(
                        red.post("/moves", move="draw", version=3), 503
                    )
                    refusal(create(one, seats={"red": "here", "blue": "here"}), 503)
                    refusal(http.get(f"{one.url}/api/health"), 503)
                    refusal(http.post(f"{one.url}/api/summaries", json={"tables": [{"id": red.table}]}), 503)
                victim.start()
                for player, events in zip(players, acknowledged, strict=True):
                    stored = {event["n"]: event for event in ok(player.get("/events"))["events"]}
                    assert {n: stored.get(n) for n in events} == events
            # The first request is answered, and a socket that stayed open hears of the other process again.
            version = at(two, red).play("draw")["version"]
            view_where(watching, lambda view: view["version"] == version)
            wait_until(lambda: http.get(f"{one.url}/api/health").is_success, "good health")
        assert "Traceback" not in servers.log and "hush" not in servers.log


def test_a_database_that_is_read_only_or_hangs_refuses_plainly_and_lets_the_server_stop(tmp_path, postgres):
    url = postgres.new_database()
    with Server(tmp_path, postgres=url, tune={"server.storage.postgres.store.PATIENCE_SECONDS": 2}) as server:
        player = host(server, {"red": "here", "yellow": "here"})
        ours = "FROM pg_stat_activity WHERE application_name = 'sorry' AND datname = current_database()"
        name = postgres.sql(url, "SELECT current_database()")[0][0]
        for setting in ("on", "off"):
            change = f"ALTER DATABASE {name} SET default_transaction_read_only = {setting}"
            postgres.sql(postgres.url("postgres"), change)
            postgres.sql(url, f"SELECT pg_terminate_backend(pid, 60000) {ours}")
            if setting == "on":
                assert "database" in refusal(player.post("/moves", move="draw", version=1), 503)
                refusal(http.get(f"{server.url}/api/health"), 503)
        wait_until(lambda: http.get(f"{server.url}/api/health").is_success)
        player.play("draw")
        frozen = [psutil.Process(pid) for (pid,) in postgres.sql(url, f"SELECT pid {ours}")]
        try:
            for process in frozen:
                process.suspend()
            refusal(create(server, seats={"red": "here", "blue": "here"}), 503)
            server.stop()
        finally:
            for process in frozen:
                process.resume()
        assert server.process.returncode == 0 and "Traceback" not in server.log


def test_a_table_whose_log_is_put_back_is_read_again(servers):
    one, _ = servers.each
    player = host(one, {"red": "here", "yellow": "here"})
    before = player.view
    player.play("draw")
    Postgres.sql(one.where[1], "DELETE FROM actions WHERE table_id = %s AND version > 1", player.table)
    assert player.view == before
    Postgres.sql(one.where[1], "INSERT INTO actions VALUES (%s, 2, 0, '{')", player.table)
    assert "damaged" in refusal(player.get(), 410)
    ok(player.request("DELETE"))


def test_one_process_expires_tables_and_spares_those_that_another_shows(tmp_path, postgres):
    tune = {f"table.tables.{name}": 0.1 for name in ("IDLE_SECONDS", "SWEEP_SECONDS", "GRACE_SECONDS")}
    tune |= {"table.tables._TICK_SECONDS": 0.05, "table.presence.AWAY_SECONDS": 0.1}
    url = postgres.new_database()
    with Servers(tmp_path, url, "--keep-days", "30", tune=tune) as servers:
        first, second, old = (host(server) for server in (*servers.each, servers))
        with first.socket(), second.socket():
            watched = "SELECT count(*) FROM visitors WHERE watching > ''"
            wait_until(lambda: postgres.sql(url, watched) == [(2,)])

            def has_expired():
                postgres.sql(url, "UPDATE actions SET time = 0")
                postgres.sql(url, "UPDATE tables SET touched = 0 WHERE id = %s", old.table)
                return postgres.sql(url, "SELECT * FROM endings")

            for each in (first, second):
                postgres.sql(url, "UPDATE tables SET touched = 0 WHERE id = %s", each.table)
            wait_until(has_expired)
            assert "expired" in refusal(old.get(), 404)
            assert postgres.sql(url, "SELECT count(*) FROM tables") == [(2,)]
        assert "have --keep-days 30, and this one 0" in sorry(
            "serve", "--no-browser", "--port", 0, "--database", url
        )


def test_a_backup_goes_from_sqlite_to_postgresql_and_back_seats_and_all(tmp_path, postgres):
    expected = json.loads((SAMPLES / "v1.json").read_text(encoding="utf-8"))
    url, old, new = postgres.new_database(), tmp_path / "old.backup", tmp_path / "new.backup"
    shutil.copy(SAMPLES / "v1.sqlite3", old)
    assert "There are no games in postgresql://" in sorry("backup", new, "--database", url)
    assert f"Restored {len(expected)} tables" in sorry("restore", old, "--database", url)

    def views(server):
        return [Player(server, table["view"]["id"], table["token"]).view for table in expected]

    with Server(tmp_path / "postgres", postgres=url) as server:
        carried = views(server)
        assert [(view["you"]["colours"], view["version"]) for view in carried] == [
            (table["view"]["you"]["colours"], table["view"]["version"]) for table in expected
        ]
        assert "Stop every process" in sorry("restore", old, "--database", url)
        assert f"Backed up {len(expected)} tables" in sorry("backup", new, "--database", url)
        table, key = (
            sorry("recover", carried[0]["code"], "--database", url)
            .split("#/recover/")[1]
            .split()[0]
            .split("/")
        )
        ok(Player(server, table).post("/recovery", key=key, token="t" * 32))
    assert "What was there before is in" in sorry("restore", new, "--database", url)
    assert len([*tmp_path.glob("replaced-*/games.backup")]) == 1
    server = Server(tmp_path / "sqlite")
    sorry("restore", new, *server.where)
    with server:
        assert [view | {"era": ""} for view in views(server)] == [view | {"era": ""} for view in carried]


def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path, postgres):
    url = postgres.new_database()
    postgres.sql(url, "CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    for given, words in [
        (url, "newer sorry"),
        (postgres.url("absent"), "does not exist"),
        ("mysql://sorry:hush@/games", "must look like"),
    ]:
        assert words in sorry("serve", "--no-browser", "--port", 0, "--database", given)
    for password in ("hush%zz", "hush%ff", "a/hush", "a@hush", "a@hush/b"):
        with pytest.raises(SorryError, match="must look like"):
            Database(f"postgresql://sorry:{password}@localhost/games")
    assert "one place" in sorry("backup", tmp_path / "backup", "--database", url, "--data", tmp_path)
