"""A catalogue as JSON, which web/i18n/fluent.js runs. The browser needs no parser of its own.

A pattern is a string, or a list of strings and expressions. An expression is `{"var"}`, `{"ref"}`,
`{"call", "args"}` or `{"select", "cases", "default"}`. A reference and a call may have `named` arguments.
Each case is a key and a pattern, and `default` is the index of one.
"""

import json
import re
from functools import cache
from html import escape
from typing import Any

from fluent.syntax import ast

from sorry.words.catalogue import entries, fallbacks, files
from sorry.words.message import Message
from sorry.words.parsing import parsed
from sorry.words.render import render


@cache
def catalogue_json(language: str) -> str:
    """Each message's pattern by its code, and each of its forms by `code.form`."""
    patterns = {}
    for code in {code: None for tag in fallbacks(language) for code in entries(tag)}:
        if entry := parsed(language, code):
            patterns[code] = _plain(entry.value)
            patterns |= {f"{code}.{form.id.name}": _plain(form.value) for form in entry.attributes}
    return json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))


@cache
def first_page(template: str, language: str) -> str:
    """index.html, with the few words that must show even where no script runs, and the list of languages."""
    values = {
        "language": language,
        "languages": json.dumps({tag: render(Message("language-name"), tag) for tag in files()}),
    }
    return re.sub(
        r"\{\{ ([\w-]+) \}\}",
        lambda slot: escape(values.get(slot[1]) or render(Message(slot[1]), language)),
        template,
    )


def _plain(node: object) -> Any:
    match node:
        case ast.Pattern(elements=[ast.TextElement() as only]):
            return _plain(only)
        case ast.Pattern():
            return [*map(_plain, node.elements)]
        case ast.TextElement():
            return node.value.replace("\n", " ")
        case ast.Placeable():
            return _plain(node.expression)
        case ast.StringLiteral():
            return node.parse()["value"].replace("\n", " ")
        case ast.NumberLiteral():
            return node.parse()["value"]
        case ast.Identifier():
            return node.name
        case ast.VariableReference():
            return {"var": node.id.name}
        case ast.MessageReference():
            return {"ref": _code(node)}
        case ast.TermReference():
            return {"ref": f"-{_code(node)}", "named": _named(node.arguments)}
        case ast.FunctionReference():
            arguments = [*map(_plain, node.arguments.positional)]
            return {"call": node.id.name, "args": arguments, "named": _named(node.arguments)}
        case ast.SelectExpression():
            cases = [[_plain(variant.key), _plain(variant.value)] for variant in node.variants]
            default = [variant.default for variant in node.variants].index(True)
            return {"select": _plain(node.selector), "cases": cases, "default": default}
    return ""


def _code(reference: ast.MessageReference | ast.TermReference) -> str:
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def _named(arguments: ast.CallArguments | None) -> dict[str, Any]:
    return {each.name.name: _plain(each.value) for each in arguments.named} if arguments else {}
