"""Draw the shipped puzzles from self-play. It takes about half an hour on one core.

python -m scripts.draw_puzzles

A position is kept only if rollouts confirm that the expert's move beats every other.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import sqrt

import numpy as np

import sorry
from sorry.bots.choosing import moves_of
from sorry.coach.hint import Hint
from sorry.coach.puzzles import PUZZLES
from sorry.game.game import View
from sorry.game.position import result_of
from sorry.lab.simulation.rollouts import wins_after

TABLES = [
    *[("classic", 2)] * 4,
    ("classic", 3),
    ("classic,points", 2),
    ("classic,points", 2),
    ("classic,teams", 4),
    ("2013-classic", 2),
    ("fire-ice", 2),
    ("fire-ice", 2),
]
LEAST_LEAD, MOST_MOVES, MOST_A_GAME = 0.06, 12, 3
ROUND, MOST_ROUNDS = 100, 8
SURE = 3.0
"""Standard errors. It is strict because the rollouts are looked at after every round."""


def is_confirmed(view: View, hint: Hint, seed: int) -> bool:
    """Every move meets the same cards. A rival is played out until it is surely worse, or time is up."""
    rivals = {option.move: np.zeros(0) for option in hint.options[1:]}
    for start in range(0, ROUND * MOST_ROUNDS, ROUND):
        best = wins_after(view, hint.move, seed, start, ROUND)
        for move in [*rivals]:
            losses = rivals[move] = np.append(rivals[move], best - wins_after(view, move, seed, start, ROUND))
            error = losses.std(ddof=1) / sqrt(len(losses))
            if losses.mean() > SURE * error:
                del rivals[move]
            elif losses.mean() + error < LEAST_LEAD:
                return False
        if not rivals:
            return True
    return False


def level_of(view: View, hint: Hint) -> int:
    """1, and 1 more for each of our two simple bots that misses it."""
    result = hint.move.card, result_of(hint.move)
    moves = [sorry.bot(name, 0)(view) for name in ("greedy", "tips")]
    return 1 + sum((move.card, result_of(move)) != result for move in moves)


def candidates(seed: int) -> Iterator[tuple[View, Hint]]:
    """A few from each game, so that they are not alike."""
    for number in count():
        (rules, players), found = TABLES[number % len(TABLES)], []
        game, bot = sorry.Game(rules, players, seed=f"puzzles {seed} {number}"), sorry.bot("tips", number)
        while not game.over:
            view = game.view()
            if 1 < len(moves_of(view)) <= MOST_MOVES and len(view.moves) <= MOST_MOVES:
                hint = sorry.hint(view)
                if hint.grounds and hint.options[1].loss >= LEAST_LEAD and 0.1 < hint.chance < 1:
                    found.append((view, hint))
            game.play(bot(view))
        random.Random(number).shuffle(found)
        yield from list({hint.grounds[0].code: (view, hint) for view, hint in found}.values())[:MOST_A_GAME]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    puzzles: list[dict[str, object]] = []
    kinds, levels, tried = Counter[tuple[str, int]](), Counter[int](), 0
    for view, hint in candidates(given.seed):
        theme, level = hint.grounds[0].code, level_of(view, hint)
        if kinds[theme, level] >= given.count // 25 or levels[level] >= given.count // 2:
            continue
        if any(each["position"] == str(view.position) for each in puzzles):
            continue
        tried += 1
        if is_confirmed(view, hint, given.seed):
            kinds[theme, level] += 1
            levels[level] += 1
            puzzles.append(
                {
                    "position": str(view.position),
                    "seen": ",".join(view.discards),
                    "theme": theme,
                    "level": level,
                }
            )
            print(f"\r{len(puzzles)} of {tried} confirmed", end="", flush=True)
        if len(puzzles) == given.count:
            break
    rows = ",\n".join(map(json.dumps, puzzles))
    PUZZLES.write_text(f'{{"puzzles": [\n{rows}\n]}}\n', encoding="utf-8")
    print(f"\nBy level: {dict(sorted(levels.items()))}")


if __name__ == "__main__":
    main()
