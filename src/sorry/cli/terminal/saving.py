"""Saving a game without ever writing over anything but its own earlier save."""

import os
import time
from contextlib import suppress
from pathlib import Path

from sorry import SorryError
from sorry.server.settings import usual_folder
from sorry.support.files import unused_name, write_file

SUFFIX = ".sorry"


class SaveFile:
    """The file that a game goes to. `holds` is what is there now, if that is this game's own record."""

    def __init__(self, path: Path | None = None, holds: str | None = None) -> None:
        self.path = path
        self._written = {} if path is None or holds is None else {path.absolute(): holds.encode()}

    def check(self, path: Path) -> None:
        if "\0" in str(path):
            raise SorryError(f"{str(path)!r} is not a file's name. Choose another.")
        if os.path.lexists(path) and not self._is_own(path):
            raise SorryError(f"{str(path)!r} already exists, and was left as it is. Choose another name.")
        if not os.path.isdir(path.parent):  # noqa: PTH112  Unlike Path's, it never raises.
            raise SorryError(f"There is no folder {str(path.parent)!r}. Choose another path.")

    def save_as(self, path: Path, record: str) -> Path:
        self.check(path)
        write_file(path, record, new=not self._is_own(path))
        self.path, self._written[path.absolute()] = path, record.encode()
        return path

    def save(self, record: str) -> Path:
        """To the same file again if that is possible; else to a new one, here or in the data folder."""
        with suppress(SorryError):
            if self.path:
                return self.save_as(self.path, record)
        try:
            return self.save_as(_new_name(Path()), record)
        except SorryError:
            folder = usual_folder()
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
            return self.save_as(_new_name(folder), record)

    def _is_own(self, path: Path) -> bool:
        try:
            return path.absolute() in self._written and path.read_bytes() == self._written[path.absolute()]
        except OSError:
            return False


def _new_name(folder: Path) -> Path:
    return unused_name(folder / time.strftime(f"game-%Y-%m-%d-%H%M{SUFFIX}"))


def typed_path(text: str) -> Path:
    path = Path(os.path.expanduser(text.strip().strip("\"'")))  # noqa: PTH111  Path's raises on a stray ~.
    return path if path.suffix or not path.name else path.with_name(path.name + SUFFIX)
