"""Check that the game installs with no compiler, on every platform and Python that it supports.

python -m scripts.check_wheels
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


def resolve(platform: str, python: str) -> str | None:
    """uv's complaint, if it has one."""
    command = [sys.executable, "-m", "uv", "pip", "compile", str(PROJECT), "--only-binary", ":all:"]
    command += ["--no-binary", "http-ece"]  # It has no wheel, but is plain Python and needs no compiler.
    command += ["--prerelease", "disallow"]  # Or a beta would stand in for a missing wheel.
    command += ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    # Like pip, trust the certificates that the system does.
    environment = {"UV_NATIVE_TLS": "true", **os.environ}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    return f"{platform}, Python {python}:\n{done.stderr}" if done.returncode else None


def main() -> None:
    cases = list(product(PLATFORMS, PYTHONS))
    with ThreadPoolExecutor(4) as pool:
        if complaints := list(filter(None, pool.map(lambda case: resolve(*case), cases))):
            sys.exit("\n".join(complaints))
    print(f"Wheels are enough in all {len(cases)} cases.")


if __name__ == "__main__":
    main()
