"""The OpenAPI document, made from the list of operations."""

import inspect
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from sorry.api.operation import ANYONE, Operation
from sorry.api.wire.schemas import Error, TextFile
from sorry.version import VERSION

Schema = dict[str, Any]

_INFO = {
    "title": "sorry",
    "summary": "Tables of Sorry!. Changes are pushed over a WebSocket at /api/tables/{id}/socket.",
    "description": "Texts are in English, unless the header Accept-Language asks for another language.",
    "version": VERSION,
}
_TOKEN = {"type": "http", "scheme": "bearer", "description": "A table's, or a device's."}


def document(operations: list[Operation], more_answers: Iterable[type] = ()) -> Schema:
    answers = {Error, *more_answers, *(each.answer for each in operations)} - {None, TextFile}
    named, definitions = TypeAdapter.json_schemas(
        [
            *((each.form, "validation", TypeAdapter(each.form)) for each in operations if each.form),
            *((answer, "serialization", TypeAdapter(answer)) for answer in answers),
        ],
        ref_template="#/components/schemas/{model}",
    )
    contents = {kind: {"application/json": {"schema": schema}} for (kind, _), schema in named.items()}
    paths: dict[str, Schema] = {}
    for each in operations:
        paths.setdefault(f"/api/{each.path}", {})[each.method.lower()] = _describe(each, contents)
    components = {"schemas": definitions["$defs"], "securitySchemes": {"token": _TOKEN}}
    return {"openapi": "3.1.0", "info": _INFO, "paths": paths, "components": components}


def _describe(operation: Operation, contents: dict[Any, Schema]) -> Schema:
    name, form, parts = operation.function.__name__, operation.form, operation.pattern.groupindex
    fields = {part: {"type": "string"} for part in parts} | operation.parameters.model_json_schema()[
        "properties"
    ]
    done = {"description": "Done.", "content": contents.get(operation.answer, {"text/plain": {}})}
    who = "" if operation.caller is ANYONE else f" It is open to {operation.caller.name}."
    found = {
        "operationId": name,
        "tags": [operation.function.__module__.rpartition(".")[2]],
        "summary": name.replace("_", " ").capitalize(),
        "description": f"{inspect.getdoc(operation.function)}{who}",
        "parameters": [
            {
                "name": field,
                "in": "path" if field in parts else "query",
                "required": field in parts,
                "schema": schema,
            }
            for field, schema in fields.items()
        ],
        "security": [{"token": []}, {}] if operation.takes_token else [],
        "responses": {
            **({"200": done} if operation.answer else {"204": {"description": "Done."}}),
            "4XX": {"description": "Refused; nothing has changed.", "content": contents[Error]},
            "503": {"description": "The store failed.", "content": contents[Error]},
        },
    }
    if form:
        required = any(field.is_required() for field in form.model_fields.values())
        found["requestBody"] = {"required": required, "content": contents[form]}
    return found
