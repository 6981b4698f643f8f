import asyncio
import gzip
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from sorry.server import limits
from tests.server.players import Player, host, http, next_message, ok, refusal, view_where
from tests.serving import Server

TABLE = {"seats": {"red": "here", "yellow": "open"}}


def by_proxy(address):
    return {"X-Forwarded-For": address}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Behind a proxy, with allowances that are small and do not refill."""
    tune = {
        "server.limits.REQUESTS": [60, 1e-6],
        "server.limits.NEW_TABLES": [3, 1e-6],
        "server.limits.WRONG_CODES": [4, 1e-6],
        "server.limits.SOCKETS_PER_CLIENT": 2,
        "server.limits.REQUEST_SECONDS": 1,
    }
    with Server(
        tmp_path_factory.mktemp("strict"), "--public-url", "https://sorry.example", tune=tune
    ) as server:
        yield server


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_page_elsewhere_cannot_use_the_server(server, headers):
    refusal(http.post(f"{server.url}/api/tables", json=TABLE, headers=headers), 403)
    refusal(http.get(f"{server.url}/api/bots", headers=headers), 403)


def test_a_page_elsewhere_cannot_open_a_socket_but_may_link_to_the_game(server):
    player = host(server)
    with pytest.raises(InvalidStatus, match="403"), player.socket(origin="http://elsewhere.example"):
        pass
    with player.socket(origin=server.url) as ours:
        view_where(ours)
    assert http.get(server.url, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200
    localhost = {"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
    ok(http.post(f"{server.url}/api/tables", json=TABLE, headers=localhost))


def test_no_route_of_a_table_takes_a_strangers_token(server):
    stranger = Player(server, host(server).table, host(server).token)
    routes = [
        (method.upper(), path.removeprefix("/api/tables/{id}").replace("{colour}", "red"))
        for path, methods in ok(http.get(f"{server.url}/api/openapi.json"))["paths"].items()
        for method in methods
        if path.startswith("/api/tables/{id}")
    ]
    assert len(routes) > 20
    assert [route for route in routes if stranger.request(*route).status_code != 401] == []


def test_the_page_is_served_compressed_under_a_strict_policy(server):
    page = http.get(server.url)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    with http.stream("GET", f"{server.url}/app/main.js") as script:
        assert script.headers["content-type"].startswith("text/javascript")
        assert b"import" in gzip.decompress(b"".join(script.iter_raw()))
    assert http.get(server.url, headers={"If-None-Match": page.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/%2e%2e/server/keys.py", "/%00", "/" + "x" * 500, "/api/nothing"])
def test_nothing_else_is_served(server, path):
    refusal(http.get(server.url + path), 404)


def test_a_mistyped_address_gets_a_page(server):
    page = http.get(f"{server.url}/join", headers={"Accept": "text/html"})
    assert (page.status_code, "<p>There is no such page</p>" in page.text) == (404, True)


def test_a_large_body_is_refused_whether_or_not_it_gives_its_length(server):
    url, body = f"{server.url}/api/replays", b" " * (limits.BODY_BYTES + 1)
    assert "1,000,000" in refusal(http.post(url, content=body), 413)
    assert "1,000,000" in refusal(http.post(url, content=iter([body])), 413)
    assert "200,000" in refusal(http.post(url, json={"record": "x" * 200_001}), 422)


def test_requests_are_counted_for_each_forwarded_address(strict):
    def ask(address):
        return http.get(f"{strict.url}/api/health", headers=by_proxy(address))

    assert [ask("192.0.2.1").status_code for _ in range(61)] == [200] * 60 + [429]
    # Only the last address is the proxy's own word.
    assert int(ask("192.0.2.99, 192.0.2.1").headers["retry-after"]) > 0
    ok(ask("192.0.2.2"))


def test_new_tables_are_counted_for_a_whole_ipv6_household(strict):
    url = f"{strict.url}/api/tables"
    statuses = [http.post(url, json=TABLE, headers=by_proxy(f"2001:db8::{n}")).status_code for n in range(4)]
    assert statuses == [200, 200, 200, 429]
    ok(http.post(url, json=TABLE, headers=by_proxy("2001:db8:1::1")))


def test_right_codes_are_free_and_wrong_ones_soon_stop_all_guessing(strict):
    def guess(code):
        return http.get(f"{strict.url}/api/invitations/{code}", headers=by_proxy("192.0.2.3")).status_code

    code = host(strict, TABLE["seats"]).view["code"]
    assert [guess(code) for _ in range(10)] == [200] * 10
    assert [guess("AAAAAA") for _ in range(5)] == [404] * 4 + [429]
    assert guess(code) == 429


def test_sockets_are_counted(strict):
    player = host(strict)
    with ExitStack() as stack:
        for _ in range(2):
            view_where(stack.enter_context(player.socket()))
        assert "Close some tabs" in next_message(stack.enter_context(player.socket()), "error")["error"]


def test_a_request_that_never_finishes_is_dropped_but_not_a_connection_that_a_proxy_has_yet_to_use(strict):
    caddy_reuses_one_for = 120
    assert caddy_reuses_one_for < limits.IDLE_SECONDS
    beginnings = [
        b"\r\n",
        b"GET / HT",
        b"POST /api/qr HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ]
    with ExitStack() as stack:
        spare, *slow = (
            stack.enter_context(socket.create_connection(("127.0.0.1", strict.port), 60)) for _ in range(4)
        )
        for connection, beginning in zip(slow, beginnings, strict=True):
            connection.sendall(beginning)
        assert [connection.recv(100) for connection in slow] == [b""] * 3
        spare.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert spare.recv(100).startswith(b"HTTP/1.1 200")


def test_idle_connections_are_closed_in_the_end(tmp_path):
    with Server(tmp_path, tune={"server.limits.IDLE_SECONDS": 0.5}) as server:
        for sent in (b"", b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"):
            with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
                connection.sendall(sent)
                assert (b"200 OK" in connection.makefile("rb").read()) == bool(sent)


def test_forwarded_addresses_are_ignored_without_a_proxy_and_this_machine_is_not_counted(tmp_path):
    with Server(
        tmp_path, tune={"server.limits.REQUESTS": [1, 1e-6], "server.limits.WRONG_CODES": [1, 1e-6]}
    ) as server:
        url = f"{server.url}/api/invitations/AAAAAA"
        assert [http.get(url, headers=by_proxy(f"192.0.2.{n}")).status_code for n in (1, 2)] == [404, 429]
        assert host(server, rules="pawns:1,start:any").finish()["status"] == "over"


def test_connections_are_counted(monkeypatch):
    """In this process, because only loopback is at hand, and a server does not count that."""
    import uvicorn

    from sorry.server.http.uvicorn_server import LimitedConnection

    monkeypatch.setattr(limits, "CONNECTIONS_PER_CLIENT", 2)
    monkeypatch.setattr(limits, "identify", lambda host, behind_proxy: limits.Client(host, local=False))

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def statuses():
        config, state = uvicorn.Config(app, log_config=None), uvicorn.server.ServerState()
        loop = asyncio.get_running_loop()
        async with await loop.create_server(
            lambda: LimitedConnection(config, state, {}), "127.0.0.1", 0
        ) as server:
            address = server.sockets[0].getsockname()
            held = [await asyncio.open_connection(*address) for _ in range(3)]
            refused = await held[2][0].readline()
            held[0][1].write(b"GET / HTTP/1.1\r\nConnection: close\r\n\r\n")
            served = await held[0][0].read()
            held.append(await asyncio.open_connection(*address))
            held[3][1].write(b"GET / HTTP/1.1\r\n\r\n")
            lines = [refused, served, await held[3][0].readline()]
            monkeypatch.setenv("FORWARDED_ALLOW_IPS", "nonsense, 127.0.0.0/8")  # A proxy is not counted.
            held.append(await asyncio.open_connection(*address))
            held[4][1].write(b"GET / HTTP/1.1\r\n\r\n")
            lines.append(await held[4][0].readline())
            for _, writer in held:
                writer.close()
        return [line.split()[1] for line in lines]

    assert asyncio.run(statuses()) == [b"429", b"204", b"204", b"204"]
