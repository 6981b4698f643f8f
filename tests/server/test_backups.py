"""Backups, damage and wrong clocks: nothing stored is lost, and one table's trouble stays its own."""

import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from sorry import SorryError
from sorry.server.owner import owner_key
from sorry.server.storage.database import open_database
from sorry.server.storage.files import FILE_NAME, damage_in
from sorry.server.storage.sqlite_store import SqliteStore
from sorry.support.files import replacing
from tests.cli.running import sorry
from tests.postgres import Postgres
from tests.server.players import Player, host, http, ok, pair, refusal
from tests.serving import Server, sql, wait_until

SAMPLES = Path(__file__).with_name("samples")
A_CHOICE = "red=start,start,5,20 yellow=start,start,34,40 turn=red card=3"


def test_a_backup_made_during_play_is_restored_after_a_crash(tmp_path):
    backup = tmp_path / "games.backup"
    with Server(tmp_path, seed=1) as server:
        player = host(server)
        then = [player.play() for _ in range(5)][-1]
        assert "1 table " in sorry("backup", backup, "--data", server.data).out
        later = [player.play() for _ in range(20)][-1]
        assert "Stop it" in sorry("restore", backup, "--data", server.data).err
        server.kill()
        assert (server.data / f"{FILE_NAME}-wal").stat().st_size

        done = sorry("restore", backup, "--data", server.data)
        server.start()
        now = player.view
        assert (now["position"], now["version"]) == (then["position"], then["version"])
        assert now["era"] != then["era"]
        player.play()
    set_aside = Path(done.out.rpartition(" is in ")[2].strip()) / FILE_NAME
    assert sql(set_aside, "SELECT MAX(version) FROM actions") == [(later["version"],)]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda _: b"", lambda _: b"Dear diary," * 99]
)
def test_a_bad_backup_is_refused_and_nothing_changes(tmp_path, spoil):
    sample = (SAMPLES / "v1.sqlite3").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(sample)
    (tmp_path / "bad").write_bytes(spoil(sample))
    done = sorry("restore", tmp_path / "bad", "--data", tmp_path)
    assert (done.status, "Nothing was changed" in done.err) == (2, True)
    assert (tmp_path / FILE_NAME).read_bytes() == sample
    assert "database itself" in sorry("backup", tmp_path / FILE_NAME, "--data", tmp_path, "--replace").err


@pytest.fixture(params=["sqlite", "postgres"])
def where(request, tmp_path):
    if request.param == "sqlite":
        return ["--data", tmp_path / "data"]
    return ["--database", request.getfixturevalue("postgres").new_database()]


def test_a_backup_replaces_a_file_only_if_told_to_and_never_with_nothing(tmp_path, where):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ann,")
    good = shutil.copy(SAMPLES / "v5.sqlite3", tmp_path / "good")
    assert sorry("restore", good, *where).status == 0
    assert "add --replace" in sorry("backup", letter, *where).err
    assert letter.read_text() == "Dear Ann,"
    assert sorry("backup", letter, *where, "--replace").status == 0
    whole = letter.read_bytes()
    assert sql(letter, "SELECT id FROM tables ORDER BY 1") == sql(good, "SELECT id FROM tables ORDER BY 1")

    open_database(tmp_path).dispose()
    assert "Restored 0 tables" in sorry("restore", tmp_path / FILE_NAME, *where).out
    assert "There are no games" in sorry("backup", letter, *where, "--replace").err
    assert letter.read_bytes() == whole


def test_a_file_that_appears_while_a_new_one_is_written_is_kept(tmp_path):
    path = tmp_path / "games.backup"
    with pytest.raises(SorryError, match="exists"), replacing(path, new=True) as draft:
        draft.write_text("ours")
        path.write_text("theirs")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["theirs"]


def test_a_second_upgrade_keeps_the_copy_that_the_first_made(tmp_path):
    samples = [SAMPLES / "v1.sqlite3", SAMPLES / "v1-corrected-rules.sqlite3"]
    for sample in samples:
        shutil.copy(sample, tmp_path / FILE_NAME)
        open_database(tmp_path).dispose()
    copies = [tmp_path / f"before-upgrade-from-1{number}.backup" for number in ("", "-2")]
    for copy, sample in zip(copies, samples, strict=True):
        original = shutil.copy(sample, tmp_path / "original")
        assert sql(copy, "SELECT * FROM actions") == sql(original, "SELECT * FROM actions")


def test_a_database_is_backed_up_before_it_is_migrated(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(SAMPLES / "v1.sqlite3", server.data / FILE_NAME)
    with server:
        (backup,) = server.data.glob("*.backup")
    assert (sql(backup, "SELECT * FROM alembic_version"), damage_in(backup)) == ([("1",)], None)
    assert sorry("restore", backup, "--data", server.data).status == 0


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM actions WHERE table_id = ? AND version = 1",
        "DELETE FROM actions WHERE table_id = ? AND version = 2",
        "UPDATE actions SET action = json_set(action, '$.keep', 9999) WHERE table_id = ? AND version = 5",
        "UPDATE actions SET action = x'00ff' WHERE table_id = ? AND version = 4",
        "UPDATE actions SET action = CAST(x'7bff7d' AS TEXT) WHERE table_id = ? AND version = 4",
    ],
)
def test_a_damaged_table_fails_alone_says_so_and_can_be_deleted(server, damage):
    (red, yellow), sound = pair(server, position=A_CHOICE), host(server)
    ok(red.post("/takeback", version=red.play("3 5-8")["version"]))
    server.kill()
    sql(server.data / FILE_NAME, damage, red.table)
    server.start()
    asked = {"tables": [{"id": each.table, "token": each.token} for each in (red, sound)]}
    listed = ok(http.post(f"{server.url}/api/summaries", json=asked))
    assert ([table["id"] for table in listed["tables"]], listed["damaged"]) == ([sound.table], [red.table])
    assert "damaged" in refusal(red.get(), 410)
    for other in (red.spectator, yellow, Player(server, red.table, "x")):
        refusal(other.request("DELETE"), 403)
    if "version = 1" in damage:  # Nothing is left to say who the host was.
        refusal(red.request("DELETE"), 403)
        red.token = owner_key(server.data)
    ok(red.request("DELETE"))
    assert "deleted" in refusal(yellow.get(), 404)


def test_a_table_that_loses_its_first_row_after_a_clean_stop_keeps_its_host(server):
    red, yellow = pair(server)
    server.stop()
    sql(server.database, "DELETE FROM actions WHERE table_id = ? AND version = 1", red.table)
    server.start()
    listed = ok(http.post(f"{server.url}/api/summaries", json={"tables": [{"id": red.table}]}))
    assert listed["damaged"] == [red.table]
    refusal(yellow.request("DELETE"), 403)
    ok(red.request("DELETE"))


def test_a_host_who_was_replaced_cannot_delete_a_table_that_has_lost_that_action(server):
    old, token = host(server, {"red": "here", "yellow": "here"}), "t" * 32
    key = sorry("recover", old.table, "--data", server.data).out.split(f"{old.table}/")[1].split()[0]
    ok(old.spectator.post("/recovery", key=key, token=token))
    server.stop()
    sql(server.database, "UPDATE actions SET action = '{' WHERE table_id = ? AND version = 2", old.table)
    server.start()
    refusal(old.request("DELETE"), 403)
    ok(Player(server, old.table, token).request("DELETE"))


@pytest.mark.parametrize("kind", ["server", "servers"])
def test_a_damaged_table_with_no_trace_of_its_host_is_for_the_servers_owner_to_delete(request, kind):
    server = request.getfixturevalue(kind)
    server = server if kind == "server" else server.each[0]
    sound, table = host(server), "da" * 10
    run, bad = partial(sql, server.database), "CAST(x'7bff7d' AS TEXT)"
    if kind == "servers":
        run, bad = partial(Postgres.sql, server.where[1]), "'{'"
    run(f"INSERT INTO tables (id, code, touched) VALUES ('{table}', 'AAAAAB', 1e9)")
    run(f"INSERT INTO actions VALUES ('{table}', 1, 1e9, {bad})")
    refusal(Player(server, table, "x").request("DELETE"), 403)
    address, key = re.search(
        r"DELETE (.*) --oauth2-bearer (.*)", sorry("recover", table, *server.where).out
    ).groups()
    assert address.endswith(f"/api/tables/{table}")
    refusal(Player(server, sound.table, key).request("DELETE"), 401)
    ok(Player(server, table, key).request("DELETE"))
    assert "deleted" in refusal(Player(server, table).get(), 404)


def test_a_name_finds_every_table_to_recover_however_old(server):
    for _ in range(12):
        host(server, {"red": "here", "yellow": "open"}, names={"red": "Wilhelmina"})
    assert sorry("recover", "wilhelmina", "--data", server.data).out.count("#/recover/") == 12
    assert sorry("recover", "--data", server.data).out.count("#/recover/") == 10


def test_damage_that_is_met_at_the_start_names_the_cure(tmp_path):
    path = tmp_path / FILE_NAME
    open_database(tmp_path).dispose()
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'facts'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with pytest.raises(SorryError, match=r"is damaged.*restore"):
        SqliteStore(open_database(tmp_path))


def test_health_notices_a_damaged_file(tmp_path):
    with Server(tmp_path, tune={"server.storage.sqlite_store.INSPECTION_SHARE": 0}) as server:
        host(server)
        ok(http.get(f"{server.url}/api/health"))
        path = server.data / FILE_NAME
        sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
        ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'actions'")
        with path.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(bytes(4096))
        assert "damaged" in refusal(http.get(f"{server.url}/api/health"), 503)


def test_a_clock_far_ahead_deletes_nothing_and_is_forgiven(tmp_path):
    tune = {"table.tables.SWEEP_SECONDS": 0.05, "table.tables._TICK_SECONDS": 0.05}
    with Server(tmp_path, "--keep-days", "365", tune=tune) as server:
        player, path = host(server), server.data / FILE_NAME
        server.stop()

        def shift(days):
            sql(path, "UPDATE actions SET time = time + ? * 86400", days)
            sql(path, "UPDATE tables SET touched = touched + ? * 86400", days)

        shift(-400)
        server.start()
        wait_until(lambda: sql(path, "SELECT 1 FROM tables WHERE overdue > 0.2"))
        shift(400)
        wait_until(lambda: sql(path, "SELECT 1 FROM tables WHERE overdue = 0"))
        player.play()
