"""Limits that apply before a request exists: connections, the size of headers, and time to finish asking."""

import asyncio
import json
from http import HTTPStatus
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from sorry.server import limits
from sorry.server.network.addresses import is_named_proxy


def _refusal(status: HTTPStatus, words: str) -> bytes:
    body = json.dumps({"error": words})
    retry = "retry-after: 5\r\n" if status == HTTPStatus.TOO_MANY_REQUESTS else ""
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\nconnection: close\r\n"
        f"{retry}content-length: {len(body)}\r\n\r\n{body}"
    ).encode()


class LimitedConnection(HttpToolsProtocol):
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
