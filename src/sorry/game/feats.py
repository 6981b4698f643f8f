"""What each player did in a game, in numbers that can be compared between games."""

from collections import Counter
from itertools import groupby

from sorry.game import race
from sorry.game.game import Game


def bumps(game: Game) -> Counter[str]:
    """By colour, the opposing pawns that it sent back to Start."""
    found = Counter[str]()
    for move in (turn.move for turn in game.history):
        own = race.side(game.rules, move.colour)
        found[move.colour] += sum(pawn.colour not in own for step in move.steps for pawn in step.bumped)
    return found


def turns(game: Game) -> Counter[str]:
    """By colour. A 2 and the card after it are one turn."""
    return Counter(colour for colour, _ in groupby(turn.move.colour for turn in game.history))


def low_point(game: Game, colour: str) -> tuple[int, int]:
    """The most steps that this colour's side was ever behind the leader, and after which move, from 1."""
    moments = (
        (at, race.steps_to_go(turn.position)) for at, turn in enumerate(game.history, 1) if turn.move.card
    )
    return max(((to_go[colour] - min(to_go.values()), at) for at, to_go in moments), default=(0, 0))
