"""How long a review of a four-player game takes, beside the time to read its record.

python benchmarks/review.py --games 5
"""

import argparse
import platform
import statistics
import time

import sorry

RULES = (
    "classic",
    "classic,points",
    "classic,teams",
    "classic,teams,points",
    "fire-ice",
    "fire-ice,teams",
    "fire-ice,teams,points",
)
# Weak players make a review's work: each of their mistakes is looked into and explained.
BOTS = ("random", "greedy", "tips", "greedy")


def played(rules: str, seed: int) -> str:
    game = sorry.Game(rules, players=4, seed=seed)
    bots = {colour: sorry.bot(name, seed) for colour, name in zip(game.position.colours, BOTS, strict=True)}
    while game.turn:
        game.play(bots[game.turn](game.view()))
    return game.record()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each rule set")
    games = parser.parse_args().games
    sorry.review(sorry.Game())
    print(f"Python {platform.python_version()} on {platform.machine()}; CPU seconds over {games} games\n")
    print("| rules | moves | reading, median | review, median | review, slowest |\n|---|---|---|---|---|")
    for rules in RULES:
        moves, reading, reviewing = [], [], []
        for seed in range(games):
            record, began = played(rules, seed), time.process_time()
            sorry.Game.from_record(record)
            read = time.process_time()
            moves.append(sorry.review(record).moments[-1].number)
            reading.append(read - began)
            reviewing.append(time.process_time() - read)
        medians = " | ".join(f"{statistics.median(times):.2f}" for times in (reading, reviewing))
        print(
            f"| `{rules}` | {statistics.median(moves):.0f} | {medians} | {max(reviewing):.2f} |", flush=True
        )


if __name__ == "__main__":
    main()
