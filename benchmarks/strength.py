"""The expert's strength and thinking time, and the ladder of levels. docs/expert.md has the method.

python benchmarks/strength.py [targets] [editions] [ladder] [thinking]
"""

import sys
from itertools import pairwise
from statistics import median
from time import perf_counter

import sorry
from sorry.bots.registry import CATALOGUE

SEED = 20_261_225
TARGETS = [
    ("classic", 2, 0.68),
    ("classic", 4, 0.42),
    ("classic,points,quick", 2, 0.81),
    ("classic,points,quick", 4, 0.55),
]
OTHERS = [
    ("classic", 3),
    ("classic,teams", 4),
    ("classic,points,quick", 3),
    ("classic,teams,points", 4),
    *((edition, players) for edition in ("2013-classic", "fire-ice") for players in (2, 3, 4)),
    ("2013-classic,teams", 4),
    ("fire-ice,teams", 4),
    ("fire-ice,points", 2),
    ("fire-ice,points", 4),
    ("fire-ice,teams,points", 4),
    ("classic,pawns:2,start:count,slides:all,tokens:yes", 3),
]


def duel(rules: str, players: int, bot: str, rival: str, games: int) -> str:
    """How often one `bot`, or a team of two, beats `rival` in all other seats."""
    bots = [bot, rival] * 2 if "teams" in rules else [bot] + [rival] * (players - 1)
    result = sorry.simulate(rules, bots, games, SEED, progress=False).bots[0]
    return f"{result.rate:.1%} ± {50 * (result.interval[1] - result.interval[0]):.1f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def targets() -> None:
    heading(
        "rules", "players", "target", "expert against greedy", "expert against tips", "tips against greedy"
    )
    for rules, players, target in TARGETS:
        pairs = [("expert", "greedy", 40_000), ("expert", "tips", 20_000), ("tips", "greedy", 20_000)]
        row(f"`{rules}`", players, f"{target:.0%}", *(duel(rules, players, *pair) for pair in pairs))


def editions() -> None:
    heading("rules", "players", "an even share", "expert against greedy", "expert against tips")
    for rules, players in OTHERS:
        share = 1 / (2 if "teams" in rules else players)
        rates = (duel(rules, players, "expert", rival, 3_000) for rival in ("greedy", "tips"))
        row(f"`{rules}`", players, f"{share:.1%}", *rates)


def ladder() -> None:
    heading("level", "against", "two players (even: 50%)", "four players (even: 25%)")
    for below, above in pairwise(CATALOGUE):
        rates = (duel("classic", players, above.name, below.name, 20_000) for players in (2, 4))
        row(f"{above.label} (`{above.name}`)", below.label, *rates)


def thinking() -> None:
    heading("rules, four players", "choices", "median", "slowest")
    expert = sorry.bot("expert")
    for rules in ("classic", "classic,points,quick", "classic,teams", "fire-ice,teams,points"):
        seconds = []
        for seed in range(5):
            game = sorry.Game(rules, players=4, seed=seed)
            while not game.over:
                view, began = game.view(), perf_counter()
                move = expert(view)
                seconds += [perf_counter() - began] if len(view.moves) > 1 else []
                game.play(move)
        row(f"`{rules}`", len(seconds), *(f"{1000 * pick(seconds):.0f} ms" for pick in (median, max)))


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (targets, editions, ladder, thinking)}
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(f"Name any of: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
