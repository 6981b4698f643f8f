"""What one seat may know. Bots, hints, browsers and spectators get this and nothing else."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sorry.game.move import Move
from sorry.game.position import Position

if TYPE_CHECKING:
    from sorry.game.dealer import Seed
    from sorry.game.game import Game


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """Get one from `Game.view`.

    `seat` is None for a spectator. `position` has a hand only if it is this seat's, on its turn.
    `discards` are those since the last shuffle, oldest first, and `pile` is the size of the draw pile.
    """

    seat: str | None
    position: Position
    hand: tuple[str, ...]
    discards: tuple[str, ...]
    pile: int

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves; none unless it is this seat's turn."""
        return self.position.moves if self.seat == self.position.turn else ()

    @property
    def unseen(self) -> dict[str, int]:
        """How many of each card are in the draw pile and the other hands together."""
        seen = Counter((*self.discards, *self.hand, self.position.card))
        return {card: copies - seen[card] for card, copies in self.position.rules.cards.items()}

    def _repr_svg_(self) -> str:
        from sorry.game.drawing import draw

        return draw(self.position, self.hand)

    def sample(self, seed: Seed = None) -> Game:
        """A whole game that agrees with this view, with the unseen cards dealt at random."""
        from sorry.game.game import Game

        hands = {self.seat: self.hand} if self.seat and self.hand else {}
        return Game._resumed(self.position, seed, self.discards, hands)
