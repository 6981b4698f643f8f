"""Who made each move of the game in play, and so where a take-back can return to."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple


class Made(NamedTuple):
    """One move of the game's history."""

    event: int
    colour: str
    kind: str
    in_person: bool
    chosen: bool
    """Whether there was another move."""


class Turns:
    def __init__(self) -> None:
        self.made: list[Made] = []
        self.final = 0
        """How many of them can no longer be taken back, because somebody has since given up."""

    def __copy__(self) -> "Turns":
        other = Turns()
        other.made, other.final = self.made.copy(), self.final
        return other

    def last_seen(self, colours: Collection[str]) -> int:
        """The event of these players' last real choice, or 0."""
        own = (made for made in reversed(self.made) if made.colour in colours)
        return next((made.event for made in own if made.chosen and made.in_person), 0)

    def last_choice(self, colours: Collection[str]) -> int | None:
        """The index of these players' last real choice or, failing that, of their last forced play."""
        last_play = None
        for index in reversed(range(self.final, len(self.made))) if colours else ():
            made = self.made[index]
            if made.colour in colours and made.in_person:
                if made.chosen:
                    return index
                if last_play is None and made.kind == "play":
                    last_play = index
        return last_play

    def of(self, colours: Collection[str]) -> Iterator[int | None]:
        """For each of these players' turns, the latest first, the index of its first move.

        That is None for a turn that offers nothing to do again: a forced pass, or one that a bot played.
        """
        made, index = self.made, len(self.made) - 1 if colours else -1
        while index >= self.final:
            colour, is_a_turn, first = made[index].colour, False, None
            while index >= self.final and (move := made[index]).colour == colour:
                if colour in colours and (move.chosen or move.kind != "draw"):
                    is_a_turn, first = True, index if _can_be_redone(move) else first
                index -= 1
            if is_a_turn:
                yield first

    def latest(self, colours: Collection[str]) -> int | None:
        return next(self.of(colours), None)

    def since(self, index: int) -> int:
        """How many turns a return to that move undoes. A card that is only drawn is not yet a turn."""
        runs = groupby(self.made[index:], key=lambda made: made.colour)
        return max(sum(any(made.kind != "draw" for made in run) for _, run in runs), 1)

    def index_of(self, event: int) -> int | None:
        return next((index for index, made in enumerate(self.made) if made.event == event), None)


def _can_be_redone(made: Made) -> bool:
    return made.in_person and (made.chosen or made.kind != "pass")
