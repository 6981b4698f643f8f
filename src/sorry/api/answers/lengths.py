"""How long games take. scripts/game_lengths.py simulates them, and writes lengths.json."""

import json
from functools import cache
from pathlib import Path

from sorry.game.rules import Rules

FILE = Path(__file__).with_name("lengths.json")
MEASURED = ("pawns", "start", "slides", "sorry4", "tokens", "quick", "points", "exact")
"""The other options hardly change the number of cards."""
SEATINGS = ((2, False), (3, False), (4, False), (4, True))
"""The players, and whether they are in teams."""


def key_of(rules: Rules) -> str:
    values = (getattr(rules, name) for name in MEASURED)
    return " ".join(str(int(value) if isinstance(value, bool) else value) for value in values)


@cache
def _lengths() -> dict[str, list[int]]:
    return dict(json.loads(FILE.read_bytes()))


def usual_cards(rules: Rules) -> dict[int, int]:
    """By the number of players, the median number of cards in a game."""
    found = zip(SEATINGS, _lengths()[key_of(rules)], strict=True)
    return {players: cards for (players, teams), cards in found if teams == rules.teams}
