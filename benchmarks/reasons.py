"""How often a hint whose best move leads by 2 points or more has no ground, in every edition.

python benchmarks/reasons.py --hints 150 --seed 1
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice

import sorry
from sorry.bots.choosing import moves_of
from sorry.coach.hint import Hint

RULES = [
    f"{edition}{variations}"
    for edition in ("classic", "2013-classic", "fire-ice")
    for variations in ("", ",points", ",teams", ",teams,points")
]
LEAD = 0.02
LONGEST = 1000


def clear_hints(rules: str, seed: int) -> Iterator[Hint]:
    """From games that the `tips` bot plays, of two, three and four players in turn."""
    for number, players in zip(count(), cycle([4] if "teams" in rules else [2, 3, 4])):
        game, bot = sorry.Game(rules, players, seed=f"{seed} {number}"), sorry.bot("tips", seed)
        while not game.over and len(game.history) < LONGEST:
            view = game.view()
            if len(moves_of(view)) > 1 and (hint := sorry.hint(view)).options[1].loss >= LEAD:
                yield hint
            game.play(bot(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=150, help="for each rule set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each hint that has no ground")
    parser.add_argument("--read", action="store_true", help="print each hint's advice, to be read")
    given, kinds = parser.parse_args(), Counter[str]()
    print("| rules | hints | with no ground |\n|---|--:|--:|")
    for rules in RULES:
        hints = list(islice(clear_hints(rules, given.seed), given.hints))
        kinds.update(hint.grounds[0].code if hint.grounds else "none" for hint in hints)
        bare = [hint for hint in hints if not hint.grounds]
        print(f"| `{rules}` | {len(hints)} | {len(bare)} |", flush=True)
        for hint in bare if given.show else ():
            print(f"    {hint.position}: {hint.move} leads {hint.rival} by {100 * hint.options[1].loss:.1f}")
        for hint in hints if given.read else ():
            print(f"    {hint.advice.text} [{hint.move}, not {hint.rival}]")
    print(f"| all | {kinds.total()} | {kinds['none']} ({kinds['none'] / kinds.total():.1%}) |\n")
    print("First grounds:", ", ".join(f"{kind} {times}" for kind, times in kinds.most_common()))


if __name__ == "__main__":
    main()
