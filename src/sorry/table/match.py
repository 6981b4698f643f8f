"""A match: the games at a table, until one side has enough wins or points."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import Field

from sorry.game.names import Colour
from sorry.table.model import Model
from sorry.table.results import Finish


class Goal(Model):
    """It has one of the two."""

    wins: int | None = None
    points: int | None = None


class Stakes(Model):
    """In a match to a total: each colour's points before a game, and the total that ends the match."""

    totals: dict[Colour, Annotated[int, Field(ge=0, le=100_000)]]
    target: int = Field(ge=1, le=10_000)


class Race(Goal):
    number: int = 1
    """The game after a match's last begins another."""
    first_game: int = 1
    scores: dict[str, int]
    """Each colour's wins or points so far. Partners each show their team's."""
    winners: tuple[str, ...] = ()


class Match(Race):
    previous: Race | None = None
    """How the match before this one ended."""


def match_so_far(
    goal: Goal, colours: Collection[str], finishes: Iterable[Finish], game: int, place: int, *, teams: bool
) -> Match:
    """The one that this game, which is for that place, belongs to."""
    match = Match(**dict(goal), scores=dict.fromkeys(colours, 0))

    def following(first_game: int) -> Match:
        scores, previous = dict.fromkeys(colours, 0), Race(**dict(match))
        return Match(
            **dict(goal), number=match.number + 1, first_game=first_game, scores=scores, previous=previous
        )

    last = 0
    for finish in (each for each in finishes if each.place == 1):
        match, last = following(finish.game) if match.winners else match, finish.game
        for colour, gain in (dict.fromkeys(finish.winners, 1) if goal.wins else finish.scores or {}).items():
            match.scores[colour] += gain
        best = max(match.scores.values())
        leaders = tuple(colour for colour, score in match.scores.items() if score == best)
        # Two sides that pass the total level with each other play another game.
        if best >= (goal.wins or goal.points or 0) and len(leaders) == 1 + teams:
            match.winners = leaders
    return following(game) if match.winners and game > last and place == 1 else match
