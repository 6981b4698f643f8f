"""What the server benchmarks share: a stocked database, a real server on loopback, and tables of four."""

import argparse
import asyncio
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect

from sorry import Game, Move
from sorry.game.names import COLOURS
from sorry.server.network.addresses import LOOPBACK
from sorry.server.storage.files import FILE_NAME
from sorry.table import actions, keys

PATIENCE = 60.0
ROOT = Path(__file__).parents[1]


class Script(NamedTuple):
    """The first moves of a game, to stock a table with."""

    rules: str
    secret: bytes
    moves: Sequence[str]
    """As a table's log has them."""
    position: str | None = None


def logged(move: Move) -> str:
    return actions.write(actions.Moved(move=str(move)))


def random_game(rules: str, seed: int) -> tuple[Script, list[str]]:
    """A whole game, and the position before each of its moves."""
    rng = random.Random(seed)
    secret = rng.randbytes(32)
    game, moves, positions = Game(rules, 4, secret), [], []
    while not game.over:
        positions.append(str(game.position))
        moves.append(logged(game.play(rng.choice(game.position.moves))))
    return Script(rules, secret, moves), positions


def stock(folder: Path, scripts: Sequence[Script], checkout: Path = ROOT) -> None:
    """Write table n as if four people had played script n there. Each one's token is their colour."""
    with serving(folder, checkout):  # It makes a database of its own revision.
        pass
    seats = {c: actions.Occupant(kind="remote", name=c.title(), key=keys.fingerprint(c)) for c in COLOURS}
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        for number, (rules, secret, moves, position) in enumerate(scripts):
            table, now = _table_id(number), time.time()
            opened = actions.Opened(
                rules=rules,
                seats=seats,
                host="",
                code=table,
                coach=False,
                secret=secret.hex(),
                position=position,
            )
            log = [actions.write(opened), *moves]
            connection.execute("INSERT INTO tables (id, code, touched) VALUES (?, ?, ?)", (table, table, now))
            rows = [(table, version, now, action) for version, action in enumerate(log, 1)]
            connection.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", rows)


def _table_id(number: int) -> str:
    return keys.fingerprint(str(number))[:20]


class Server(NamedTuple):
    port: int
    process: Any

    @property
    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


def checkout_at(typed: str) -> Path:
    """For --baseline. Given any other folder, Python would quietly run the installed package."""
    if not (Path(typed) / "src" / "sorry").is_dir():
        raise argparse.ArgumentTypeError(f"{typed} has no src/sorry. Name the top folder of a checkout.")
    return Path(typed).resolve()


@contextmanager
def serving(where: Path | str, checkout: Path = ROOT) -> Iterator[Server]:
    """`where` is a data folder or a database's URL."""
    flags = ["--port", "0", "--no-browser", "--data" if isinstance(where, Path) else "--database", str(where)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, "-m", "sorry", "serve", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout
            ready = re.search(r":(\d+)/", process.stdout.readline())
            assert ready, "The server did not start."
            yield Server(int(ready[1]), psutil.Process(process.pid))
        finally:
            process.kill()


class Table:
    """Four sockets, and a connection for posting. Bare HTTP, because the client must be cheap.

    With `others`, the sockets are shared out among all those processes.
    """

    def __init__(self, server: Server, number: int, others: Sequence[Server] = ()) -> None:
        self._server, self._path = server, f"/api/tables/{_table_id(number)}"
        self._all = [server, *others]
        self._rng = random.Random(number)
        self._seen = dict.fromkeys(COLOURS, (0, 0.0))
        self._news = asyncio.Event()
        self._to_act = ("", "")
        self._sockets: list[ClientConnection] = []

    async def sit_down(self) -> None:
        for colour, server in zip(COLOURS, cycle(self._all)):
            url = f"ws://{LOOPBACK}:{server.port}{self._path}/socket"
            self._sockets.append(await connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE))
            await self._sockets[-1].send(json.dumps({"type": "hello", "token": colour}))
        self._listeners = [
            asyncio.create_task(self._listen(*each)) for each in zip(COLOURS, self._sockets, strict=True)
        ]
        await self._all_have_seen(1)
        await self._connect()

    def leave(self) -> None:
        self._writer.close()
        for listener, socket in zip(self._listeners, self._sockets, strict=True):
            listener.cancel()
            socket.transport.abort()

    async def move(self) -> float:
        """Make a random move, or call a rematch, and return the time at which the last player saw it."""
        colour, message = self._to_act
        view = json.loads(message)["view"]
        if view["moves"]:
            move = self._rng.choice(view["moves"])["move"]
            await self._post("moves", colour, {"move": move, "version": view["version"], "wait": False})
        else:
            await self._post("rematch", colour, {"game": view["game"]})
        return await self._all_have_seen(view["version"] + 1)

    async def _connect(self) -> None:
        self._reader, self._writer = await asyncio.open_connection(LOOPBACK, self._server.port)

    async def _post(self, route: str, token: str, form: object) -> None:
        if self._reader.at_eof():  # It sat idle while other tables were being seated.
            self._writer.close()
            await self._connect()
        body = json.dumps(form)
        self._writer.write(
            f"POST {self._path}/{route} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        async with asyncio.timeout(PATIENCE):
            head = await self._reader.readuntil(b"\r\n\r\n")
            answer = await self._reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), answer

    async def _listen(self, colour: str, socket: ClientConnection) -> None:
        while True:
            message = str(await socket.recv())
            version = re.search(r'"version":(\d+)', message)
            assert version, message
            if int(version[1]) > self._seen[colour][0]:
                self._seen[colour] = int(version[1]), time.perf_counter()
                if '"moves":[{' in message or '"status":"over"' in message:
                    self._to_act = colour, message
                self._news.set()

    async def _all_have_seen(self, version: int) -> float:
        async with asyncio.timeout(PATIENCE):
            while min(self._seen.values())[0] < version:
                self._news.clear()
                await self._news.wait()
        return max(when for _, when in self._seen.values())


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def print_row(*cells: object, heading: bool = False) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    if heading:
        print("|---" * len(cells) + "|")
