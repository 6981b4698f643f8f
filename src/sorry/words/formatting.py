"""Fluent's runtime, with the functions that the catalogues may call. web/i18n/fluent.js has the same ones."""

import re
import threading
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cache, lru_cache
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentFloat, FluentNumber, FluentType, fluent_number
from fluent.syntax import ast

from sorry.words.catalogue import fallbacks
from sorry.words.message import Message, Param
from sorry.words.parsing import parsed, references

NUMBER_OPTIONS = {"minimumIntegerDigits", "minimumFractionDigits", "maximumFractionDigits", "useGrouping"}
_PLAIN_DIGITS = Locale("en", "GB")


class _Nested(FluentType):
    """A parameter that is a message or a list, which a function may yet put in another form."""

    def __init__(self, value: Param, language: str, person: str, form: str | None = None) -> None:
        self.value, self.language, self.person, self.form = value, language, person, form

    def words(self) -> list[str]:
        items = self.value if isinstance(self.value, tuple) else (self.value,)
        return [
            formatted(item, self.language, self.person, self.form) if isinstance(item, Message) else str(item)
            for item in items
        ]

    def format(self, locale: Any = None) -> str:
        return " ".join(self.words())

    def __eq__(self, key: object) -> bool:
        """Its words choose a variant, so that one can agree with a form such as a gender."""
        return self.format() == key

    def __hash__(self) -> int:
        return hash(self.format())


class _Ordinal(FluentFloat):
    """A number that chooses its variant as in 1st, 2nd and 3rd."""


def _with_options(value: float, **options: Any) -> FluentNumber:
    kept = {name: options[name] for name in options.keys() & NUMBER_OPTIONS}
    kept["useGrouping"] = kept.get("useGrouping") not in (0, "false", "never")
    kept["maximumFractionDigits"] = max(
        kept.get("maximumFractionDigits", 3), kept.get("minimumFractionDigits", 0)
    )
    return (_Ordinal if options.get("type") == "ordinal" else FluentFloat)(float(value), **kept)


def _words(value: object) -> list[str]:
    return value.words() if isinstance(value, _Nested) else [str(value)]


def _form(value: object, form: str) -> object:
    return _Nested(value.value, value.language, value.person, form) if isinstance(value, _Nested) else value


def _capital(value: object) -> str:
    text = " ".join(_words(value))
    first = 2 if text.startswith(("¿", "¡")) else 1
    return text[:first].upper() + text[first:]


def _listed(code: str, language: str, value: object) -> str:
    *rest, last = _words(value) or [""]
    # Spanish has other conjunctions before some sounds.
    sound = re.match(r"[0-9]+|.?", last.lower())
    initial = sound[0] if sound else ""
    ending = Message(
        code, first=", ".join(rest), last=last, initial=int(initial) if initial.isdecimal() else initial
    )
    return formatted(ending, language) if rest else last


class _Bundle(FluentBundle):
    def __init__(self, language: str) -> None:
        functions: dict[str, Any] = {
            "NUMBER": _with_options,
            "FORM": _form,
            "CAPITAL": _capital,
            "JOIN": lambda value, between: between.join(_words(value)),
            "AND": lambda value: _listed("list-and", language, value),
            "OR": lambda value: _listed("list-or", language, value),
        }
        self.language = language
        super().__init__([language, *fallbacks(language)], functions, use_isolating=False)
        self._plural_form = self._plural_as_shown
        self._added: set[str] = set()
        self._adding = threading.RLock()

    def _plural_as_shown(self, number: Any) -> Any:
        """It is `1.0 points`, and 1.2 rounded is `1 point`. Fluent's own runtime looks at the value alone."""
        locale = self._babel_locale
        rule = locale.ordinal_form if isinstance(number, _Ordinal) else locale.plural_form
        return rule(Decimal(number.format(_PLAIN_DIGITS).replace(",", "")))

    def add(self, code: str) -> None:
        with self._adding:
            if code not in self._added and (entry := parsed(self.language, code)):
                self._added.add(code)
                self.add_resource(ast.Resource([entry]))
                for other in references(entry):
                    self.add(other)


_bundle = cache(_Bundle)
_number = lru_cache(maxsize=1024, typed=True)(fluent_number)


def _argument(value: Param, language: str, person: str) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _number(value)
    return value if isinstance(value, str) else _Nested(value, language, person)


@lru_cache(maxsize=4096)
def _entry(language: str, code: str) -> resolver.Message | None:
    bundle = _bundle(language)
    bundle.add(code)
    return bundle.get_message(code) if bundle.has_message(code) else None


@lru_cache(maxsize=32_768)
def formatted(message: Message, language: str, person: str = "you", form: str | None = None) -> str:
    if (entry := _entry(language, message.code)) is None:
        return message.code  # Stored by a later version.
    bundle, pattern = _bundle(language), entry.attributes.get(form or "", entry.value)
    arguments = {name: _argument(value, language, person) for name, value in message.params.items()}
    with localcontext(rounding=ROUND_HALF_UP):  # As at school, and in the browser.
        text, _ = bundle.format_pattern(pattern, {"person": person, **arguments}) if pattern else ("", [])
    # A line break in a catalogue only wraps its source.
    return str(text).replace("\n", " ")
