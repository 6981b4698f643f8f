"""What a move costs in CPU under the load of load.py: beside another checkout, or on PostgreSQL.

The cases take turns, so that whatever else the machine is doing falls on all alike.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from load import PACE, RULES, games_in_progress, play, seat
from load_rig import ROOT, Script, Server, Table, checkout_at, percentile, print_row, serving, stock

from sorry.server.network.addresses import allow_many_connections
from sorry.server.storage.files import FILE_NAME


class Case(NamedTuple):
    servers: list[Server]
    database_cpu: Callable[[], float] = float


def on_sqlite(stack: ExitStack, scripts: list[Script], checkout: Path = ROOT) -> Case:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    stock(folder, scripts, checkout)
    return Case([stack.enter_context(serving(folder, checkout))])


def on_postgres(stack: ExitStack, scripts: list[Script], processes: int) -> Case:
    sys.path.insert(0, str(ROOT))
    from sorry.server.storage.postgres.location import Postgres as Location
    from tests.postgres import Postgres

    folder, postgres = (
        Path(stack.enter_context(tempfile.TemporaryDirectory())),
        stack.enter_context(Postgres()),
    )
    stock(folder, scripts)
    url = postgres.new_database()
    Location(url, None).restore(folder / FILE_NAME)
    servers = [stack.enter_context(serving(url)) for _ in range(processes)]
    return Case(servers, lambda: cpu_with_children(psutil.Process(postgres.process.pid)))


def cpu_with_children(parent: Any) -> float:
    seconds = sum(parent.cpu_times()[:4])
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return float(seconds)


async def compare(cases: dict[str, Case], count: int, rounds: int, seconds: float) -> None:
    gc.disable()
    tables: dict[str, list[Table]] = {}
    for name, (servers, _) in cases.items():
        # Every table has players at every process, which is the dearest way to share them out.
        orders = [servers[first:] + servers[:first] for first in range(len(servers))] * count
        tables[name] = [Table(orders[number][0], number, orders[number][1:]) for number in range(count)]
        await seat(tables[name])
        await play(tables[name], PACE, seconds)  # Not counted: a new process has empty caches.
    cpu, delays = Counter[tuple[str, int]](), {name: list[float]() for name in cases}
    for _ in range(rounds):
        for name, case in cases.items():
            before = used_by(case)
            delays[name] += await play(tables[name], PACE, seconds)
            for part, (then, now) in enumerate(zip(before, used_by(case), strict=True)):
                cpu[name, part] += now - then
    print_row(
        "case", "server CPU a move", "against the first", "database CPU", "99th percentile", heading=True
    )
    costs = {name: [cpu[name, part] / 1000 / len(delays[name]) for part in (0, 1)] for name in cases}
    for name, (server, database) in costs.items():
        print_row(
            name,
            f"{server:.2f} ms",
            f"{server / next(iter(costs.values()))[0]:.2f}×",
            f"{database:.2f} ms" if database else "",
            f"{1000 * percentile(delays[name], 0.99):.0f} ms",
        )
        for table in tables[name]:
            table.leave()


def used_by(case: Case) -> tuple[int, int]:
    """Microseconds of CPU, in the servers and in the database."""
    return round(1e6 * sum(each.cpu_seconds for each in case.servers)), round(1e6 * case.database_cpu())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--baseline", type=checkout_at, metavar="PATH", help="another checkout to measure too"
    )
    parser.add_argument(
        "--postgres", action="store_true", help="also run one and two processes on PostgreSQL"
    )
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=8, help="for each case in each round")
    options = parser.parse_args()
    allow_many_connections()
    scripts, cases = games_in_progress(RULES, 0, options.tables), {}
    with ExitStack() as stack:
        if options.baseline:
            cases["baseline"] = on_sqlite(stack, scripts, options.baseline)
        cases["SQLite"] = on_sqlite(stack, scripts)
        if options.postgres:
            cases["PostgreSQL, one process"] = on_postgres(stack, scripts, 1)
            cases["PostgreSQL, two processes"] = on_postgres(stack, scripts, 2)
        asyncio.run(compare(cases, options.tables, options.rounds, options.seconds))


if __name__ == "__main__":
    main()
