"""Reading and writing users' files, with errors that they can act on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sorry.support.arguments import as_path
from sorry.support.errors import SorryError


def read_file(path: str | os.PathLike[str], kind: str = "game", megabytes: int = 8) -> bytes:
    try:
        with as_path("path", path).open("rb") as file:
            data = file.read((megabytes << 20) + 1)
    except OSError as error:
        raise SorryError(f"Cannot read {os.fspath(path)!r}: {error.strerror}. Check the path.") from error
    if len(data) > megabytes << 20:
        raise SorryError(
            f"{os.fspath(path)!r} is over {megabytes} MB, which is far more than any {kind}. Check the path."
        )
    return data


def write_file(path: str | os.PathLike[str], content: str | bytes, *, new: bool = False) -> None:
    with replacing(path, new=new) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def replacing(path: str | os.PathLike[str], *, new: bool = False) -> Iterator[Path]:
    """Gives a path to write beside the file, then moves that into place. A failure leaves the old one.

    With `new`, it is a failure that there is an old one, even if it has only just appeared.
    """
    target = as_path("path", path).absolute()
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        try:
            yield draft
            # Without this, a power cut could keep the new name and lose what is in it.
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if new:
                target.touch(exist_ok=False)
            draft.replace(target)
            sync_folder(target.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SorryError(
            f"Cannot write {os.fspath(path)!r}: {error.strerror}. Choose another path."
        ) from error


def unused_name(path: Path) -> Path:
    """That path or, if something is there, the same with a number."""
    paths = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in paths if not os.path.lexists(each))


def sync_folder(folder: Path) -> None:
    """Make a change of names last. Windows and some file systems cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
