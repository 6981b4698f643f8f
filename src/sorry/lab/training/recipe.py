"""How long each network trains, and on which games."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sorry.bots.expert.network import BLOCK, WIDEST, Network, Shape, shape_of
from sorry.bots.expert.weights import FAMILIES, MARGINS, Family, family_of, network_for
from sorry.game.rules import EDITIONS, HOUSE_RULES, Rules, options_of
from sorry.lab.training.starts import ENDING, LAST_PAWNS, OPENING, SCATTERED
from sorry.support.errors import SorryError

# Millions of positions in each stage, in the order of FAMILIES: two players, three or four, and teams.
_MILLIONS = (
    *((120, 0, 0, 3), (110, 110, 0, 4), (25, 0, 0, 3)),  # Classic.
    *((70, 0, 100, 24), (75, 25, 50, 28), (10, 0, 24, 3)),  # Classic with points.
    *((40, 15, 0, 4), (40, 15, 0, 1.5), (20, 8, 0, 3.5)),  # 2013.
    *((25, 12, 24, 14), (25, 12, 14, 16), (10, 6, 40, 5)),  # 2013 with points.
)
_WIDE = {Family("classic", "points", "two")}
_LAST_DEEP_RATES = {Family("2013", "points", "many"): 0.00039}  # Its last stage carries straight on.
# A quick rate leaves this one too hopeful, so it ends by learning gently from results.
_SETTLING = {Family("2013", "points", "two"): 4_000_000}
_RIVAL_POSITIONS = 20_000_000


class Stage(NamedTuple):
    """The learning `rate` falls in a straight line to `last_rate`. `td_lambda` is TD's λ.

    `unusual` is the share of positions from games that do not begin at the opening. Such a stage also has
    games with `exact:no`. One that `searches` takes the luck out of its targets, and learns from each often.
    """

    positions: int
    rate: float
    td_lambda: float
    shape: Shape = Shape()
    unusual: float = 0
    searches: bool = False
    last_rate: float = 0


class Course(NamedTuple):
    """All that one network is taught. It begins from nothing, unless it has a `start`."""

    family: Family
    stages: Sequence[Stage]
    start: Network | None = None
    opponent: Network | None = None
    game: tuple[Rules, int] | None = None
    """The only rules and seats that it plays, in place of all its family's."""


def stages(family: Family) -> list[Stage]:
    """A quick stage; a gentle one that trusts results more; a deeper one; and one of unusual positions.

    With hands a step of λ is a whole round, and without them one card.
    """
    if family == MARGINS:
        return [Stage(8_000_000, 0.001, 0.7, Shape(BLOCK, 2))]
    quick, gentle, deep, last = (
        round(1_000_000 * millions) for millions in _MILLIONS[FAMILIES.index(family)]
    )
    larger = Shape(2 * BLOCK if family in _WIDE else BLOCK, 2)
    if family.cards == "points":
        third = Stage(deep, 0.0006, 0.7, larger, last_rate=_LAST_DEEP_RATES.get(family, 0))
        early = [Stage(quick, 0.0015, 0.6), Stage(gentle, 0.0003, 0.8), third]
        final = Stage(last, 0.0004, 0.7, larger, unusual=0.2)
    else:
        early = [Stage(quick, 0.0015, 0.8), Stage(gentle, 0.0003, 0.92)]
        final = Stage(last, 0.0005, 0.92, larger, unusual=0.6, searches=True)
    settling = final._replace(positions=_SETTLING.get(family, 0), rate=0.0001, td_lambda=0.95)
    return [stage for stage in (*early, final, settling) if stage.positions]


def further_stages(family: Family) -> list[Stage]:
    """Those for a network that can already play."""
    return [stage for stage in stages(family) if stage.unusual or family == MARGINS]


def for_a_rival(rules: Rules, seats: int, width: int | None, depth: int | None) -> Course:
    """It begins as the expert, in the expert's shape unless it is given a larger one."""
    options, players = options_of(rules), seats.bit_count()
    expert = network_for(options, players)
    least = shape_of(expert)
    shape = Shape(least.width if width is None else width, least.depth if depth is None else depth)
    if not shape.is_possible or shape.width < least.width or shape.depth < least.depth:
        raise SorryError(
            f"A rival begins as the expert, so its width is a multiple of {BLOCK} from {least.width} "
            f"to {WIDEST}, and its depth is {'2' if least.depth == 2 else '1 or 2'}."
        )
    stage = Stage(_RIVAL_POSITIONS, 0.0003, 0.6 if rules.points else 0.8, shape)
    return Course(family_of(options, players), [stage], expert, expert, (rules, seats))


def some_start(stage: Stage, chance: random.Random) -> int:
    if chance.random() >= stage.unusual:
        return OPENING
    return chance.choice([SCATTERED, SCATTERED, ENDING, ENDING, LAST_PAWNS])


def some_rules(family: Family, stage: Stage, chance: random.Random) -> Rules:
    """Mostly the rules in a box, and now and then with house rules."""
    points = family.cards == "points"
    edition = (
        "classic" if family.edition == "classic" else "fire-ice" if chance.random() < 0.6 else "2013-classic"
    )
    quick = chance.random() < (0.6 if points and edition == "classic" else 0.15)
    rules = replace(EDITIONS[edition], points=points, teams=family.seating == "teams", quick=quick)
    if chance.random() < 0.15:
        changes = {
            name: chance.choice([*HOUSE_RULES[name].values()])
            for name in HOUSE_RULES
            if name != "exact" and chance.random() < 0.5
        }
        changes["start"] = "low" if edition == "classic" else chance.choice(["any", "count"])
        rules = replace(rules, **changes)  # type: ignore[arg-type]
    return replace(rules, exact=chance.random() >= (0.1 if points else 0.2)) if stage.unusual else rules


def some_seats(family: Family, chance: random.Random) -> int:
    """A bit for each colour in play. The network sees the board from every one of them."""
    if family.seating == "two":
        return 0b0101 if chance.random() < 0.85 else 0b0011
    return 0b1111 if family.seating == "teams" or chance.random() < 0.7 else 0b0111
