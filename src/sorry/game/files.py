"""Reading and writing users' files, with errors that they can act on."""

import os
from pathlib import Path

from sorry.game.errors import SorryError

_LARGEST_FILE = 8 << 20


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise SorryError(f"Cannot read {os.fspath(path)!r}: {error.strerror}. Check the path.") from error
    if len(data) > _LARGEST_FILE:
        raise SorryError(
            f"{os.fspath(path)!r} is over 8 MB, which is far more than any game. Check the path."
        )
    return data


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write beside the file and then move into place, so that a failure leaves the older file whole."""
    target = Path(path).absolute()
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SorryError(
            f"Cannot write {os.fspath(path)!r}: {error.strerror}. Choose another path."
        ) from error
