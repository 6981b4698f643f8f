"""`sorry.evaluate`: the expert's chances, with no words."""

from collections.abc import Iterable
from typing import overload

from sorry.bots.expert.opinion import match_chances, winning_chances
from sorry.bots.match import MatchScore, MatchView, in_match
from sorry.coach.position_view import view_of
from sorry.game.game import View, has_ended_early
from sorry.game.position import Position
from sorry.support.arguments import wrong_kind
from sorry.support.errors import SorryError

Subject = View | Position | str


@overload
def evaluate(subject: Subject, /, match: MatchScore | None = None) -> dict[str, float]: ...  # type: ignore[overload-overlap]
@overload
def evaluate(subject: Iterable[Subject], /, match: MatchScore | None = None) -> list[dict[str, float]]: ...
def evaluate(
    subject: Subject | Iterable[Subject], /, match: MatchScore | None = None
) -> dict[str, float] | list[dict[str, float]]:
    """Each colour's chance of winning in a View or a position; for many of them, a list.

    Partners each have their team's. A bare position is judged as if no card had been seen.
    With a `match`, the chances are those of winning the match.
    """
    if (
        isinstance(subject, Iterable)
        and not isinstance(subject, str | bytes)
        and getattr(subject, "ndim", None) != 0
    ):
        return [_chances(_view(each), match) for each in subject]
    return _chances(_view(subject), match)


def _chances(view: View, match: MatchScore | None) -> dict[str, float]:
    view = in_match(view, match)
    return match_chances(view) if match and isinstance(view, MatchView) else winning_chances(view)


def _view(subject: object) -> View:
    if isinstance(subject, View):
        if has_ended_early(subject):
            raise SorryError(
                "This game was given up or stopped, so it has no chances. See `game.winners`, "
                "or evaluate `view.position` for the board as it stood."
            )
        return subject
    if not isinstance(subject, Position | str):
        raise wrong_kind("subject", subject, "a View such as game.view(), a position, or a list of them")
    return view_of(Position.parse(subject))
