"""What a player's next card could do, on a board as it stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction

from sorry.core import board as core
from sorry.core.cards import back_count
from sorry.core.legal import moves_with_card
from sorry.core.move import MAX_MOVES, escort_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank
from sorry.core.turn import landing_of, play
from sorry.game.game import View
from sorry.game.names import CARD_NUMBERS
from sorry.game.rules import options_of

FEATS = ("home", "short-cut", "bump", "safety", "slide")


class Prospects:
    """Over the cards in `hand` or, without one, over those not yet seen."""

    def __init__(self, view: View, board: core.Board, mover: int, hand: Cells) -> None:
        rules, board, codes = options_of(view.position.rules), board.copy(), blank(MAX_MOVES)
        board[core.TURN] = mover
        pile = view.unseen if any(view.unseen.values()) else view.position.rules.cards
        self._cards = Counter(filter(None, hand)) or +Counter(
            {CARD_NUMBERS[card]: pile[card] for card in pile}
        )
        self._doers: dict[tuple[int, str], set[int]] = defaultdict(set)
        self.useless = set(self._cards)
        """The cards with which no pawn of the side can go forward."""
        for card in self._cards:
            for code in codes[: moves_with_card(rules, board, card, True, codes)]:
                for pawn, feat in _feats(rules, board, card, code):
                    self._doers[pawn, feat].add(card)
                    self.useless.discard(card)

    def cards_for(self, pawn: int, feat: str) -> set[int]:
        return self._doers[pawn, feat]

    def chance(self, cards: set[int]) -> Fraction:
        return Fraction(sum(self._cards[card] for card in cards), self._cards.total())


def _feats(rules: Options, board: core.Board, card: int, code: int) -> Iterator[tuple[int, str]]:
    """What a move does for each pawn of the side that it takes forward."""
    after = board.copy()
    play(rules, after, code)
    ours = [core.side_pawn(board[core.TURN], index) for index in range(core.side_size(rules))]
    bumped = [pawn for pawn in range(core.PAWNS) if after[pawn] == core.START != board[pawn]]
    for pawn in ours:
        step, end, landing = board[pawn], after[pawn], landing_of(board, code, pawn)
        if end <= step or any(victim in ours for victim in bumped):
            continue
        yield pawn, "forward"
        if (
            landing == step or step == core.START or pawn == escort_of(code)
        ):  # A swap, an escort or a start needs no aiming.
            continue
        if end > core.ENTRY and (end == core.HOME or step <= core.ENTRY):
            yield pawn, "home" if end == core.HOME else "safety"
        if back_count(card) and landing > step + card:
            yield pawn, "short-cut"
        if end > landing:
            yield pawn, "slide"
        if any(landing <= core.step_at(board, pawn, victim) <= end for victim in bumped):
            yield pawn, "bump"
