"""`sorry restore`: back to a backup."""

from pathlib import Path
from typing import Annotated

import typer

from sorry.cli.storage_flags import DatabaseUrl, DataFolder, location_of


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in place of the stored games. Stop the server first.

    The backup is checked before anything changes, and what it replaces is set aside, not deleted.

    \b
    Examples:
      sorry restore games.backup
      sorry restore games.backup --database postgresql:///sorry
    """
    tables, set_aside = location_of(data, database).restore(file.expanduser())
    print(f"Restored {tables} table{'s' * (tables != 1)} from {file}")
    if set_aside:
        print(f"What was there before is in {set_aside}")
