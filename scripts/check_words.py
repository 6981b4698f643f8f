"""Find what is missing, unused or mismatched in the catalogues, those in SORRY_LANGUAGES too.

python -m scripts.check_words
"""

import ast as python
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

from sorry.words.catalogue import ENGLISH, entries, fallbacks, files
from sorry.words.formatting import NUMBER_OPTIONS
from sorry.words.parsing import nodes, parsed, references

SOURCE = Path(__file__).parents[1] / "src" / "sorry"
FUNCTIONS = {"AND", "CAPITAL", "FORM", "JOIN", "NUMBER", "OR"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
OPTIONAL = {"person", "initial"}
"""Variables that are always there, and that a language need not use."""
KINDS = ("colour-", "place-", "card-number", "card-sorry")
BRITISH = re.compile(
    r"(?<![$\w-])(colour|favour|neighbour|analyse|centre|grey|licence|recognis|practis|cancell)", re.I
)


def _within(language: str, code: str) -> Iterator[ast.BaseNode]:
    """A message's value, and the messages that it names. A term has variables of its own."""
    entry = parsed(language, code)
    for node in nodes(entry and entry.value):
        yield node
        if isinstance(node, ast.MessageReference) and node.id.name != code:
            yield from _within(language, node.id.name)


@cache
def variables_of(language: str, code: str) -> set[str]:
    return {
        node.id.name for node in _within(language, code) if isinstance(node, ast.VariableReference)
    } - OPTIONAL


@cache
def _cases(language: str, code: str) -> set[str]:
    """The variants that a parameter chooses, other than those of a number."""
    keys = (node.key for node in _within(language, code) if isinstance(node, ast.Variant))
    return {key.name for key in keys if isinstance(key, ast.Identifier)} - PLURALS


def _syntax_faults(language: str) -> Iterator[str]:
    body = parse(files()[language].read_text(encoding="utf-8-sig")).body
    for junk in (entry for entry in body if isinstance(entry, ast.Junk)):
        yield f"{(junk.content or '').split()[0]} is not valid Fluent: {junk.annotations[0].message}"
    counts = Counter(entry.id.name for entry in body if isinstance(entry, ast.Message))
    yield from (f"{code} is there twice" for code, count in counts.items() if count > 1)


def _entry_faults(language: str, code: str, forms: set[str]) -> Iterator[str]:
    entry = parsed(language, code)
    if entry is None:
        return
    yield from (
        f"{code} names {other}, which is missing"
        for other in references(entry)
        if not parsed(language, other)
    )
    needed = Locale.parse(language, sep="-").plural_form.tags - {"many"}  # In Europe that is for millions.
    for node in nodes(entry):
        match node:
            case ast.FunctionReference(id=ast.Identifier(name=name)) if name not in FUNCTIONS:
                yield f"{code} calls {name}, which is no function"
            case ast.FunctionReference(
                id=ast.Identifier(name="FORM"),
                arguments=ast.CallArguments(positional=[_, ast.StringLiteral(value=form)]),
            ) if form not in forms:
                yield f"{code} asks for the form {form}, which nothing has"
            case ast.FunctionReference(id=ast.Identifier(name="NUMBER")):
                for option in sorted(
                    {each.name.name for each in node.arguments.named} - NUMBER_OPTIONS - {"type"}
                ):
                    yield f"{code} gives NUMBER the option {option}, which it does not have"
            case ast.SelectExpression():
                keys = {
                    variant.key.name for variant in node.variants if isinstance(variant.key, ast.Identifier)
                }
                if "one" in keys and not needed <= keys:
                    yield f"{code} lacks the plural forms {sorted(needed - keys)}"
    if code in entries(ENGLISH):
        if (ours := variables_of(language, code)) != (wanted := variables_of(ENGLISH, code)):
            yield f"{code} has the variables {sorted(ours)}, not {sorted(wanted)}"
        if lacking := _cases(ENGLISH, code) - _cases(language, code):
            yield f"{code} lacks the variants {sorted(lacking)}"


def faults_in(language: str) -> Iterator[str]:
    try:
        Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        yield "the file's name is not a known language's tag"
        return
    yield from _syntax_faults(language)
    own = entries(language)
    whole = [tag for tag in fallbacks(language) if tag.partition("-")[0] == language.partition("-")[0]]
    known = {code: entry for tag in whole for code in entries(tag) if (entry := parsed(language, code))}
    named = {other for entry in known.values() for other in references(entry)}
    helpers = _helpers()
    yield from (
        f"{code} is missing" for code in entries(ENGLISH) if code not in known and code not in helpers
    )
    yield from (f"{code} is unused" for code in own if code not in entries(ENGLISH) and code not in named)
    forms = {code: {form.id.name for form in entry.attributes} for code, entry in known.items()}
    for kind in (KINDS[:1], KINDS[1:2], KINDS[2:]):
        if len({frozenset(each) for code, each in forms.items() if code.startswith(kind)}) > 1:
            yield f"the messages {' and '.join(kind)} do not all have the same forms"
    for code in own:
        yield from _entry_faults(language, code, set().union(*forms.values()))


def _american_faults() -> Iterator[str]:
    for code in entries(ENGLISH):
        texts = (node.value for node in nodes(parsed("en-US", code)) if isinstance(node, ast.TextElement))
        if any(map(BRITISH.search, texts)):
            yield f"{code} has British spelling"


@cache
def _sources() -> dict[Path, str]:
    paths = (path for suffix in ("py", "js", "html") for path in SOURCE.rglob(f"*.{suffix}"))
    return {path: path.read_text(encoding="utf-8") for path in paths}


@cache
def _helpers() -> set[str]:
    """The English messages that no code asks for. A code may be made from a pattern, as in f"step-{kind}"."""
    text = "\n".join(_sources().values())
    named = set(re.findall(r'(?:"|\{\{ )([\w-]+)(?="| \}\})', text))
    made = re.findall(
        r'(?:Message\(\s*f|code = f|else f|lookUp\(\s*|phraseOf\(\s*)["`]([\w-]+-)\$?\{[^}]*\}([\w-]*)', text
    )
    return {
        code
        for code in entries(ENGLISH)
        if code not in named and not any(code.startswith(head) and code.endswith(tail) for head, tail in made)
    }


def _code_faults() -> Iterator[str]:
    """The type checker holds the browser's calls to the catalogue. This does the same for Python's."""
    named = {
        other for code in entries(ENGLISH) for other in references(parsed(ENGLISH, code) or ast.BaseNode())
    }
    yield from (f"{code} is unused" for code in sorted(_helpers() - named))
    for path, text in _sources().items():
        for call in python.walk(python.parse(text)) if path.suffix == ".py" and "Message(" in text else ():
            match call:
                case python.Call(func=python.Name(id="Message"), args=[first], keywords=keywords):
                    choices = [first.body, first.orelse] if isinstance(first, python.IfExp) else [first]
                    for code in (str(each.value) for each in choices if isinstance(each, python.Constant)):
                        if code not in entries(ENGLISH):
                            yield f"{code} is missing, and {path.name} asks for it"
                        elif lacking := variables_of(ENGLISH, code) - {each.arg for each in keywords}:
                            yield f"{code} needs {sorted(lacking)}, which {path.name} does not give"


def faults() -> list[str]:
    found = {language: [*faults_in(language)] for language in files()}
    found[ENGLISH] += _code_faults()
    found.setdefault("en-US", []).extend(_american_faults())
    return [f"{language}.ftl: {fault}." for language, each in found.items() for fault in each]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
