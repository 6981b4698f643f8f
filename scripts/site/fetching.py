"""Getting what the page bundles, exactly as it is pinned. npm and pip know where their registries are."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from pathlib import Path

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


class BuildError(Exception):
    """Its message names the cause and the cure."""


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"The build needs {name}. Install Node.js 20 or later, which has it.")


def run(what: str, *command: str | Path, cwd: Path | None = None) -> None:
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise BuildError(f"Could not {what}:\n{(done.stderr or done.stdout).strip()[-3000:]}")


def _cache() -> Path:
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sorry"
    folder = Path(os.environ.get("SORRY_CACHE") or usual) / "bundled"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _download(kind: str, names: list[str], folder: Path) -> None:
    what = f"download {', '.join(names)}. Check that you are connected"
    if kind == "npm":
        run(
            what,
            program("npm"),
            "pack",
            *(f"{name}@{PINS[kind][name]['version']}" for name in names),
            cwd=folder,
        )
        return
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"]
    wanted = defaultdict(list)
    for name in names:
        pin = PINS[kind][name]
        wanted[pin.get("platform", PINS["platform"])].append(f"{name}=={pin['version']}")
    for platform, some in wanted.items():
        run(what, *pip, f"--platform={platform}", f"--python-version={PINS['python']}", *some)


def fetch(kind: str) -> dict[str, Path]:
    """The archives of the pins under `npm` or `wheels`, by name."""
    paths = {name: _cache() / pin["sha256"] for name, pin in PINS[kind].items()}
    missing = [name for name, path in paths.items() if not path.is_file() or _hash(path) != path.name]
    if missing:
        with tempfile.TemporaryDirectory(dir=_cache()) as folder:
            _download(kind, missing, Path(folder))
            arrived = {_hash(path): path for path in Path(folder).iterdir()}
            for name in missing:
                if paths[name].name not in arrived:
                    others = ", ".join(f"{path.name} is {digest}" for digest, path in arrived.items())
                    raise BuildError(f"{name} does not have the hash in scripts/site/pins.toml. {others}.")
                shutil.move(arrived.pop(paths[name].name), paths[name])
    return paths
