"""Running the `sorry` command inside the test's own process, which is far quicker than starting one."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from sorry.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def sorry(*words, typed=""):
    out, err, status = io.StringIO(), io.StringIO(), 0
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode() if isinstance(typed, str) else typed), "utf-8")
    argv = ["sorry", *map(str, words)]
    with patch("sys.argv", argv), patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    return Done(status, out.getvalue(), err.getvalue())
