"""The hosting page's own nginx configuration, with a real nginx and real TLS, all on loopback."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sorry.server.owner import owner_key
from tests.server.players import http, ok, refusal, view_where
from tests.server.proxies import free_port, is_listening, recipe
from tests.serving import Server, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NAME = "laptop.tail1234.ts.net"  # Only ever a header, and a name on a certificate.

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")) and not os.environ.get("CI"),
    reason="install nginx and openssl to run this",
)


@contextmanager
def nginx(folder, port, upstream, path):
    make_certificate = (
        f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={NAME} "
        f"-addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(make_certificate.split(), cwd=folder, check=True, capture_output=True)
    site = recipe("hosting.md", "nginx")
    site = site.replace(":8765", f":{upstream}").replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("sorry.example.org", NAME)
    site = site.replace("/etc/ssl/sorry", str(folder)).replace("location / ", f"location {path} ")
    scratch = "".join(
        f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {scratch} {site} }}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port), "nginx")
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


@pytest.mark.parametrize("path", ["/", "/sorry/"])
def test_a_game_through_nginx(tmp_path, path):
    port = free_port()
    origin = f"https://{NAME}:{port}"
    with (
        Server(tmp_path, "--public-url", origin + path) as server,
        nginx(tmp_path, port, server.port, path) as tls,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}{path}", verify=tls, trust_env=False, timeout=60
        ) as client,
    ):

        def ask(method, route, body=None, token=None):
            headers = {"Host": f"{NAME}:{port}", "Origin": origin}
            headers |= {"Authorization": f"Bearer {token}"} if token else {}
            return client.request(
                method, route, json=body, headers=headers, extensions={"sni_hostname": NAME}
            )

        assert "<html" in ask("GET", "").text
        assert ok(ask("GET", "api/server"))["address"] == origin + path
        table = ok(ask("POST", "api/tables", {"seats": {"red": "here", "yellow": "here"}}))
        route = f"api/tables/{table['id']}"
        wire = socket.create_connection(("127.0.0.1", port))
        with connect(
            f"wss://{NAME}:{port}{path}{route}/socket", sock=wire, ssl=tls, origin=origin
        ) as watching:
            watching.send(json.dumps({"type": "hello", "token": table["token"]}))
            view_where(watching)
            ok(ask("POST", f"{route}/moves", {"move": "draw", "version": 1}, table["token"]))
            assert view_where(watching, lambda view: view["version"] == 2)["board"]["card"]


def test_a_tunnel_is_let_in_and_shut_out_with_no_restart(tmp_path):
    """nginx stands in for it: both keep the Host, add X-Forwarded-For, and come from loopback."""
    port = free_port()
    origin = f"https://{NAME}:{port}"
    with (
        Server(tmp_path, tune={"server.limits.NEW_TABLES": [1, 1e-6]}) as server,
        nginx(tmp_path, port, server.port, "/") as tls,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}/api/", verify=tls, trust_env=False, timeout=60
        ) as client,
    ):

        def from_afar(route, **body):
            headers = {"Host": f"{NAME}:{port}", "Origin": origin}
            return client.post(route, json=body, headers=headers, extensions={"sni_hostname": NAME})

        def as_owner(**body):
            return ok(http.post(f"{server.url}/api/reach", json={"key": owner_key(server.data), **body}))

        seats = {"red": "here", "yellow": "here"}
        refusal(from_afar("tables", seats=seats), 403)
        assert as_owner(tunnel=f" {origin.upper()}\r\n")["tunnel"] == f"{origin}/"
        table = ok(from_afar("tables", seats=seats))
        # Though it comes from loopback, it is neither the owner nor free of limits.
        assert "whoever started" in refusal(from_afar("reach", key="0" * 32, wifi=True), 403)
        refusal(from_afar("tables", seats=seats), 429)
        address, wire = (
            f"wss://{NAME}:{port}/api/tables/{table['id']}/socket",
            socket.create_connection(("127.0.0.1", port)),
        )
        with connect(address, sock=wire, ssl=tls, origin=origin) as watching:
            watching.send(json.dumps({"type": "hello", "token": table["token"]}))
            view_where(watching)
            assert as_owner(tunnel="")["tunnel"] is None
            with pytest.raises(ConnectionClosed):
                view_where(watching, lambda _: False)
        refusal(from_afar("summaries", tables=[]), 403)
