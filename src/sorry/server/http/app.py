"""The parts put together as one ASGI application."""

import asyncio
import re
from collections.abc import Mapping
from functools import cache

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from sorry.api.errors import INTERNAL_ERROR, ProtocolError
from sorry.api.host import Call
from sorry.api.openapi import Schema, document
from sorry.api.routing import carry_out, find_operation, operations_of
from sorry.server import limits
from sorry.server.http.errors import failure_response, language_in
from sorry.server.http.guard import Guard, OnAnswer
from sorry.server.http.pages import pages, release
from sorry.server.http.socket import watch_table
from sorry.server.site import Site
from sorry.support.errors import SorryError

_SOCKET = re.compile(r"/api/tables/([^/]+)/socket")
_LONG_ANSWER = 32_000  # Logs and replays shrink twentyfold. Most views are quicker sent as they are.


def create_app(site: Site, on_answer: OnAnswer | None = None) -> ASGIApp:
    files = pages()

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if scope["type"] == "websocket":
            socket, table = WebSocket(scope, receive, send), _SOCKET.fullmatch(path)
            return await (watch_table(site, socket, table[1]) if table else socket.close())
        request = Request(scope, receive)
        try:
            answer = await _answer(site, request) if path.startswith("/api/") else files
            return await answer(scope, receive, send)
        except (SorryError, HTTPException) as refusal:
            return await failure_response(request, refusal)(scope, receive, send)
        except Exception:
            await failure_response(request, INTERNAL_ERROR)(scope, receive, send)
            raise  # For the log.

    return Guard(app, site.access, site.limits, on_answer)


async def _answer(site: Site, request: Request) -> ASGIApp:
    scope, headers = request.scope, request.state.headers
    method, path = request.method.replace("HEAD", "GET"), scope["path"].removeprefix("/api/")
    if (method, path) == ("GET", "openapi.json"):
        return _packed(JSONResponse(await asyncio.to_thread(_openapi)))
    operation, parts = find_operation("server", method, path)
    request.state.route = f"/api/{operation.path}"
    token = _token(headers) if operation.takes_token else None
    call = Call(site, token, language_in(headers), request.state.client, headers)
    query, body = scope["query_string"].decode("latin-1"), await _body(request)
    reply = await carry_out(operation, call, parts, query, body)
    reply_headers = {"Sorry-Release": release(), **call.reply_headers}
    return _packed(Response(reply.body, reply.status, reply_headers, reply.media_type))


@cache
def _openapi() -> Schema:
    return document(operations_of("server"))


def _packed(response: Response) -> ASGIApp:
    return GZipMiddleware(response, compresslevel=3) if len(response.body) > _LONG_ANSWER else response


async def _body(request: Request) -> bytes:
    body, promised = bytearray(), int(request.state.headers.get("content-length", 0))
    try:
        async for piece in request.stream():
            body += piece
            if max(len(body), promised) > limits.BODY_BYTES:
                words = f"That request is too large: the limit is {limits.BODY_BYTES:,} bytes."
                raise ProtocolError(413, words, code="too-long")
    except ClientDisconnect:
        raise ProtocolError(400, "The request was cut short. Send it again.") from None
    return bytes(body)


def _token(headers: Mapping[str, str]) -> str | None:
    scheme, _, token = headers.get("authorization", "basic").partition(" ")
    # Basic credentials are a proxy's business; anything else was meant as a token.
    if scheme.lower() == "basic":
        return None
    if scheme.lower() != "bearer" or not token.strip():
        raise ProtocolError(401, "Send the token as 'Authorization: Bearer TOKEN'.", code="token")
    return token.strip()
