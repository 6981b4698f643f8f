import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import pytest
from typer.testing import CliRunner

from sorry import SorryError
from sorry.cli.app import app
from sorry.server.network import addresses
from tests.cli.running import sorry
from tests.server.players import host, http, ok, view_where
from tests.serving import Server, wait_until


def refused(*flags):
    error = CliRunner().invoke(app, ["serve", "--no-browser", *map(str, flags)]).exception
    assert isinstance(error, SorryError)
    return str(error)


@pytest.mark.skipif(sys.platform == "win32", reason="its data folder cannot be moved by the environment")
def test_sorry_alone_opens_the_browser_and_a_second_one_finds_the_first(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.sh"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    environment = {
        **os.environ,
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
        "BROWSER": str(browser),
    }
    command = [sys.executable, "-m", "sorry"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as first:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", first.stdout.readline())[0]
            assert http.get(address).status_code == 200
            second = subprocess.run(
                command, env=environment, capture_output=True, text=True, check=True, timeout=60
            )
            assert f"already running at {address}" in second.stdout
            wait_until(lambda: len(opened.read_text().split()) == 2)
            (link,) = set(opened.read_text().split())
            key = link.removeprefix(f"{address}#/owner/")
            assert http.post(f"{address}api/reach", json={"key": key}).json()["wifi"] is False
            first.send_signal(signal.SIGINT)
            assert first.communicate(timeout=60)[0].endswith("Your games are saved.\n")
        finally:
            first.kill()
    assert first.returncode == 0
    assert list(tmp_path.rglob("sorry.sqlite3"))


def test_a_busy_default_port_is_passed_over_and_a_chosen_one_is_explained(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(addresses, "DEFAULT_PORT", port)
        with addresses.listen(None, lan=False) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port
        assert "another program is using it" in refused("--port", port, "--data", tmp_path)


def test_a_second_server_on_the_folder_is_refused(server):
    assert f"already using {server.data}, at {server.url}/" in refused("--port", 0, "--data", server.data)
    ok(http.get(f"{server.url}/api/health"))


@pytest.mark.parametrize("flag", ["--keep-days 0", "--keep-days 30", "--metrics-port 0", "--verbose"])
def test_a_flag_that_the_running_server_would_not_heed_is_an_error(server, monkeypatch, flag):
    monkeypatch.setattr("sorry.cli.storage_flags.usual_folder", lambda: server.data)
    monkeypatch.setattr("webbrowser.open", bool)
    assert "already running" in sorry("serve").out
    done = sorry("serve", *flag.split())
    assert (done.status, "Stop it first" in done.err) == (2, True)


def test_sorry_alone_heeds_the_database_in_the_environment(server, monkeypatch):
    monkeypatch.setattr("sorry.cli.storage_flags.usual_folder", lambda: server.data)
    monkeypatch.setattr("webbrowser.open", bool)
    monkeypatch.setenv("SORRY_DATABASE", "nonsense")
    assert "must look like postgresql://" in sorry().err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bot", "bot.py:choose"], "mine=my_bot.py:choose"),
        (["--bot", "mine=nowhere.py:choose"], "no file"),
        (["--bot", "Greedy=os:getcwd"], "taken"),
        (["--public-url", "sorry.example.org"], "https://"),
        (["--public-url", "https://sorry.example.org:port"], "https://"),
        (["--keep-days", "inf"], "number of days"),
        (["--data", __file__], "Cannot keep games"),
    ],
)
def test_a_mistaken_flag_is_explained(tmp_path, flags, words):
    assert words in refused("--data", tmp_path, "--port", 0, *flags)


@pytest.mark.skipif(sys.platform == "win32", reason="there, terminating a process gives it no say")
def test_it_stops_cleanly_with_clients_waiting_and_logs_no_secret(tmp_path):
    with Server(tmp_path, "--verbose") as server, ThreadPoolExecutor(1) as pool:
        player = host(server, {"red": "here", "yellow": "open"})
        guest, view = player.invite(), player.view
        with guest.socket() as watching:
            poll = pool.submit(player.spectator.get, f"?after={view['version']}")
            view_where(watching, lambda view: view["spectators"])
            server.stop()
        ok(poll.result())
    assert server.process.returncode == 0
    assert "POST /api/invitations/{code} 200" in server.log
    for private in (player.token, guest.token, view["code"], player.table, "ERROR"):
        assert private not in server.log
    assert not (server.data / "sorry.sqlite3-wal").exists()


def test_on_loopback_the_invitation_says_how_to_let_others_in(server):
    about = ok(http.get(f"{server.url}/api/server"))
    assert about["address"] is None
    assert f"`sorry serve --lan --port {server.port} --data " in about["advice"]


def test_the_home_network_is_picked_from_the_machines_interfaces():
    def adapter(name, *ips):
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "10.0.0.7"),
    ]
    assert addresses.home_addresses(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert addresses.home_addresses(adapters[:1]) == []


@pytest.mark.parametrize(
    ("name", "alone", "on_the_lan"),
    [
        ("localhost:8765", True, True),
        ("[::1]:8765", True, True),
        ("192.168.1.20:8765", False, True),
        (f"{socket.gethostname().partition('.')[0]}.local", False, True),
        ("192.168.1.20.rebound.example", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_the_server_answers_to(name, alone, on_the_lan):
    assert [addresses.is_our_name(name, lan=lan, public_url=None) for lan in (False, True)] == [
        alone,
        on_the_lan,
    ]


def test_a_public_url_is_written_as_a_browser_would():
    assert (
        addresses.tidy_public_url(" HTTPS://Größe.Example:443/sorry ")
        == "https://xn--grsse-kua.example/sorry/"
    )
