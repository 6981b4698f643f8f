"""`sorry recover`: a way back to a table whose host has lost it."""

from datetime import datetime
from itertools import islice
from typing import Annotated

import typer

from sorry import SorryError
from sorry.cli.storage_flags import DatabaseUrl, DataFolder, location_of
from sorry.support.errors import listed, quoted
from sorry.support.text import clean_name, fold

_SHOWN = 10


def command(
    which: Annotated[
        str, typer.Argument(metavar="NAME or CODE", help="A player's name, or the table's code or id.")
    ] = "",
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Print links that make a browser the host of a table, for a host who has lost their place.

    Run it on the computer that serves the game. A link works once, and the old host's browser can then
    only watch.

    \b
    Examples:
      sorry recover
      sorry recover Ann
    """
    from sorry.server.network.addresses import DEFAULT_PORT, local_address
    from sorry.server.owner import owner_key, recovery_key

    location, wanted = location_of(data, database), fold(which)
    matching = (
        table
        for table in location.tables()
        if wanted == table.code.lower()
        or table.id.startswith(wanted)
        or any(wanted in fold(name) for name in table.names)
    )
    found = list(matching if wanted else islice(matching, _SHOWN + 1))
    shown = found if wanted else found[:_SHOWN]
    if not found:
        cure = "Leave the name out to see the latest." if which else "Check --data or --database."
        raise SorryError(f"There is no table{f' for {quoted(which)}' * bool(which)} in {location}. {cure}")
    address, key = location.note("address") or local_address(DEFAULT_PORT), location.owner_key()
    for table in shown:
        when = f"{datetime.fromtimestamp(table.updated):%Y-%m-%d %H:%M}"
        if not table.host:
            print(f"{when}  A damaged table, which a backup may still have. To delete it:")
            print(f"  curl -X DELETE {address}api/tables/{table.id} --oauth2-bearer {owner_key(key)}")
            continue
        print(f"{when}  {clean_name(listed(table.names))}  ({table.rules}, code {table.code})")
        print(f"  {address}#/recover/{table.id}/{recovery_key(key, table.id, table.host)}")
    print("\nWith the server running, open a link in the browser that is to be the host.")
    if len(found) > len(shown):
        print("For an older table, add a player's name or its code.")
