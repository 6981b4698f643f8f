"""The browser client's files, served as they are, and its words."""

import asyncio
import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from sorry.server.http.errors import language_in
from sorry.words import catalogue
from sorry.words.for_browsers import catalogue_json, first_page

_WEB = Path(__file__).parents[2] / "web"
# Windows takes these from a registry that is often wrong, and a browser refuses a mistyped module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The offline page is made from the same index.html, and has its own. A proxy may want its password for these.
_FOR_THE_HOME_SCREEN = (
    '<link rel="manifest" href="manifest.json" crossorigin="use-credentials">'
    '<link rel="apple-touch-icon" href="icon-180.png">'
)


@cache
def release() -> str:
    """It changes with the page's code or its words, so that a page from before an upgrade can tell."""
    files = [*sorted(path for path in _WEB.rglob("*") if path.is_file()), *catalogue.files().values()]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def _unless_known(text: str, kind: str, asked: Headers) -> Response:
    headers = {"ETag": f'"{hashlib.sha256(text.encode()).hexdigest()[:32]}"', "Vary": "Accept-Language"}
    if headers["ETag"] in asked.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text, headers=headers, media_type=kind)


def pages() -> ASGIApp:
    """The answer to whatever matches no route."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    files, template = StaticFiles(directory=_WEB), (_WEB / "index.html").read_text(encoding="utf-8")
    template = template.replace('"release" content=""', f'"release" content="{release()}"')
    template = template.replace("<title>", f"{_FOR_THE_HOME_SCREEN}<title>")

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path, headers = scope["path"], Headers(scope=scope)
        answer: ASGIApp = files
        if scope["method"] in ("GET", "HEAD"):
            if path in ("/", "/index.html"):
                answer = _unless_known(first_page(template, language_in(headers)), "text/html", headers)
            elif (words := re.fullmatch(r"/words/(.+)\.json", path)) and words[1] in catalogue.files():
                answer = _unless_known(
                    await asyncio.to_thread(catalogue_json, words[1]), "application/json", headers
                )
        return await answer(scope, receive, send)

    return GZipMiddleware(serve, minimum_size=200)
