"""`sorry backup`: every table in one file."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sorry import SorryError
from sorry.cli.storage_flags import DatabaseUrl, DataFolder, location_of


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over FILE if it exists.")] = False,
) -> None:
    """Copy every table and player into one file. It is safe while people play.

    The file holds the secrets of unfinished games, so keep it to yourself.

    \b
    Example:
      sorry backup games.backup
    """
    location, target = location_of(data, database), file.expanduser()
    if os.path.lexists(target) and not replace:
        raise SorryError(
            f"{str(file)!r} already exists, and was left as it is. Choose another name, or add --replace."
        )
    tables = location.back_up(target, replace=replace)
    print(f"Backed up {tables} table{'s' * (tables != 1)} to {file}\nThey are those of {location}")
