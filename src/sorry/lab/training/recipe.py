"""How long each network trains, and on which games."""

import random
from dataclasses import replace

from sorry.bots.expert.weights import FAMILIES, Family
from sorry.game.rules import EDITIONS, HOUSE_RULES, Rules

LEARNING_RATE = 0.0015  # Falls in a straight line to nothing.

# Millions of positions, in the order of FAMILIES: two players, three or four, and teams.
_MILLIONS = (
    *(120, 110, 25),  # Classic.
    *(70, 75, 10),  # Classic with points.
    *(40, 40, 20),  # 2013.
    *(25, 25, 10),  # 2013 with points.
)
POSITIONS = {family: millions * 1_000_000 for family, millions in zip(FAMILIES, _MILLIONS, strict=True)}


def trust(family: Family) -> float:
    """TD's λ. With hands a step is a whole round, and without them one card."""
    return 0.6 if family.cards == "points" else 0.8


def some_rules(family: Family, chance: random.Random) -> Rules:
    """Mostly the rules in a box, and now and then with house rules."""
    points = family.cards == "points"
    edition = (
        "classic" if family.edition == "classic" else "fire-ice" if chance.random() < 0.6 else "2013-classic"
    )
    quick = chance.random() < (0.6 if points and edition == "classic" else 0.15)
    rules = replace(EDITIONS[edition], points=points, teams=family.table == "teams", quick=quick)
    if chance.random() < 0.15:
        changes = {
            name: chance.choice([*HOUSE_RULES[name].values()])
            for name in HOUSE_RULES
            if chance.random() < 0.5
        }
        changes["start"] = "low" if edition == "classic" else chance.choice(["any", "count"])
        rules = replace(rules, **changes)  # type: ignore[arg-type]
    return rules


def some_seats(family: Family, chance: random.Random) -> int:
    """A bit for each colour in play. The network sees the board from every one of them."""
    if family.table == "two":
        return 0b0101 if chance.random() < 0.85 else 0b0011
    return 0b1111 if family.table == "teams" or chance.random() < 0.7 else 0b0111
