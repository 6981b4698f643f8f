"""Installed outside the checkout, the package serves a playable game."""

import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.server.players import NEARLY_WON, host, http
from tests.serving import ROOT, wait_until

# The dependencies are those already here, so that the test needs no network.
OFFLINE = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments)], check=True)


def built_wheel(folder):
    pip("wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("sorry_game-*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_serves_a_playable_game(source, tmp_path):
    site, log = tmp_path / "site", tmp_path / "log"
    pip("install", *OFFLINE, "--target", site, source(tmp_path))
    there = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    found = subprocess.check_output(
        [sys.executable, "-c", "import sorry; print(sorry.__file__)"], text=True, **there
    )
    assert Path(found.strip()).is_relative_to(site)

    command = [
        next(site.glob("*/sorry*.exe"), site / "bin" / "sorry"),
        "serve",
        "--port",
        "0",
        "--no-browser",
    ]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--data", tmp_path / "data"], stdout=output, stderr=output, **there
        )
    try:
        ready = wait_until(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text("utf-8", "replace")))
        server = SimpleNamespace(url=ready[0])
        for path in (site / "sorry" / "web").rglob("*.*"):
            address = f"{server.url}/{path.relative_to(site / 'sorry' / 'web').as_posix()}"
            assert path.name == "index.html" or http.get(address).content == path.read_bytes()
        assert "main.js" in http.get(server.url).text
        assert http.get(f"{server.url}/words/de.json").json()["language-name"] == "Deutsch"
        ended = host(server, {"red": "here", "yellow": "expert"}, position=NEARLY_WON).finish()
        assert "winner=" in ended["position"]
    finally:
        process.terminate()
        process.wait()
