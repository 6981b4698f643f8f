"""Tunnels' addresses are only text here, and the Wi-Fi has no address to listen on."""

import pytest

from sorry import SorryError
from sorry.server.network import addresses
from sorry.server.network.access import Access
from sorry.server.owner import owner_key
from sorry.server.settings import Settings
from sorry.server.storage.folder import Folder
from tests.server.players import http, ok
from tests.serving import Server

QUICK = "https://four-words-like-these.trycloudflare.com/"
TERMS = "INF By using this you agree to (https://www.cloudflare.com/website-terms/).\r\n"
FAILED = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF\r\n'
BOX = f"INF Requesting new quick Tunnel on trycloudflare.com...\r\nINF |  {QUICK[:-1]}   |\r\n"


def started(folder, **flags):
    return Access(Settings(data=folder, keep_days=0, **flags), 0, Folder(folder))


@pytest.mark.parametrize(
    ("printed", "address"),
    [
        (TERMS + BOX, QUICK),
        (TERMS + FAILED + TERMS + BOX + BOX, QUICK),
        (" Four-Words-Like-These.trycloudflare.com\n", QUICK),
        (f"\x1b[32m{QUICK}#/join/ABCDEF\x1b[0m", QUICK),
        (
            "Available on the internet:\n\nhttps://pc.tail12.ts.net:8443/\n|-- proxy http://127.0.0.1:8765",
            "https://pc.tail12.ts.net:8443/",
        ),
        (
            "See https://ngrok.com/docs\nForwarding  https://1a-2b.ngrok-free.app -> http://localhost:8765",
            "https://1a-2b.ngrok-free.app/",
        ),
    ],
)
def test_a_tunnels_address_is_found_in_what_it_printed(tmp_path, printed, address):
    access = started(tmp_path)
    access.set_tunnel(printed)
    assert access.public_url == address


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        (TERMS + FAILED, "no tunnel's address"),
        ("https://api.trycloudflare.com/tunnel", "no tunnel's address"),
        ("https://www.cloudflare.com/website-terms/", "no tunnel's address"),
        ("https://login.tailscale.com/f/funnel", "no tunnel's address"),
        ("https://dashboard.ngrok.com/signup", "no tunnel's address"),
        ("https://a-b.trycloudflare.com.example.org/", "no tunnel's address"),
        ("https://a-b.trycloudflare.com:99999/", "no tunnel's address"),
        ("INF | https://four-words-\nlike-these.trycloudflare.com |", "no tunnel's address"),
        (BOX + BOX.replace("four", "five"), f"{QUICK} and https://five"),
    ],
)
def test_nothing_else_is_taken_for_one(tmp_path, printed, words):
    access = started(tmp_path)
    access.set_tunnel(QUICK)
    with pytest.raises(SorryError, match=words):
        access.set_tunnel(printed)
    assert access.public_url == QUICK


def test_the_wifi_is_remembered_and_stays_shut_until_the_host_decides(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "home_addresses", list)
    assert not started(tmp_path, lan=True).lan_before
    assert not started(tmp_path, public_url="https://sorry.example.org/").lan_before
    for on in (True, False):
        started(tmp_path)
        access = started(tmp_path)
        assert (access.lan, access.lan_before, access.tunnel_before) == (False, True, None)
        access.set_lan(on)
        access.remember()
        assert (access.lan, access.lan_before) == (on, False)
    assert not started(tmp_path).lan_before


def test_after_a_restart_a_guest_is_told_why_and_the_host_is_offered_the_tunnel(tmp_path):
    def as_owner(**change):
        return ok(http.post(f"{server.url}/api/reach", json={"key": owner_key(server.data), **change}))

    def as_guest(path, name="four-words-like-these.trycloudflare.com", language="en"):
        headers = {"Host": name, "Accept": "text/html,*/*", "Accept-Language": language}
        return http.get(server.url + path, headers=headers)

    with Server(tmp_path) as server:
        assert as_owner(tunnel=QUICK)["before"] is None
        server.restart()
        assert "let them in again" in server.log
        page, answer = as_guest("/", language="de"), as_guest("/api/bots", language="fr")
        assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
        assert '<html lang="de">' in page.text
        assert "neu gestartet" in page.text
        assert (answer.status_code, answer.json()["code"]) == (403, "closed")
        assert "redémarré" in answer.json()["error"]
        assert "not open at this address" in as_guest("/", name="sorry.example.org").text
        access = as_owner()
        assert (access["tunnel"], access["before"]) == (None, {"wifi": False, "tunnel": QUICK})
        access = as_owner(**access["before"])
        assert (access["tunnel"], access["before"]) == (QUICK, None)
        ok(as_guest("/api/bots"))
