"""The one way from a request to its operation and back, for every host."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import ValidationError

from sorry.api.device import known_device
from sorry.api.errors import ProtocolError, unreadable_form
from sorry.api.host import Call, Host, HostKind
from sorry.api.operation import OPERATIONS, Operation
from sorry.api.operations import (  # noqa: F401 (Declares them.)
    about,
    coach,
    history,
    kept,
    league,
    notifications,
    play,
    players,
    seats,
    sketches,
    your_play,
)
from sorry.api.visit import Visit, arrive
from sorry.api.wire.schemas import TextFile
from sorry.players.players import no_such_player
from sorry.table import keys
from sorry.table.errors import RefusedError
from sorry.table.store import TakenError
from sorry.words.message import Message


class Reply(NamedTuple):
    status: int
    media_type: str | None = None
    body: bytes = b""


@cache
def operations_of(kind: HostKind) -> list[Operation]:
    return [each for each in OPERATIONS if each.only in (None, kind)]


def find_operation(kind: HostKind, method: str, path: str) -> tuple[Operation, dict[str, str]]:
    """From the path after `api/`. It comes with the parts of that path."""
    for each in operations_of(kind):
        if each.method == method and (found := each.pattern.fullmatch(path)):
            return each, found.groupdict()
    exists = any(each.pattern.fullmatch(path) for each in operations_of(kind))
    words = "This address does not take that method." if exists else "There is no such route."
    raise ProtocolError(
        405 if exists else 404, f"{words} The routes are listed at /api/openapi.json.", code="malformed"
    )


async def carry_out(
    operation: Operation, call: Call[Host], parts: Mapping[str, str], query: str, body: str | bytes
) -> Reply:
    visit = await _visit(operation, call, parts) if operation.is_at_table else None
    device = await known_device(call) if operation.is_for_device else None
    try:
        arguments = dict(operation.parameters.model_validate({**dict(parse_qsl(query, True)), **parts}))
        if operation.form:
            arguments["form"] = operation.form.model_validate_json(body or "{}")
    except ValidationError as error:
        raise unreadable_form(error.errors()) from None
    if visit:
        visit.check(visit.caller)
    async with call.host.limited(operation.limit, call.client) if operation.limit else nullcontext():
        try:
            answer = await operation.function(visit or device or call, **arguments)
        except TakenError:  # Another device removed or merged them meanwhile.
            raise no_such_player() from None
    if answer is None:
        return Reply(204)
    if isinstance(answer, TextFile):
        call.reply_headers["Content-Disposition"] = f'attachment; filename="{answer.name}"'
        return Reply(200, "text/plain", answer.text.encode())
    return Reply(200, "application/json", operation.answer_type.dump_json(answer))


async def _visit(operation: Operation, call: Call[Host], parts: Mapping[str, str]) -> Visit:
    """By the table's id or, as a spectator, by its invitation's code."""
    if "id" in parts:
        return await arrive(call, parts["id"], operation.caller.check)
    async with call.host.limited("codes", call.client):
        table_id = await call.host.tables.store.table_with_code(keys.tidy_code(parts["code"]))
        if table_id is None:
            raise RefusedError("missing", Message("no-such-code"))
    return (await arrive(replace(call, token=None), table_id))._replace(call=call)
