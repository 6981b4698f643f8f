"""The flags that say where games are kept."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sorry import SorryError
from sorry.server.settings import usual_folder
from sorry.support.extras import require_extra

if TYPE_CHECKING:
    from sorry.server.storage.location import Location

DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept. By default your data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="SORRY_DATABASE",
        help="Keep games in PostgreSQL instead, which several servers can share.",
    ),
]


def data_folder(given: Path | None) -> Path:
    return given.expanduser().absolute() if given else usual_folder()


def location_of(data: Path | None, database: str | None, public_url: str | None = None) -> Location:
    if not database:
        from sorry.server.storage.folder import Folder

        return Folder(data_folder(data))
    if data:
        raise SorryError(
            "Games are kept in one place. Leave out --data, or else --database and SORRY_DATABASE."
        )
    require_extra("postgres", "--database")
    from sorry.server.storage.postgres.location import Postgres

    return Postgres(database, public_url)
