"""The offline page in a real Chromium, behind the server's own routes, so that one suite tests both hosts.

The process is this module run as a program. It hands each request to the page's transport, and adds nothing.
"""

import asyncio
import itertools
import json
import socket
import sys
from pathlib import Path

import uvicorn
from playwright.async_api import async_playwright
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from scripts.build_site import assemble
from tests.browser.chromium import launch
from tests.offline.file_host import FileHost
from tests.server.players import http, ok
from tests.serving import Server

HOST = "(await import(new URL('../host.js', document.querySelector('script[type=module]').src))).host"
SEND = f"async (asked) => {HOST}.send(asked, Infinity)"
FOLLOW = f"""async ([number, id, hello]) => {{
  const tell = (message) => relay(number, JSON.stringify(message));
  (window.lines ??= [])[number] = {HOST}.follow(id, hello, tell, () => {{}}, () => tell(null));
}}"""
SEED = """(seed) => python.runPython(`
import hashlib, itertools, secrets
from sorry.table import keys
def deal(seed, count=itertools.count()):
    return lambda: hashlib.sha256(f"{seed} {next(count)}".encode()).digest()
keys.new_secret = deal("${seed}") if "${seed}" != "null" else secrets.token_bytes
`)"""


class PageHost(Server):
    """It starts again as a killed browser would, with only what was stored."""

    def __init__(self, folder, bundles):
        super().__init__(folder)
        self._bundles = bundles

    def command(self):
        return [sys.executable, "-m", __name__, str(self._bundles), str(self._seed_file)]

    def restart(self):
        ok(http.post(f"{self.url}/reload"))


class _Relay:
    def __init__(self, page, seed_file):
        self._page, self._seed_file, self._seeded = page, seed_file, None
        self._lines, self._numbers = {}, itertools.count()

    async def open(self, url):
        await self._page.expose_function("relay", lambda number, text: self._lines[number].put_nowait(text))
        await self._page.goto(f"{url}#/nowhere")
        await self._start()

    async def _start(self):
        await self._page.evaluate(SEND, {"method": "GET", "address": "rules", "language": "en-GB"})
        self._seeded = None

    async def reload(self, _):
        await self._page.reload()
        await self._start()
        return Response()

    async def ask(self, request):
        if self._seeded != (seed := self._seed_file.read_text(encoding="utf-8").splitlines()[0]):
            self._seeded = seed
            await self._page.workers[-1].evaluate(SEED, json.loads(seed)[0])
        asked = {
            "method": request.method,
            "address": f"{request.path_params['path']}?{request.url.query}".rstrip("?"),
            "token": request.headers.get("Authorization", "").removeprefix("Bearer "),
            "language": request.headers.get("Accept-Language", "en-GB"),
            "body": (await request.body()).decode(),
        }
        answer = await self._page.evaluate(SEND, asked)
        return Response(answer["text"], answer["status"])

    async def follow(self, line):
        await line.accept()
        hello, number, table = await line.receive_json(), next(self._numbers), line.path_params["id"]
        news = self._lines[number] = asyncio.Queue()

        async def pass_on():
            while (text := await news.get()) != "null":
                await line.send_text(text)
            await line.close()

        hello = {"token": hello["token"], "language": hello["language"] or "en-GB"}
        await self._page.evaluate(FOLLOW, [number, table, hello])
        passing = asyncio.create_task(pass_on())
        await line.receive()
        passing.cancel()
        await self._page.evaluate("(number) => window.lines?.[number]?.close()", number)


async def _run(bundles, seed_file):
    with FileHost(assemble(bundles)) as files, socket.create_server(("127.0.0.1", 0)) as door:
        async with async_playwright() as playwright:
            relay = _Relay(await (await launch(playwright)).new_page(), seed_file)
            await relay.open(files.url)
            routes = [
                Route("/reload", relay.reload, methods=["POST"]),
                Route("/api/{path:path}", relay.ask, methods=["GET", "POST", "PUT", "PATCH", "DELETE"]),
                WebSocketRoute("/api/tables/{id}/socket", relay.follow),
            ]
            door.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            print(f"ready at http://127.0.0.1:{door.getsockname()[1]}/", flush=True)
            await uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_level="warning")).serve([door])


if __name__ == "__main__":
    asyncio.run(_run(*map(Path, sys.argv[1:])))
