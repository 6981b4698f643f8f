"""What the expert does differently from the usual tips. docs/strategy.md has the method and the findings.

python benchmarks/habits.py
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import sorry
from sorry.bots.greedy import opposing_sides
from sorry.bots.tips import measures, weighing
from sorry.bots.tips.weighing import TIPS
from sorry.core.board import NOBODY, Board
from sorry.core.options import Options
from sorry.core.turn import play
from sorry.game.move import code_of, state_before

BOTS = ("greedy", "tips", "expert")


class _Trial(NamedTuple):
    rules: Options
    board: Board
    move: int
    after: Board

    def bonus(self, tip: int) -> int:
        return weighing.bonus(*self, tip)


def tips_for(view: sorry.View, move: sorry.Move) -> set[int]:
    """The tips that favour `move`: no other move follows them better, and some move follows them worse."""
    trial = _try(move)
    others = [_try(other) for other in view.position.shortlist if other != move]
    found = set()
    for tip, merit in _merits(trial, others):
        margins = [merit(trial) - merit(other) for other in others]
        if margins and min(margins) >= 0 < max(margins):
            found.add(tip)
    return found


def _try(move: sorry.Move) -> _Trial:
    rules, board = state_before(move).options, state_before(move).board
    after = board.copy()
    play(rules, after, code_of(move))
    return _Trial(rules, board, code_of(move), after)


def _merits(trial: _Trial, others: list[_Trial]) -> Iterator[tuple[int, Callable[[_Trial], int]]]:
    """Each tip that could speak for the move, and a measure to compare moves by."""
    rules, board, move, _ = trial
    sides = opposing_sides(rules, board)

    def merit(tip: int, *, counted: bool = False) -> tuple[int, Callable[[_Trial], int]]:
        return tip, lambda one: weighing.part_of_lead(*one, tip, sides) if counted else one.bonus(tip)

    if measures.skips_the_lap(board, move):
        yield merit(weighing.SHORT_CUT, counted=True)
    elif trial.bonus(weighing.SHORT_CUT) and not any(
        measures.skips_the_lap(board, one.move) for one in others
    ):
        yield merit(weighing.SHORT_CUT)
    if measures.split_home(board, move):
        yield merit(weighing.GOOD_SPLIT)
    if measures.squares_slid(rules, board, move):
        yield merit(weighing.GOOD_SPLIT, counted=True)
    yield from map(merit, (weighing.OFF_CIRCLES, weighing.RESERVE, weighing.SAFE_DISTANCE))
    if measures.victim_of(rules, board, move) != NOBODY and trial.bonus(weighing.LEADER):
        yield merit(weighing.LEADER)


def expert_choices(
    rules: str, players: int, games: int
) -> Iterator[tuple[sorry.View, dict[str, sorry.Move]]]:
    """Each real choice in games between experts, with what every bot would do there."""
    results = sorry.simulate(rules, ["expert"] * players, games, seed=1, progress=False)
    others = {name: sorry.bot(name, seed=1) for name in BOTS[:-1]}
    for number in range(1, games + 1):
        game = results.game(number)
        for turn in game.history[::-1]:
            game.undo()
            if len((view := game.view()).moves) > 1:
                yield view, {name: bot(view) for name, bot in others.items()} | {"expert": turn.move}


def habits(view: sorry.View) -> Iterator[tuple[str, set[sorry.Move]]]:
    """Each habit that this choice puts to the test, with the moves that show it."""
    if not view.hand:
        favoured = {move: tips_for(view, move) for move in view.moves}
        for tip, words in TIPS.items():
            yield f"{tip}. {words}", {move for move in view.moves if tip in favoured[move]}
        yield "Starts a pawn", {move for move in view.moves if any(s.kind == "start" for s in move.steps)}
        if view.position.card == "10":
            yield "Takes a 10 backward", {move for move in view.moves if move.steps[0].kind == "back"}
    else:
        for card in set(view.hand):
            yield f"Plays a held {card:>5}", {move for move in view.moves if move.card == card}


def study(rules: str, players: int, games: int) -> None:
    chances: Counter[str] = Counter()
    taken: Counter[tuple[str, str]] = Counter()
    for view, chosen in expert_choices(rules, players, games):
        for habit, moves in habits(view):
            if 0 < len(moves) < len(view.moves):
                chances[habit] += 1
                taken.update((habit, name) for name in BOTS if chosen[name] in moves)
    print(f"\n| `{rules}`, {players} players | chances | {' | '.join(BOTS)} |\n{'| --- ' * 5}|")
    for habit, count in sorted(chances.items()):
        shares = " | ".join(f"{taken[habit, name] / count:.0%}" for name in BOTS)
        print(f"| {' '.join(habit.split())} | {count:,} | {shares} |")


if __name__ == "__main__":
    study("classic", 2, 300)
    study("classic", 4, 150)
    study("classic,points,quick", 4, 100)
