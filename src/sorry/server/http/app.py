"""The parts put together as one ASGI application."""

from collections.abc import Mapping
from functools import cache, partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp

from sorry.api.errors import ProtocolError
from sorry.api.host import Call
from sorry.api.openapi import document
from sorry.api.routing import carry_out, find_operation, operations_of
from sorry.server import limits
from sorry.server.http.errors import failure_response, language_in
from sorry.server.http.guard import Guard, OnAnswer
from sorry.server.http.pages import pages, release
from sorry.server.http.socket import watch_table
from sorry.server.site import Site
from sorry.support.errors import SorryError

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
_LONG_ANSWER = 32_000  # Logs and replays shrink twentyfold. Most views are quicker sent as they are.


def create_app(site: Site, on_answer: OnAnswer | None = None) -> ASGIApp:
    openapi = cache(lambda: document(operations_of("server")))
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{id}/socket", partial(watch_table, site)),
            Route("/api/openapi.json", lambda _: JSONResponse(openapi())),
            Route("/api/{path:path}", partial(_answer, site), methods=_METHODS),
            Mount("/", pages()),
        ],
        exception_handlers=dict.fromkeys((SorryError, HTTPException, Exception), failure_response),
    )
    return Guard(GZipMiddleware(app, _LONG_ANSWER, compresslevel=3), site.access, site.limits, on_answer)


async def _answer(site: Site, request: Request) -> Response:
    method, headers, state = request.method.replace("HEAD", "GET"), request.headers, request.state
    operation, parts = find_operation("server", method, request.path_params["path"])
    state.route = f"/api/{operation.path}"
    call = Call(
        site, _token(headers) if operation.takes_token else None, language_in(headers), state.client, headers
    )
    query = request.scope["query_string"].decode("latin-1")
    reply = await carry_out(operation, call, parts, query, await _body(request))
    return Response(
        reply.body, reply.status, {"Sorry-Release": release(), **call.reply_headers}, reply.media_type
    )


async def _body(request: Request) -> bytes:
    body, promised = bytearray(), int(request.headers.get("content-length", 0))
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
