"""What either host tells a client of a failure: its status, and words for a form's faults."""

from collections.abc import Mapping, Sequence
from typing import Any

from sorry.api.wire.schemas import Error
from sorry.api.wire.tables import RefusalPush
from sorry.support.errors import SorryError, message_of, quoted
from sorry.table.errors import Code, Refusal, RefusedError
from sorry.words.message import Message
from sorry.words.render import render

_STATUSES: dict[Refusal, int] = {
    "unidentified": 401,
    "forbidden": 403,
    "missing": 404,
    "conflict": 409,
    "gone": 410,
    "invalid": 422,
    "busy": 429,
    "unavailable": 503,
}


class ProtocolError(SorryError):
    """A request that cannot be read or carried, and so never reaches a table."""

    def __init__(self, status: int, words: Message | str, *, code: Code | None = None) -> None:
        super().__init__(words)
        self.status, self.code = status, code


INTERNAL_ERROR = ProtocolError(
    500, "The game made a mistake. Its log has the details; please report it.", code="internal"
)


def status_of(error: SorryError) -> int:
    if isinstance(error, ProtocolError):
        return error.status
    return _STATUSES[error.kind if isinstance(error, RefusedError) else "invalid"]


def error_answer(error: SorryError, language: str) -> Error:
    words = message_of(error)
    return Error(
        error=render(words, language).encode(errors="replace").decode(),
        code=getattr(error, "code", None),
        key=words.code if isinstance(words, Message) else None,
    )


def refusal_push(error: SorryError, language: str) -> RefusalPush:
    return RefusalPush(**dict(error_answer(error, language)), status=status_of(error))


def unreadable_form(problems: Sequence[Mapping[str, Any]]) -> ProtocolError:
    """From Pydantic's errors."""
    words = " ".join(dict.fromkeys(map(_in_words, problems[:3])))
    return ProtocolError(
        422, words, code="too-long" if problems[0]["type"].endswith("too_long") else "malformed"
    )


def _in_words(problem: Mapping[str, Any]) -> str:
    path = [str(part) for part in problem["loc"] if part != "[key]"]
    field = quoted(".".join(path))
    if problem["type"] == "json_invalid":
        return f"The body is not valid JSON: {problem['ctx']['error']}."
    if not path:
        return "Send a JSON object as the body."
    match problem["type"]:
        case "missing":
            return f"{field} is missing."
        case "extra_forbidden":
            return f"There is no field {field}. The fields are listed at /api/openapi.json."
        case "string_too_long":
            return f"{field} is too long: the limit is {problem['ctx']['max_length']:,} characters."
    return f"{field} cannot be used. {problem['msg']}."
