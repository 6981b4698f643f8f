"""All that builds on Uvicorn's insides: its server, and its connections."""

import asyncio
import gc
import json
import socket
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, ClassVar

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from sorry.server import limits
from sorry.server.network import accepting
from sorry.server.network.access import Access
from sorry.server.network.addresses import is_named_proxy
from sorry.server.site import Site

FINISHING_SECONDS = 2.0  # For a review in hand, once the server is told to stop.

Chore = Callable[[], Awaitable[None]]


def _refusal(status: HTTPStatus, words: str) -> bytes:
    body = json.dumps({"error": words})
    retry = "retry-after: 5\r\n" if status == HTTPStatus.TOO_MANY_REQUESTS else ""
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\nconnection: close\r\n"
        f"{retry}content-length: {len(body)}\r\n\r\n{body}"
    ).encode()


class LimitedConnection(HttpToolsProtocol):
    """Limits that apply before a request exists: connections, the size of headers, and time to ask."""

    _open: ClassVar[dict[str, set["LimitedConnection"]]] = {}
    _peer: str | None = None
    _unparsed = 0  # Bytes since the last piece of a body or the last request: the parser is holding them.
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # It is idle from the start: a proxy may open one that it uses only later.
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, transport.close)
        # A proxy speaks for many, and keeps its own count.
        address = self.client[0] if self.client else ""
        client = limits.identify(address, behind_proxy=False)
        if not client.local and not is_named_proxy(address):
            self._peer = client.address
            others = self._open.setdefault(client.address, set())
            others.add(self)
            if len(others) > limits.CONNECTIONS_PER_CLIENT:
                self._refuse(
                    HTTPStatus.TOO_MANY_REQUESTS,
                    "Too many connections from your address. Close some and try again.",
                )

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        self._start_clock()  # Even a blank line ends the idle time.
        super().data_received(data)
        if self._unparsed > limits.HEADER_BYTES and not self.transport.is_closing():
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, limits.headers_too_large())

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_begin(self) -> None:
        self._start_clock()
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._stop_clock()
        self._unparsed = 0
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._forget()  # Sockets have limits of their own.
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def _refuse(self, status: HTTPStatus, words: str) -> None:
        self.transport.write(_refusal(status, words))
        self.transport.close()

    def _start_clock(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(limits.REQUEST_SECONDS, self.transport.close)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _forget(self) -> None:
        self._stop_clock()
        if self._peer:
            self._open[self._peer].discard(self)
            if not self._open[self._peer]:
                del self._open[self._peer]
            self._peer = None


class Server(uvicorn.Server):
    """It runs the chores for as long as it serves."""

    def __init__(
        self, app: ASGIApp, site: Site, chores: list[Chore], ready: Callable[[Access], None]
    ) -> None:
        config = uvicorn.Config(
            app,
            http=LimitedConnection,
            lifespan="off",
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_ping_interval=15,  # How a locked phone comes to show as away.
            ws_ping_timeout=15,
            ws_per_message_deflate=False,
            timeout_keep_alive=limits.IDLE_SECONDS,
            timeout_graceful_shutdown=10,
            proxy_headers=False,  # The guard reads them, while there is a proxy.
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        super().__init__(config)
        self._site, self._more_chores, self._ready = site, chores, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        ours = (sockets or []) if accepting.BY_OURSELVES else []
        await super().startup([] if ours else sockets)
        chores = [
            self._site.tables.tend(),
            *(chore() for chore in self._more_chores),
            self._site.access.tend(self._new_connection, self.server_state.connections),
            *(accepting.accept_for_ever(each, self._new_connection) for each in ours),
        ]
        self._chores = [asyncio.ensure_future(chore) for chore in chores]
        gc.freeze()  # The modules are here to stay, and looking through them would lengthen every pause.
        # Look at each new object once, not twice, and seldom at them all: that stops 500 tables for a while.
        gc.set_threshold(2000, -1, 2000)
        self._ready(self._site.access)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.wait(self._chores)
        self._site.tables.release_waiters()
        asyncio.get_running_loop().call_later(FINISHING_SECONDS, self._site.runner.stop_computing)
        await super().shutdown(sockets)
        await self._site.tables.close()

    def _new_connection(self) -> LimitedConnection:
        return LimitedConnection(self.config, self.server_state, self.lifespan.state)
