"""`sorry.evaluate`: the expert's chances, with no search and no words."""

from collections.abc import Iterable
from typing import overload

from sorry.bots.expert.opinion import winning_chances
from sorry.coach.position_view import view_of
from sorry.game.game import View
from sorry.game.position import Position
from sorry.support.errors import SorryError, quoted

Subject = View | Position | str


@overload
def evaluate(subject: Subject, /) -> dict[str, float]: ...  # type: ignore[overload-overlap]
@overload
def evaluate(subject: Iterable[Subject], /) -> list[dict[str, float]]: ...
def evaluate(subject: Subject | Iterable[Subject], /) -> dict[str, float] | list[dict[str, float]]:
    """Each colour's chance of winning in a View or a position; for many of them, a list.

    Partners each have their team's. A bare position is judged as if no card had been seen.
    """
    if isinstance(subject, Iterable) and not isinstance(subject, str):
        return [winning_chances(_view(each)) for each in subject]
    return winning_chances(_view(subject))


def _view(subject: object) -> View:
    if isinstance(subject, View):
        return subject
    if not isinstance(subject, Position | str):
        raise SorryError(
            f"{quoted(repr(subject))} cannot be judged. Give a position, or a View such as game.view()."
        )
    return view_of(Position.parse(subject))
