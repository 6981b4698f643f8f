"""The state of a match that is played to a total of points."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from sorry.game.game import View
from sorry.game.names import COLOURS
from sorry.support.arguments import as_integer, check_kind, wrong_kind
from sorry.support.errors import SorryError


@dataclass(frozen=True, slots=True)
class MatchScore:
    """Each colour's points before this game, and the `target` that ends the match.

    A colour that is left out of `totals` has none. Partners each have their team's, and either may give it.
    """

    totals: Mapping[str, int] = field(default_factory=dict)
    target: int = 500

    def __post_init__(self) -> None:
        wanted = "points by colour, such as {'red': 120, 'yellow': 85}"
        check_kind("totals", self.totals, Mapping, wanted)
        if not set(self.totals) <= set(COLOURS):
            raise wrong_kind("totals", self.totals, wanted)
        totals = {colour: as_integer("totals", total, 0) for colour, total in self.totals.items()}
        object.__setattr__(self, "totals", totals)
        object.__setattr__(self, "target", as_integer("target", self.target, 1))

    def __hash__(self) -> int:
        return hash((frozenset(self.totals.items()), self.target))


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchView(View):
    """A view of a game in a match. Given one, the expert and the coach's hints play for the match."""

    match: MatchScore


def out_of_match(view: View) -> View:
    return View(**_fields_of(view))


def _fields_of(view: View) -> dict[str, Any]:
    return {each.name: getattr(view, each.name) for each in fields(View)}


def in_match(view: View, match: MatchScore | None) -> View:
    if match is None:
        return view
    check_kind("match", match, MatchScore, "a MatchScore")
    if not view.position.rules.points:
        raise SorryError("Only a points game has a score to play for. Leave out `match`.")
    return MatchView(**_fields_of(view), match=match)
