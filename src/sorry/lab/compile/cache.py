"""The compiled code on disk. Numba trusts what it finds there, and damaged code crashes the process."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import numba
import platformdirs
from filelock import FileLock


@cache
def cache_folder() -> Path | None:
    """Numba watches only the entry point's own file, so the folder's name stands for all the source."""
    digest = hashlib.sha256(numba.__version__.encode())
    package = Path(__file__).parents[2]
    for path in sorted(
        path for room in ("core", "bots", "env", "lab") for path in (package / room).rglob("*.py")
    ):
        digest.update(path.read_bytes())
    root = os.environ.get("SORRY_CACHE") or platformdirs.user_cache_dir("sorry", appauthor=False)
    folder = Path(root, "compiled", digest.hexdigest()[:16])
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


@contextmanager
def turn_to_compile(name: str) -> Iterator[None]:
    """Of the processes that want an entry point at once, one compiles it, and the rest then find it."""
    with ExitStack() as held:
        if folder := cache_folder():
            with suppress(OSError):  # The disk is full.
                held.enter_context(FileLock(folder / f"{name}.lock"))
        yield


def is_whole(name: str) -> bool:
    """Whether an entry point has been compiled, and its files are as they were then."""
    files = _files_of(name)
    with suppress(OSError):
        return bool(files) and all(_checksum_file(file).read_bytes() == _checksum(file) for file in files)
    return False


def note_checksums(name: str) -> None:
    with suppress(OSError):
        for file in _files_of(name):
            _checksum_file(file).write_bytes(_checksum(file))


def discard(name: str) -> None:
    for file in _files_of(name):
        with suppress(OSError):
            file.unlink()


def _files_of(name: str) -> list[Path]:
    folder = cache_folder()
    return list(folder.glob(f"*/*.{name}-*.nb[ci]")) if folder else []


def _checksum(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


def _checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")
