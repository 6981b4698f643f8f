"""A plain file host on loopback, with the site under a sub-path. It compresses text, as the usual ones do."""

import gzip
import mimetypes
import re
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/sorry/"
_zipped = cache(gzip.compress)


class FileHost(ThreadingHTTPServer):
    """`with FileHost(files) as host:` serves at `host.url`.

    While `stopped`, it hangs up on everybody. It keeps its port, so that no stranger gets their requests.
    A file for which `cuts(path)` is true stops half way. Browsers may keep `lasting` files unasked.
    """

    request_queue_size = 128

    def __init__(self, files, lasting=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.stopped, self.cuts = files, False, lambda path: False
        self.lasting = lasting
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.sent = []
        """The path and the size of each file that went out whole."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_GET(self):
        host = self.server
        path = re.sub("/$", "/index.html", self.path.partition("?")[0]).removeprefix(PATH)
        if host.stopped:
            self.close_connection = True
            return
        if path not in host.files:
            self.send_error(204 if path == "/favicon.ico" else 404)
            return
        body = host.files[path]
        self.send_response(200)
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.send_header("Content-Type", kind)
        if not path.endswith((".xz", ".png")):
            body = _zipped(body)
            self.send_header("Content-Encoding", "gzip")
        if host.lasting:
            self.send_header("Cache-Control", "max-age=3600")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if host.cuts(path):
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        else:
            self.wfile.write(body)
            host.sent.append((path, len(body)))
