"""Everything that could be told of a finished game. A fact is always to its player's credit."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sorry.game import feats, race
from sorry.game.explain.steps import Step
from sorry.game.game import Game
from sorry.game.history import ended, gave_up
from sorry.game.move import Move, state_before
from sorry.game.names import COLOURS, STEPS
from sorry.game.position import WHOLE_WAY, steps_left

_NEARLY_HOME = 20


class Fact(NamedTuple):
    """`weight` is how remarkable it is: about 4 for the best of its kind in most games, and 7 in few.

    `at` is the move's place in the history, from 1. `other` is the colour that it was done to.
    """

    kind: str
    colour: str
    weight: float
    number: int = 0
    at: int | None = None
    other: str | None = None


def facts_of(game: Game) -> Iterator[Fact]:
    for at, turn in enumerate(game.history, 1):
        yield from (fact._replace(at=at) for fact in _of_a_move(game, turn.move))
    yield from _first_home(game)
    yield from _tallies(game)
    for colour in game.start.colours:
        yield from _patience(game, colour)
    yield from _of_the_race(game)
    yield from _of_the_end(game)


def _of_a_move(game: Game, move: Move) -> Iterator[Fact]:
    colour = move.colour
    if (home := sum(step.end == "home" for step in move.steps)) > 1:
        yield Fact("home-together", colour, 6, home)
    for step in _own_steps(move):
        victims = _victims(game, colour, step)
        for other, left in victims:
            if left <= _NEARLY_HOME:
                kind = "sorry" if step.kind == "sorry" and not step.slide else "bump"
                yield Fact(kind, colour, 5.6 - left / 6, left, other=other)
            else:
                yield Fact("sent-back", colour, 2.5 - left / WHOLE_WAY, other=other)
        if step.slide and len(victims) > 1:
            yield Fact("sweep", colour, 4 + 2 * len(victims), len(victims))
        if step.slide and step.kind == "forward":
            squares = len(step.path) + len(step.slide)
            yield Fact("slide", colour, 0.6 + squares / 4.5, squares)
        if step.kind == "back" and (gain := _gain(step)) > 0:
            yield Fact("short-cut", colour, 3.3 + gain / WHOLE_WAY, gain)
        if step.kind == "swap" and (gain := _gain(step)) > _NEARLY_HOME:
            [swapped] = [each.pawn.colour for each in move.steps if each.kind == "swapped" and each.pawn]
            if swapped not in race.side(game.rules, colour):
                yield Fact("swap", colour, 0.5 + gain / 12, gain, other=swapped)


def _first_home(game: Game) -> Iterator[Fact]:
    if not any("home" in places for places in game.start.pawns.values()):
        for at, turn in enumerate(game.history, 1):
            if any(step.end == "home" for step in turn.move.steps):
                yield Fact("first-home", turn.move.colour, 4.2, at=at)
                return


def _tallies(game: Game) -> Iterator[Fact]:
    bumps = feats.bumps(game)
    bumped, slides, squares, home = (Counter[str]() for _ in range(4))
    for move in (turn.move for turn in game.history):
        bumped.update(pawn.colour for step in move.steps for pawn in step.bumped)
        for step in _own_steps(move):
            slides[move.colour] += bool(step.slide)
            squares[move.colour] += len(step.path) + len(step.slide)
            home[move.colour] += step.end == "home"
    out = gave_up(game)
    for colour in game.start.colours:
        if bumps[colour] >= 3 and _has_most(bumps, colour):
            yield Fact("most-bumps", colour, min(2.5 + bumps[colour] / 4, 5), bumps[colour])
        if slides[colour] >= 4 and _has_most(slides, colour):
            yield Fact("most-slides", colour, min(2.5 + slides[colour] / 5, 5), slides[colour])
        if bumped[colour] >= 4 and colour not in out:
            yield Fact("kept-going", colour, min(2.5 + bumped[colour] / 4, 5), bumped[colour])
        if not bumped[colour] and bumped.total() >= 3 and squares[colour] >= WHOLE_WAY:
            yield Fact("never-bumped", colour, 4 + bumped.total() / 3)
        if home[colour] and colour not in game.winners:
            yield Fact("home", colour, 1 + home[colour] / 2, home[colour])
        yield Fact("squares", colour, 0.5, squares[colour]) if squares[colour] else Fact("waiting", colour, 0)


def _patience(game: Game, colour: str) -> Iterator[Fact]:
    """How many cards it took, with no pawn on its way, until one let a pawn out of Start."""
    cards = 0
    for at, move in enumerate((turn.move for turn in game.history), 1):
        if move.colour == colour and move.card:
            waits = {*state_before(move).pawns[colour]} <= {"start", "home"}
            moved = [step.pawn for step in _own_steps(move)]
            cards = cards + 1 if waits else 0
            if cards >= 6 and (colour, "start") in moved:
                yield Fact("patience", colour, min(2 + cards / 3.5, 7), cards, at)
            cards = 0 if moved else cards


def _of_the_race(game: Game) -> Iterator[Fact]:
    moves = [(at, turn.position) for at, turn in enumerate(game.history, 1) if turn.move.card]
    leaders = [race.ahead(position) or position.winners for _, position in moves]
    whole_way = WHOLE_WAY * game.rules.pawns * (1 + game.rules.teams)
    if len(moves) < 20:
        return
    for colour in game.start.colours:
        share = sum(colour in side for side in leaders) / len(moves)
        if colour not in game.winners and share > 0.5:
            yield Fact("led", colour, 2.5 + 2.5 * share)
        elif colour in game.position.winners:
            behind, at = feats.low_point(game, colour)
            if behind >= whole_way / 4:
                yield Fact("comeback", colour, 1 + 9 * behind / whole_way, behind, at)
            if all(colour in side for side in leaders[len(moves) // 4 :]):
                yield Fact("runaway", colour, 6)


def _of_the_end(game: Game) -> Iterator[Fact]:
    position, last = game.position, len(game.history)
    if ended(game) == "stopped":
        leaders = race.ahead(position)
        yield from (Fact("ahead", colour, 9, at=last) for colour in leaders)
    elif ended(game) == "gave-up":
        yield from (Fact("stayed", colour, 9, at=last) for colour in game.winners)
    elif last:
        yield Fact("finish", game.history[-1].move.colour, 3.9, at=last)
        for colour, left in race.steps_to_go(position).items():
            if 0 < left <= _NEARLY_HOME / 2:
                yield Fact("close", colour, 6.5 - left / 3, left)


def _own_steps(move: Move) -> list[Step]:
    """Those of the pawns that the player moved: no token's, and not that of a swap's other pawn."""
    return [step for step in move.steps if step.path and step.kind != "swapped"]


def _victims(game: Game, colour: str, step: Step) -> list[tuple[str, int]]:
    """The opposing pawns that it bumped, each as its colour and the steps that it still had to go."""
    own = race.side(game.rules, colour)
    return [(other, _left(other, place)) for other, place in step.bumped if other not in own]


def _gain(step: Step) -> int:
    if step.pawn is None or step.end is None:
        return 0
    return _left(*step.pawn) - _left(step.pawn.colour, step.end)


def _left(colour: str, place: str) -> int:
    return steps_left(STEPS[COLOURS.index(colour)][place])


def _has_most(counts: Counter[str], colour: str) -> bool:
    return all(count < counts[colour] for other, count in counts.items() if other != colour)
