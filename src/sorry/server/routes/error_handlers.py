"""Every failure leaves as `{"error": "plain words"}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from sorry import SorryError
from sorry.protocol import ProtocolError, unreadable_form
from sorry.server.errors import error_response, internal_error, language_in, refusal_for
from sorry.words.catalogue import ENGLISH
from sorry.words.message import Message

_PLAIN = {
    400: "The body cannot be read. Send JSON in UTF-8.",
    405: "This address does not take that method. The routes are listed at /api/openapi.json.",
}


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(SorryError)
    async def refused(request: Request, error: SorryError) -> JSONResponse:
        return error_response(error, language_in(request.headers))

    @app.exception_handler(RequestValidationError)
    async def unreadable(_request: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI begins each place with "body", "query" or "path".
        problems = [{**problem, "loc": problem["loc"][1:]} for problem in error.errors()[:3]]
        return error_response(unreadable_form(problems), ENGLISH)

    @app.exception_handler(HTTPException)
    async def misdirected(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404:
            missing = ProtocolError(404, Message("no-page"), code="malformed")
            return refusal_for(request.scope["path"], request.headers, missing)
        words = _PLAIN.get(error.status_code, error.detail)
        return error_response(
            ProtocolError(error.status_code, words, code="malformed"), ENGLISH, error.headers
        )

    @app.exception_handler(Exception)
    async def broken(_request: Request, _error: Exception) -> JSONResponse:
        return internal_error()
