"""The expert's strength and thinking time (docs/expert.md), and the ladder of levels (docs/strategy.md).

python benchmarks/strength.py [classic] [editions] [ladder] [thinking]
"""

import sys
from itertools import pairwise
from statistics import median
from time import process_time

import sorry
from sorry.bots.registry import CATALOGUE

SEED = 20_261_225
CLASSIC = [(rules, players) for rules in ("classic", "classic,points,quick") for players in (2, 4)]
MAIN = [*CLASSIC, ("fire-ice,points", 4)]
OTHERS = [
    ("classic", 3),
    ("classic,teams", 4),
    ("classic,exact:no", 2),
    ("classic,points,quick", 3),
    ("classic,teams,points", 4),
    *((edition, players) for edition in ("2013-classic", "fire-ice") for players in (2, 3, 4)),
    ("2013-classic,teams", 4),
    ("fire-ice,teams", 4),
    ("fire-ice,points", 2),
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


def expert_against(settings: list[tuple[str, int]], games: dict[str, int]) -> None:
    heading("rules", "players", "an even share", *(f"expert against {rival}" for rival in games))
    for rules, players in settings:
        share = 1 / (2 if "teams" in rules else players)
        rates = (duel(rules, players, "expert", rival, count) for rival, count in games.items())
        row(f"`{rules}`", players, f"{share:.1%}", *rates)


def classic() -> None:
    expert_against(MAIN, {"greedy": 2_000, "tips": 20_000})


def editions() -> None:
    expert_against(OTHERS, {"tips": 2_000})


def ladder() -> None:
    heading("level", "against", "two players (even: 50%)", "four players (even: 25%)")
    for below, above in pairwise(CATALOGUE[:-1]):  # The expert has tables of its own.
        rates = (duel("classic", players, above.name, below.name, 20_000) for players in (2, 4))
        row(f"{above.label} (`{above.name}`)", below.label, *rates)


def thinking() -> None:
    heading("rules, four players", "choices", "median", "slowest")
    expert = sorry.bot("expert")
    for rules in ("classic", "classic,points,quick", "classic,teams", "fire-ice,teams,points"):
        seconds = []
        for seed in range(3):
            game = sorry.Game(rules, players=4, seed=seed)
            while not game.over:
                view, began = game.view(), process_time()
                move = expert(view)
                seconds += [process_time() - began] if len(view.moves) > 1 else []
                game.play(move)
        row(f"`{rules}`", len(seconds), *(f"{1000 * pick(seconds):.0f} ms" for pick in (median, max)))


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (classic, editions, ladder, thinking)}
    CHOSEN = sys.argv[1:]
    if not set(CHOSEN) <= PARTS.keys():
        sys.exit(f"Name any of: {', '.join(PARTS)}.")
    for name in CHOSEN or PARTS:
        PARTS[name]()
