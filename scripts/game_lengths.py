"""Simulate games under every choice of rules, for the lengths that set-up shows. It takes some minutes.

python -m scripts.game_lengths
"""

import json
from dataclasses import replace
from itertools import product
from typing import Any

import sorry
from sorry.api.answers.lengths import FILE, MEASURED, SEATINGS, key_of
from sorry.game.rules import OPTIONS

GAMES = 150


def median_cards(rules: sorry.Rules, players: int, seed: int = 0, games: int = GAMES) -> int:
    results = sorry.simulate(
        rules=rules, bots=["greedy"] * players, games=games, seed=seed, jobs=1, progress=False
    )
    return results.length.median


def main() -> None:
    lines = []
    for values in product(*(OPTIONS[name].values() for name in MEASURED)):
        chosen: dict[str, Any] = dict(zip(MEASURED, values, strict=True))
        rules = sorry.Rules(**chosen)
        cards = [median_cards(replace(rules, teams=teams), players) for players, teams in SEATINGS]
        lines.append(f"{json.dumps(key_of(rules))}: {cards}")
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
