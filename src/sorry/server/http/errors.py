"""Errors as HTTP has them."""

from collections.abc import Mapping
from html import escape

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sorry.api.errors import ProtocolError, error_answer, status_of
from sorry.support.errors import SorryError
from sorry.words.catalogue import best_language
from sorry.words.message import Message

# It stands alone, since its stylesheets would be refused too.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Sorry!</title>
<h1>Sorry!</h1>
<p>{words}</p>
</html>
"""


def language_in(headers: Mapping[str, str]) -> str:
    return best_language(headers.get("accept-language"))


def refusal_for(path: str, headers: Mapping[str, str], error: SorryError) -> Response:
    """A page for somebody who has opened one, and JSON for a program."""
    language, status = language_in(headers), status_of(error)
    answer = error_answer(error, language)
    if not path.startswith("/api/") and "text/html" in headers.get("accept", ""):
        return HTMLResponse(_PAGE.format(language=language, words=escape(answer.error)), status)
    wait = getattr(error, "retry_after", None)
    return Response(
        answer.model_dump_json(), status, {"Retry-After": str(wait)} if wait else None, "application/json"
    )


def failure_response(request: Request, error: SorryError | HTTPException) -> Response:
    if isinstance(error, HTTPException):
        words = Message("no-page") if error.status_code == 404 else error.detail
        error = ProtocolError(error.status_code, words, code="malformed")
    return refusal_for(request.scope["path"], request.headers, error)
