"""How many tables one server process carries: four sockets each, and a move at each every two seconds.

Tables are added step by step until one move in a hundred takes over a second to reach all four players.
"""

import argparse
import asyncio
import gc
import os
import random
import tempfile
import time
from pathlib import Path

from load_rig import (
    ROOT,
    Script,
    Server,
    Table,
    checkout_at,
    percentile,
    print_row,
    random_game,
    serving,
    stock,
)

from sorry.server.network.addresses import allow_many_connections

PACE = 2.0
RULES = ["classic", "classic", "fire-ice", "classic,teams,points"]


async def keep_pace(table: Table, first: float, pace: float, end: float, delays: list[float]) -> None:
    """A delay counts from when the move was due, so a server that falls behind cannot hide it."""
    due = first
    while due < end and time.perf_counter() < end + PACE:
        await asyncio.sleep(due - time.perf_counter())
        delays.append(await table.move() - due)
        due += pace


async def play(tables: list[Table], pace: float, seconds: float) -> list[float]:
    """Gives each move's delay."""
    rng, delays, began = random.Random(0), list[float](), time.perf_counter()
    await asyncio.gather(
        *(
            keep_pace(table, began + 0.2 + rng.uniform(0, pace), pace, began + seconds, delays)
            for table in tables
        )
    )
    return delays


async def measure(server: Server, tables: list[Table], pace: float, seconds: float, label: str) -> float:
    gc.collect()
    began, cpu, own_cpu = time.perf_counter(), server.cpu_seconds, time.process_time()
    delays = await play(tables, pace, seconds)
    took, cpu, own_cpu = time.perf_counter() - began, server.cpu_seconds - cpu, time.process_time() - own_cpu
    print_row(
        label,
        f"{len(delays) / took:.0f}",
        f"{1000 * percentile(delays, 0.5):.1f} ms",
        f"{1000 * percentile(delays, 0.99):.1f} ms",
        f"{sum(delay <= 0.1 for delay in delays) / len(delays):.2%}",
        f"{1000 * cpu / len(delays):.2f} ms",
        f"{cpu / took:.0%}",
        f"{own_cpu / took:.0%}",
        f"{server.megabytes:.0f} MB",
    )
    return percentile(delays, 0.99)


async def seat(tables: list[Table]) -> None:
    for first in range(0, len(tables), 20):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + 20]))


async def ramp(server: Server, steps: list[int], seconds: float) -> None:
    gc.disable()  # The client's pauses would count against the server.
    tables = [Table(server, number) for number in range(max(steps))]
    columns = (
        "tables|moves a second|median|99th percentile|within 100 ms|CPU a move|server CPU|client CPU|memory"
    )
    print_row(*columns.split("|"), heading=True)
    seated = 1
    await tables[0].sit_down()
    await measure(server, tables[:1], 0.02, 3, "1, moving fast")
    for step in sorted(steps):
        await seat(tables[seated:step])
        seated = step
        # The first step gets the longest look.
        if (
            await measure(
                server, tables[:step], PACE, seconds * (3 if step == min(steps) else 1), f"{step:,}"
            )
            > 1
        ):
            break
    for table in tables[:seated]:
        table.leave()


def games_in_progress(rules: list[str], with_a_past: int, count: int) -> list[Script]:
    """Each at a random point. The later ones get only its position, since loading a past takes long."""
    games, rng = [random_game(rules[seed % len(rules)], seed) for seed in range(20)], random.Random(0)
    scripts = []
    for number in range(count):
        game, positions = games[number % len(games)]
        point = rng.randrange(len(positions))
        if number < with_a_past:
            scripts.append(game._replace(moves=game.moves[:point]))
        else:
            scripts.append(game._replace(moves=(), position=positions[point]))
    return scripts


def sync_time(folder: Path) -> float:
    times = []
    with (folder / "probe").open("wb", buffering=0) as probe:
        for _ in range(100):
            began = time.perf_counter()
            probe.write(bytes(4096))
            os.fsync(probe.fileno())
            times.append(time.perf_counter() - began)
    return percentile(times, 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tables", type=int, nargs="+", default=[500, 750, 1000, 1250, 1500, 2000, 2500], metavar="N"
    )
    parser.add_argument(
        "--seconds", type=float, default=10, help="for each step; the first gets three times this"
    )
    parser.add_argument(
        "--folder", type=Path, help="for the database, if the temporary folder is not on a real disk"
    )
    parser.add_argument("--rules", nargs="+", default=RULES, help="shared out among the tables")
    parser.add_argument(
        "--baseline", type=checkout_at, metavar="PATH", help="another checkout to measure too"
    )
    options = parser.parse_args()
    allow_many_connections()

    scripts = games_in_progress(options.rules, min(options.tables), max(options.tables))
    played = sum(len(script.moves) for script in scripts) / min(options.tables)
    print(f"The first tables start {played:.0f} moves into their games, on average.")
    for checkout in filter(None, (options.baseline, ROOT)):
        with tempfile.TemporaryDirectory(dir=options.folder) as name:
            stock(Path(name), scripts, checkout)
            print(f"\n{checkout}: a bare write and sync takes {1000 * sync_time(Path(name)):.2f} ms.\n")
            with serving(Path(name), checkout) as server:
                asyncio.run(ramp(server, options.tables, options.seconds))


if __name__ == "__main__":
    main()
