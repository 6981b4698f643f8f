"""Whether a move costs more late in a very long game, or with very many tables stored."""

import argparse
import asyncio
import random
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from load_rig import Script, Server, Table, logged, percentile, print_row, random_game, serving, stock

from sorry import Game, Move
from sorry.game.position import result_of

USUAL_MOVES = 500
USUAL_TABLES = 500
PLAYING = 5
ROUNDS = 20


def long_game(seed: int, length: int) -> Script:
    """Random play that is taken back whenever a pawn gets Home, so that it stays in its middle game."""
    rng = random.Random(seed)
    secret = rng.randbytes(32)
    game = Game("classic", 4, secret)
    for _ in range(20 * length):
        # Mostly the move that leaves the fewest pawns safe.
        game.play(min(game.position.moves, key=lambda move: safe_pawns(move) + 1.2 * rng.random()))
        if any("home" in places for places in game.position.pawns.values()):
            game.undo(min(rng.randint(10, 100), len(game.history)))
        if len(game.history) == length:
            return Script("classic", secret, [logged(turn.move) for turn in game.history])
    raise SystemExit(f"Game {seed} would not last {length} moves.")


def safe_pawns(move: Move) -> int:
    places = result_of(move).pawns.values()
    return sum(place != "start" and not place.isdigit() for colour in places for place in colour)


async def compare(servers: dict[str, Server], moves: int) -> None:
    """The cases take turns, so that whatever else the machine is doing falls on all alike."""
    tables = {case: [Table(server, number) for number in range(PLAYING)] for case, server in servers.items()}
    delays: dict[str, list[float]] = {case: [] for case in servers}
    for case in servers:
        for table in tables[case]:
            await table.sit_down()
    cpu = {case: -server.cpu_seconds for case, server in servers.items()}
    for _ in range(ROUNDS):
        for case in servers:
            for table in tables[case] * (moves // ROUNDS // PLAYING):
                began = time.perf_counter()
                delays[case].append(await table.move() - began)
    cpu = {case: (cpu[case] + server.cpu_seconds) / len(delays[case]) for case, server in servers.items()}
    print_row("case", "CPU a move", "against the usual", "median, to all four", heading=True)
    for case in servers:
        ratio = cpu[case] / next(iter(cpu.values()))
        print_row(
            case,
            f"{1000 * cpu[case]:.2f} ms",
            f"{ratio:.2f}×",
            f"{1000 * percentile(delays[case], 0.5):.1f} ms",
        )
        for table in tables[case]:
            table.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1500, help="to time in each case")
    parser.add_argument(
        "--folder", type=Path, help="for the databases, if the temporary folder is not on a real disk"
    )
    options = parser.parse_args()

    long = [long_game(0, 10 * USUAL_MOVES)] * PLAYING  # The tables part ways with their first choice.
    usual = [game._replace(moves=game.moves[:USUAL_MOVES]) for game in long]
    finished, _ = random_game("classic", 0)
    cases = {
        f"the usual: move {USUAL_MOVES}, {USUAL_TABLES} tables stored": usual
        + [finished] * (USUAL_TABLES - PLAYING),
        f"move {10 * USUAL_MOVES:,}": long + [finished] * (USUAL_TABLES - PLAYING),
        f"{10 * USUAL_TABLES:,} tables stored": usual + [finished] * (10 * USUAL_TABLES - PLAYING),
    }
    with ExitStack() as stack:
        servers = {}
        for case, scripts in cases.items():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=options.folder)))
            stock(folder, scripts)
            servers[case] = stack.enter_context(serving(folder))
        asyncio.run(compare(servers, options.moves))


if __name__ == "__main__":
    main()
