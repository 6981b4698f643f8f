"""The checks that every request passes before any route sees it, and the headers on every answer."""

import logging
import re
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sorry.api.errors import ProtocolError
from sorry.server import limits
from sorry.server.http.errors import refusal_for
from sorry.server.network.access import Access
from sorry.server.network.addresses import LOOPBACK, named_proxies
from sorry.support.errors import SorryError
from sorry.words.message import Message as Words

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "media-src 'self'; manifest-src 'self'; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_API_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"content-security-policy", _POLICY.format(sockets="").encode()),
]

OnAnswer = Callable[[str, str, int, float], None]
"""Is told each request's method and route, and its answer's status and seconds."""


class Guard:
    def __init__(
        self, app: ASGIApp, access: Access, usage: limits.Limits, on_answer: OnAnswer | None
    ) -> None:
        self._app = app
        self._usage = usage
        self._on_answer = on_answer
        self._access = access
        admit: Any = self._admit
        self._admit_by_proxy: Any = ProxyHeadersMiddleware(admit, named_proxies() or LOOPBACK)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer, own = (scope.get(end) or (LOOPBACK,) for end in ("client", "server"))
        self._access.phone_seen |= peer[0] != own[0]
        admit: ASGIApp = self._admit_by_proxy if self._access.public_url else self._admit
        return await admit(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_http, is_api = scope["type"] == "http", scope["path"].startswith("/api/")
        # Of a header that comes twice, the first counts.
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"][::-1]}
        client = limits.identify(
            (scope.get("client") or ("",))[0], behind_proxy=self._access.public_url is not None
        )
        state = scope.setdefault("state", {})
        state["client"], state["headers"] = client, headers
        began = time.perf_counter()

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                ours = _API_HEADERS if is_api else _page_headers(headers.get("host", "").lower())
                message["headers"] = [*message.get("headers", ()), *ours]
                # The route's pattern, because the path may hold an invitation code.
                route = state.get("route", "-")
                method, status, took = scope["method"], message["status"], time.perf_counter() - began
                log.debug("%s %s %s %d %.0f ms", client.address, method, route, status, 1000 * took)
                if self._on_answer:
                    self._on_answer(method, route, status, took)
            await send(message)

        try:
            self._usage.requests.charge(client)
            # The connection refuses headers that arrive in pieces. These came all at once.
            if _size_of_head(scope) > limits.HEADER_BYTES:
                raise ProtocolError(431, limits.headers_too_large())
            self._check_caller(headers, is_api)
        except SorryError as refusal:
            if not is_http:
                return await send({"type": "websocket.close"})
            response = refusal_for(scope["path"], headers, refusal)
            return await response(scope, receive, answer)
        return await self._app(scope, receive, answer if is_http else send)

    def _check_caller(self, headers: Mapping[str, str], is_api: bool) -> None:
        host = headers.get("host", "").lower()
        public_url = self._access.public_url
        if not self._access.answers_to(host):
            _warn_once_of(host)
            why = Words("reach-restarted" if self._access.was_open_to(host) else "reach-closed")
            raise ProtocolError(403, why, code="closed")
        origin = headers.get("origin")
        if origin is None:
            foreign = is_api and headers.get("sec-fetch-site") == "cross-site"
        else:
            public = public_url and "://".join(urlsplit(public_url)[:2])
            foreign = origin.lower() not in (f"http://{host}", f"https://{host}", public)
        if foreign:
            raise ProtocolError(
                403, "A page from another site may not use this server. Open the game's own address."
            )


@lru_cache(256)
def _warn_once_of(host: str) -> None:
    log.warning("Refused a request for the host %.80r. If that is this server, see --public-url.", host)


def _size_of_head(scope: Scope) -> int:
    fields = sum(map(len, chain.from_iterable(scope["headers"])))
    return fields + len(scope["path"]) + len(scope["query_string"])


def _page_headers(host: str) -> list[tuple[bytes, bytes]]:
    """Before 15.4, Safari does not count a socket to the page's own host as 'self'."""
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[a-z0-9.-]+(:[0-9]+)?", host) else ""
    return [
        (b"cache-control", b"no-cache"),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
        (b"x-frame-options", b"DENY"),
        (b"content-security-policy", _POLICY.format(sockets=sockets).encode()),
    ]
