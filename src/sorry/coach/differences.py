"""Where the results of two moves differ, and what the expert thinks each difference is worth."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from sorry.bots.expert.judging import judge, try_move, without
from sorry.bots.expert.lookahead import expect_card, expect_replacement
from sorry.bots.expert.network import CERTAIN
from sorry.bots.expert.opinion import knowledge_of
from sorry.coach.next_card import Prospects
from sorry.coach.threats import threats
from sorry.core import board as core
from sorry.core.cards import HAND_SIZE
from sorry.core.legal import moves_before_drawing
from sorry.core.move import JUMP, MAX_MOVES, card_of, kind_of, pawn_of, to_of
from sorry.core.scratch import blank
from sorry.game.game import View
from sorry.game.move import Move, code_of
from sorry.game.names import COLOURS, Pawn
from sorry.game.position import result_of, state_of

HAND = core.BOARD_SIZE
"""An outcome's cells are the board's, and then the hand's."""
_SEARCH = 40  # Boards searched for a threat. One that needs more is left out of the reasons.


class Danger(NamedTuple):
    chance: Fraction
    by: str


class Outcome:
    """How things stand after one move, as its player knows them."""

    def __init__(self, view: View, move: Move) -> None:
        state, rest = state_of(view.position), blank(HAND_SIZE)
        self.view, self.move, self.rules = view, move, state.options
        self.mover, self.board = state.cells[core.TURN], state.board
        self.began = state.board
        try_move(self.rules, self.board, code_of(move))
        without(knowledge_of(view)[0], card_of(code_of(move)), rest)
        self.hand = rest
        self.bumped = [pawn for step in move.steps for pawn in step.bumped]

    def is_ours(self, pawn: int) -> bool:
        return core.same_side(self.rules, self.mover, core.colour_of(pawn))

    @property
    def waiting(self) -> int:
        """How many of the side's pawns are in Start."""
        return sum(self.board[pawn] == core.START and self.is_ours(pawn) for pawn in range(core.PAWNS))

    def steps_home(self) -> int:
        """Of all the side's pawns together."""
        pawns = (pawn for pawn in range(core.PAWNS) if self.board[pawn] != core.ABSENT)
        return sum(core.HOME - self.board[pawn] for pawn in pawns if self.is_ours(pawn))

    @cached_property
    def jump(self) -> int:
        """How far the Fire pawn could jump on the side's next turn."""
        board, codes = self.board.copy(), blank(MAX_MOVES)
        board[core.TURN], board[core.JUMPED] = self.mover, 0
        moves = codes[: moves_before_drawing(self.rules, board, codes)]
        return max((to_of(move) - board[pawn_of(move)] for move in moves if kind_of(move) == JUMP), default=0)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.view, self.board, self.mover, self.hand)

    @cached_property
    def dangers(self) -> dict[Pawn, Danger]:
        """Each of the side's pawns' greatest chance of a bump, where that is known exactly."""
        view, card = self.view, self.move.card
        hand = list(view.hand)
        if card and hand:
            hand.remove(card)
        discards = (*view.discards, *filter(None, [card]))
        after = replace(view, position=result_of(self.move), hand=tuple(hand), discards=discards)
        ours = [name for colour, name in enumerate(COLOURS) if self.is_ours(core.first_pawn(colour))]
        found = sorted(threats(after, ours, limit=_SEARCH), key=lambda threat: threat.bump.chance)
        inexact = {threat.pawn for threat in found if threat.bump.margin}
        return {each.pawn: Danger(each.bump.chance, each.by) for each in found if each.pawn not in inexact}


def differences(ours: Outcome, theirs: Outcome, *, deep: bool = False) -> list[tuple[float, int]]:
    """What each difference adds to the mover's chance, and its first cell, the greatest first.

    That is the mean of making only that change to the rival's result, and of undoing only that one in ours.
    If `deep`, the expert looks a card ahead, as it does when it rates the moves.
    """
    _line_up(ours.board, theirs.board)
    better, worse = ours.board + ours.hand, theirs.board + theirs.hand
    parts = [[cell] for cell in (*range(core.PAWNS), core.FIRE, core.ICE)]
    parts += [[core.TURN, core.JUMPED], [*range(HAND, len(better))]]
    _, unseen, network = knowledge_of(ours.view)

    def chance(cells: list[int], source: list[int], part: list[int]) -> float:
        mixed, each = (
            [source[at] if at in part else cell for at, cell in enumerate(cells)],
            blank(core.COLOURS),
        )
        for token in (core.FIRE, core.ICE):
            mixed[token] = mixed[token] if core.is_out(mixed[mixed[token]]) else core.NOBODY
        judge(ours.rules, mixed[:HAND], ours.mover, mixed[HAND:], unseen, network, each)
        glance = each[ours.mover]
        if deep and not ours.rules.points:
            expect_card(ours.rules, mixed[:HAND], mixed[HAND:], unseen, network, each)
        elif deep:
            expect_replacement(ours.rules, mixed[:HAND], ours.mover, mixed[HAND:], unseen, network, each)
        return (glance + each[ours.mover]) / (2 * CERTAIN)

    gap = chance(better, better, []) - chance(worse, worse, [])
    worths = [
        ((gap + chance(worse, better, part) - chance(better, worse, part)) / 2, part[0])
        for part in parts
        if any(better[cell] != worse[cell] for cell in part)
    ]
    return sorted(worths, reverse=True)


def _line_up(board: core.Board, other: core.Board) -> None:
    """A colour's pawns are alike, so `other`'s are renumbered until as many as can be match `board`'s."""
    for first in range(0, core.PAWNS, 4):
        own, steps = range(first, first + 4), other.copy()
        order = max(
            permutations(own),
            key=lambda order: sum(
                5 * (board[pawn] == steps[source]) + (pawn == source)
                for pawn, source in zip(own, order, strict=True)
            ),
        )
        for pawn, source in zip(own, order, strict=True):
            other[pawn] = steps[source]
            for token in (core.FIRE, core.ICE):
                other[token] = pawn if steps[token] == source else other[token]
