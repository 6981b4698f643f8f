"""Limits that apply before a request exists: connections for each client, and time to finish asking."""

import asyncio
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from sorry.server import limits

_COMPLAINT = b'{"error":"Too many connections from your address. Close some and try again."}'
_REFUSAL = (
    b"HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nconnection: close\r\n"
    b"retry-after: 5\r\ncontent-length: %d\r\n\r\n%s" % (len(_COMPLAINT), _COMPLAINT)
)


class LimitedConnection(HttpToolsProtocol):
    _open: ClassVar[dict[str, set["LimitedConnection"]]] = {}
    _peer: str | None = None
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._start_clock()
        # A proxy on this machine speaks for many, and keeps its own count.
        client = limits.identify(self.client[0] if self.client else "", behind_proxy=False)
        if not client.local:
            self._peer = client.address
            others = self._open.setdefault(client.address, set())
            others.add(self)
            if len(others) > limits.CONNECTIONS_PER_CLIENT:
                transport.write(_REFUSAL)
                transport.close()

    def on_message_begin(self) -> None:
        self._start_clock()
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._stop_clock()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._forget()  # Sockets have limits of their own.
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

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
