"""Finds and starts a real Chromium."""

import os
import shutil
from pathlib import Path

import pytest

# It has no windows to draw, so a new page costs it half as much.
SHELL = "chromium-headless-shell"
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
# Browsers treat loopback as secure. Under this name it is plain HTTP, as on a home network.
PLAIN_HTTP_HOST = "family.test"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# No test runs long enough to repay the optimising compilers. Benchmarks keep them.
UNOPTIMISED = "--js-flags=--liftoff-only --no-opt --no-maglev"
HOW_TO_GET_ONE = (
    "No Chromium was found. Run `python -m playwright install chromium`, install your system's chromium "
    "package, or set SORRY_CHROMIUM to the program's path."
)


def cannot_run(reason):
    """Skip the test, except in CI, where every test must run."""
    if os.environ.get("CI", "").lower() in {"true", "1"}:
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def find_chromium(playwrights_own, *, whole=False):
    if chosen := os.environ.get("SORRY_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"SORRY_CHROMIUM is {chosen}, which is not a program.")
    found = next(filter(None, map(shutil.which, NAMES if whole else [SHELL, *NAMES])), None)
    if found is None and Path(playwrights_own).is_file():
        found = playwrights_own
    return found or cannot_run(HOW_TO_GET_ONE)


def launch(playwright, *flags):
    program = find_chromium(playwright.chromium.executable_path)
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
