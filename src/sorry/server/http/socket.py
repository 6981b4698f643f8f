"""The WebSocket that pushes a table's changes."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from sorry.api.errors import ProtocolError, refusal_push
from sorry.api.host import Call
from sorry.api.visit import Visit, arrive
from sorry.api.watching import watch
from sorry.api.wire import forms
from sorry.api.wire.schemas import Answer
from sorry.api.wire.tables import Pong
from sorry.server import limits
from sorry.server.site import Site
from sorry.support.errors import SorryError
from sorry.table.limits import Allowance
from sorry.table.presence import Watcher
from sorry.words.catalogue import ENGLISH, best_language

HELLO_SECONDS = 10.0

Message = TypeVar("Message", bound=forms.Form)


async def watch_table(site: Site, socket: WebSocket, table_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        language = ENGLISH
        try:
            with site.limits.socket(socket.state.client):
                hello = await _hello(socket)
                language = best_language(hello.language)
                visit = await arrive(Call(site, hello.token, language), table_id)
                await _serve(socket, visit, hello.looking)
        except SorryError as refusal:
            await _send(socket, failure := refusal_push(refusal, language))
            with suppress(RuntimeError):
                await socket.close(4000 + failure.status)


async def _send(socket: WebSocket, message: Answer) -> None:
    """Uvicorn closes a socket by itself, on a message too large or a lost ping, and only then tells us."""
    try:
        await socket.send_text(message.model_dump_json())
    except RuntimeError:
        raise WebSocketDisconnect from None


async def _hello(socket: WebSocket) -> forms.Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return await _receive(socket, forms.Hello, '{"type": "hello", "token": TOKEN or null}')
    except TimeoutError:
        raise ProtocolError(408, "No hello came in time. Connect again, and send it first.") from None


async def _serve(socket: WebSocket, visit: Visit, looking: bool) -> None:
    try:
        with visit.table.watched(visit.key, looking=looking) as watcher:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(watch(visit, watcher, partial(_send, socket)))
                tasks.create_task(_answer_pings(socket, visit, watcher))
    except ExceptionGroup as endings:
        raise endings.exceptions[0] from None


async def _answer_pings(socket: WebSocket, visit: Visit, watcher: Watcher) -> None:
    allowance = Allowance(limits.MESSAGES, "messages")
    while True:
        ping = await _receive(socket, forms.Ping, '{"type": "ping"}, since moves go over HTTP')
        allowance.spend("")
        if ping.looking != watcher.looking:
            watcher.looking = ping.looking
            visit.table.check_presence()
        await _send(socket, Pong())


async def _receive(socket: WebSocket, form: type[Message], expected: str) -> Message:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return form.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise ProtocolError(400, f"That message cannot be read. Expected {expected}.") from None
