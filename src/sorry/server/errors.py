"""Errors as HTTP has them."""

from collections.abc import Mapping
from html import escape

from starlette.responses import HTMLResponse, JSONResponse, Response

from sorry import SorryError
from sorry.protocol import ProtocolError, status_of
from sorry.table.errors import RefusedError, error_fields
from sorry.words.catalogue import ENGLISH, best_language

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


def error_response(
    error: SorryError, language: str, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    if isinstance(error, RefusedError) and error.retry_after:
        headers = {"Retry-After": str(error.retry_after)}
    return JSONResponse(error_fields(error, language), status_of(error), headers)


def refusal_for(path: str, headers: Mapping[str, str], error: SorryError) -> Response:
    """A page for somebody who has opened one, and JSON for a program."""
    language = language_in(headers)
    if path.startswith("/api/") or "text/html" not in headers.get("accept", ""):
        return error_response(error, language)
    words = escape(error_fields(error, language)["error"])
    return HTMLResponse(_PAGE.format(language=language, words=words), status_of(error))


def internal_error() -> JSONResponse:
    words = "The server made a mistake. Its log has the details; please report it."
    return error_response(ProtocolError(500, words, code="internal"), ENGLISH)
