"""Whether a player's first screen and standings cost more with ten times the players and results stored.

The player who asks has the same family, games and tables in every case. The cases take turns, so that
whatever else the machine is doing falls on all alike.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import httpx
from load_rig import PATIENCE, ROOT, percentile, print_row, random_game, serving, stock

from sorry.players.passes import Pass
from sorry.players.players import Device, Player
from sorry.players.results import Result, credits_for
from sorry.players.seats import Seat
from sorry.players.store import Entry
from sorry.server.network.addresses import LOOPBACK
from sorry.server.storage import schema
from sorry.server.storage.database import open_database
from sorry.server.storage.files import FILE_NAME
from sorry.server.storage.postgres.location import Postgres as Location
from sorry.table.keys import fingerprint

SIZES = (1000, 10_000)
FAMILY = ("red", "blue", "yellow", "green")
GAMES_A_FAMILY = 40
"""Each is between two of its four, and is stored for both: ten results a player, and twenty rows."""
TABLES_A_FAMILY = 10
TOKEN = "0" * 32


def player_id(family: int, colour: str) -> str:
    return fingerprint(f"{family} {colour}")[:20]


def entries_of(family: int) -> Iterator[Entry]:
    rng, now = random.Random(family), time.time()
    device = Device(label="", added=now, seen=now).model_dump_json()
    for colour in FAMILY:
        player = player_id(family, colour)
        yield Entry(player, "device", Pass(TOKEN if player == player_id(0, "red") else player).device, device)
        seat = Seat(key=fingerprint(colour), colour=colour, since=1).model_dump_json()
        for table in range(family * TABLES_A_FAMILY, (family + 1) * TABLES_A_FAMILY):
            yield Entry(player, "seat", fingerprint(str(table))[:20], seat)
    for game in range(GAMES_A_FAMILY):
        pair = rng.sample(FAMILY, 2)
        result = Result(
            time=now - game,
            rules="classic",
            sides=[(colour,) for colour in pair],
            bots={},
            winners=(pair[0],),
            bumps={colour: rng.randrange(12) for colour in pair},
            turns={pair[0]: rng.randrange(40, 90)},
            comeback=rng.randrange(100),
            hints=False,
            take_backs=False,
        )
        players = {colour: player_id(family, colour) for colour in pair}
        for player, key, value in credits_for(result, fingerprint(f"{family} {game}"), players):
            yield Entry(player, "result", key, value)


def fill(folder: Path, players: int) -> None:
    """The first family's tables are whole games. The others' have only just begun."""
    families, (finished, _) = range(players // len(FAMILY)), random_game("classic", 0)
    others = [finished._replace(moves=[])] * TABLES_A_FAMILY * (len(families) - 1)
    stock(folder, [finished] * TABLES_A_FAMILY + others)
    people = [
        Player(id=player_id(family, colour), name=colour, created=0)
        for family in families
        for colour in FAMILY
    ]
    entries = [entry._asdict() for family in families for entry in entries_of(family)]
    random.Random(0).shuffle(entries)  # As they would have arrived, and not each family's side by side.
    engine = open_database(folder)
    with engine.begin() as connection:
        profiles = [{"id": player.id, "profile": player.model_dump_json()} for player in people]
        connection.execute(schema.players.insert(), profiles)
        connection.execute(schema.player_entries.insert(), entries)
    engine.dispose()


def median_delays(client: httpx.Client, addresses: list[str], requests: int) -> list[float]:
    delays: list[list[float]] = [[] for _ in addresses]
    for _ in range(requests):
        for address, own in zip(addresses, delays, strict=True):
            own.append(client.get(address).raise_for_status().elapsed.total_seconds())
    return [percentile(each, 0.5) for each in delays]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=100, help="to time in each case and run")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    sys.path.insert(0, str(ROOT))
    from tests.postgres import Postgres

    with ExitStack() as stack:
        postgres, ports = stack.enter_context(Postgres()), dict[str, list[int]](SQLite=[], PostgreSQL=[])
        for size in SIZES:
            folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), postgres.new_database()
            fill(folder, size)
            Location(url, None).restore(folder / FILE_NAME)
            ports["SQLite"].append(stack.enter_context(serving(folder)).port)
            ports["PostgreSQL"].append(stack.enter_context(serving(url)).port)
        headers = {"Authorization": f"Bearer device.{TOKEN}"}
        client = stack.enter_context(httpx.Client(headers=headers, timeout=PATIENCE, trust_env=False))
        routes = {"first screen": "players/tables", "standings": f"players/{player_id(0, 'red')}/league"}
        print_row("database", "request", *(f"{size:,} players" for size in SIZES), "ratio", heading=True)
        for database, both in ports.items():
            for name, route in routes.items():
                addresses = [f"http://{LOOPBACK}:{port}/api/{route}" for port in both]
                small, large = (client.get(address).json() for address in addresses)
                listed = "tables" if "tables" in small else "latest"
                assert len(small[listed]) == len(large[listed]) >= TABLES_A_FAMILY, "The two must be alike."
                for _ in range(options.runs):
                    few, many = median_delays(client, addresses, options.requests)
                    print_row(
                        database, name, f"{1000 * few:.1f} ms", f"{1000 * many:.1f} ms", f"{many / few:.2f}×"
                    )


if __name__ == "__main__":
    main()
