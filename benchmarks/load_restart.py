"""How long the tables of load.py take to be back when their server has been killed, all asking at once."""

import argparse
import asyncio
import gc
import tempfile
import time
from pathlib import Path

from load import PACE, RULES, games_in_progress, play
from load_rig import Server, Table, percentile, print_row, serving, stock

from sorry.server.network.addresses import allow_many_connections


async def come_back(server: Server, count: int, began: float, case: str) -> None:
    async def sit_down(table: Table) -> float:
        await table.sit_down()
        return time.perf_counter() - began

    ready, tables = time.perf_counter() - began, [Table(server, number) for number in range(count)]
    times = await asyncio.gather(*map(sit_down, tables))
    delays = await play(tables, PACE, 2 * PACE)
    print_row(
        case,
        *(f"{seconds:.1f} s" for seconds in (ready, percentile(times, 0.5), max(times))),
        f"{1000 * percentile(delays, 0.99):.0f} ms",
    )
    for table in tables:
        table.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    count = parser.parse_args().tables
    allow_many_connections()
    gc.disable()
    print_row(
        "tables", "listening", "half back", "all back", "99th percentile of the next moves", heading=True
    )
    for case, with_a_past in (("with no past", 0), ("in the middle of their games", count)):
        with tempfile.TemporaryDirectory() as name:
            stock(Path(name), games_in_progress(RULES, with_a_past, count))
            began = time.perf_counter()
            with serving(Path(name)) as server:
                asyncio.run(come_back(server, count, began, case))


if __name__ == "__main__":
    main()
