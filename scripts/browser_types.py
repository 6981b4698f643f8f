"""Write the browser's types, from the OpenAPI document and the catalogue. With --check, only compare.

python -m scripts.browser_types

The usual generators need TypeScript's old JavaScript API, which our version no longer has.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scripts.check_words import variables_of
from sorry.api.openapi import document as openapi
from sorry.api.routing import operations_of
from sorry.api.wire.tables import Reaction
from sorry.words.catalogue import ENGLISH, entries

WEB = Path(__file__).parents[1] / "src" / "sorry" / "web"
HEADING = "// Written by scripts/browser_types.py, from {}. Do not edit.\n"
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}

Schema = dict[str, Any]


def type_name(name: str) -> str:
    """A type that is both sent and received has a schema for each way."""
    return name.removesuffix("-Output").replace("-", "")


def type_of(schema: Schema) -> str:
    if schema is True or not schema.keys() - {"title"}:
        return "any"
    if "$ref" in schema:
        return type_name(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if schema["type"] == "array":
        return f"Array<{type_of(schema['items'])}>"
    if schema["type"] == "object":
        return f"Record<string, {type_of(schema['additionalProperties'])}>"
    return _PLAIN[schema["type"]]


def interface(name: str, schema: Schema) -> str:
    # A form, which allows no other fields, may leave some out. An answer always has them all.
    is_form = schema.get("additionalProperties") is False
    fields = (
        f"  {field}{'?' * (is_form and field not in schema.get('required', ()))}: {type_of(each)};\n"
        for field, each in schema["properties"].items()
    )
    return f"export type {type_name(name)} = {{\n{''.join(fields)}}};\n"


def fields_of(operation: Schema) -> Iterator[str]:
    parameters = operation.get("parameters", ())
    yield from (f"{each['name']}: string" for each in parameters if each["in"] == "path")
    if query := [
        f"{each['name']}?: {type_of(each['schema'])}" for each in parameters if each["in"] == "query"
    ]:
        yield f"query?: {{ {'; '.join(query)} }}"
    if body := operation.get("requestBody"):
        form = type_of(body["content"]["application/json"]["schema"])
        yield f"body{'?' * (not body.get('required'))}: {form}"
    content = operation["responses"].get("200", {}).get("content", {})
    answer = content.get("application/json", {}).get("schema")
    yield f"answer: {type_of(answer) if answer else 'string'}"


def wire_types() -> str:
    document = openapi([*dict.fromkeys(operations_of("server") + operations_of("offline"))], [Reaction])
    schemas = document["components"]["schemas"]
    routes = (
        f'  "{method.upper()} {path.removeprefix("/api/")}": {{ {"; ".join(fields_of(operation))} }};\n'
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    )
    types = [interface(name, schema) for name, schema in sorted(schemas.items())]
    return "\n".join(
        [HEADING.format("the OpenAPI document"), f"export type Routes = {{\n{''.join(routes)}}};\n", *types]
    )


def message_types() -> str:
    """The parameters of each message that the page names."""
    named = {
        code for path in WEB.rglob("*.js") for code in re.findall(r'"([\w-]+)"', path.read_text("utf-8"))
    }
    lines = []
    for code in sorted(named & entries(ENGLISH).keys()):
        fields = "; ".join(f"{name}: Param" for name in sorted(variables_of(ENGLISH, code)))
        params = f"{{ {fields} }}" if fields else ""
        lines.append(f'  "{code}": [{params}];\n')
    imports = 'import type { Param } from "./fluent.js";\n'
    return "\n".join(
        [HEADING.format(f"{ENGLISH}.ftl"), imports, f"export type Messages = {{\n{''.join(lines)}}};\n"]
    )


def main() -> None:
    for name, text in {"hosts/wire.d.ts": wire_types(), "i18n/messages.d.ts": message_types()}.items():
        path = WEB / name
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date. Run: python -m scripts.browser_types")


if __name__ == "__main__":
    main()
