"""`sorry recover`: a way back for a player or a host who has lost every device."""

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
    """Print links that give a player back their games, or make a browser the host of a table.

    Run it on the computer that serves the game. Each link works once. A table's old host can then only
    watch, and a player can remove their lost devices.

    \b
    Examples:
      sorry recover
      sorry recover Ann
    """
    from sorry.server.network.addresses import DEFAULT_PORT, local_address
    from sorry.server.owner import owner_key, recovery_key
    from sorry.server.storage.listing import stored_players, stored_tables

    location, wanted = location_of(data, database), fold(which)
    with location.reading() as connection:
        players = stored_players(connection, lambda name: wanted in fold(name))
        matching = (
            table
            for table in stored_tables(connection)
            if wanted == table.code.lower()
            or table.id.startswith(wanted)
            or any(wanted in fold(name) for name in table.names)
        )
        tables = list(matching if wanted else islice(matching, _SHOWN + 1))
    if not (players or tables):
        cure = "Leave the name out to see the latest." if which else "Check --data or --database."
        whose = f" for {quoted(which)}" * bool(which)
        raise SorryError(f"There is no player and no table{whose} in {location}. {cure}")
    address, key = location.note("address") or local_address(DEFAULT_PORT), location.owner_key()
    most = None if wanted else _SHOWN
    if players:
        print("Players. Open a link on the device that is to have that player and all their games.\n")
    for player, games, seen, devices in players[:most]:
        about = (
            f"{games} game{'s' * (games != 1)}, on {listed([*filter(None, devices)] or ['no known device'])}"
        )
        print(f"{datetime.fromtimestamp(seen):%Y-%m-%d}  {player.name or 'A player with no name'}  ({about})")
        print(f"  {address}#/player/{player.id}/{recovery_key(key, player.id, str(player.links_used))}")
    if tables:
        print("\n" * bool(players) + "Tables. Open a link in the browser that is to be the host.\n")
    for table in tables[:most]:
        when = f"{datetime.fromtimestamp(table.updated):%Y-%m-%d %H:%M}"
        if not table.host:
            print(f"{when}  A damaged table, which a backup may still have. To delete it:")
            print(f"  curl -X DELETE {address}api/tables/{table.id} --oauth2-bearer {owner_key(key)}")
            continue
        print(f"{when}  {clean_name(listed(table.names))}  ({table.rules}, code {table.code})")
        print(f"  {address}#/recover/{table.id}/{recovery_key(key, table.id, table.host)}")
    print("\nThe server must be running when a link is opened.")
    if most and max(len(players), len(tables)) > most:
        print("For an older one, add a player's name or a table's code.")
