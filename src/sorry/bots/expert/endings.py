"""With one pawn left on each side and no hands, there are few enough moves to search two cards deep."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sorry.bots.expert.judging import judge, try_move
from sorry.bots.expert.network import Network
from sorry.core.board import COLOURS, HOME, NOBODY, PAWNS, TURN, WINNER, Board
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD, copies
from sorry.core.legal import moves_before_drawing, moves_with_card
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank
from sorry.core.tokens import may_jump

_CARDS = 2  # A third takes eight times as long, and changes a chance by about a tenth of a point.
_NO_HAND = [NO_CARD] * HAND_SIZE
_Chances = NDArray[np.float64]


def is_small(rules: Options, board: Board) -> bool:
    return not rules.points and sum(step < HOME for step in board[:PAWNS]) <= 2


class Ending:
    """Chances by colour, over every order in which the next cards can come from the pile as it stands."""

    def __init__(self, rules: Options, unseen: Cells, network: Network) -> None:
        self._rules, self._unseen, self._network, self._moves = rules, unseen, network, blank(MAX_MOVES)
        self._searched = cache(self._search)

    def chances(self, board: Board) -> Cells:
        """For a board with no card drawn."""
        return [*map(round, self._searched(tuple(board), tuple(self._unseen), _CARDS))]

    def after(self, board: Board, move: int) -> Cells:
        return [*map(round, self._after(tuple(board), move, tuple(self._unseen), _CARDS))]

    def _after(self, board: tuple[int, ...], move: int, unseen: tuple[int, ...], cards: int) -> _Chances:
        after = [*board]
        try_move(self._rules, after, move)
        return self._searched(tuple(after), unseen, cards)

    def _best(self, board: tuple[int, ...], count: int, unseen: tuple[int, ...], cards: int) -> _Chances:
        found = [self._after(board, move, unseen, cards) for move in self._moves[:count]]
        return max(found, key=lambda chances: chances[board[TURN]])

    def _search(self, cells: tuple[int, ...], unseen: tuple[int, ...], cards: int) -> _Chances:
        rules, board = self._rules, [*cells]
        if not cards or board[WINNER] != NOBODY:
            chances = blank(COLOURS)
            judge(rules, board, board[TURN], _NO_HAND, [*unseen], self._network, chances)
            return np.array(chances, np.float64)
        if may_jump(rules, board):
            return self._best(cells, moves_before_drawing(rules, board, self._moves), unseen, cards)
        pile = unseen if any(unseen) else [copies(rules, card) for card in range(CARD_LIMIT)]
        total = np.zeros(COLOURS)
        for card in filter(pile.__getitem__, range(CARD_LIMIT)):
            left = tuple(count - (each == card) for each, count in enumerate(pile))
            count = moves_with_card(rules, board, card, False, self._moves)
            total += pile[card] * self._best(cells, count, left, cards - 1)
        return total / sum(pile)
