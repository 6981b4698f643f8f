"""The inside of a `Position`: the core's numbers, and what the rest of the package asks of them."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from functools import lru_cache

from sorry.core import board as core
from sorry.core import legal, scoring, turn
from sorry.core.board import Board
from sorry.core.cards import HAND_SIZE, NO_CARD, SPLIT_CARD
from sorry.core.move import DISCARD, DRAW, MAX_MOVES, card_of, kind_of, pack
from sorry.core.scratch import blank
from sorry.game import splitting
from sorry.game.names import CARD_NAMES, COLOURS, PLACES, Pawn, holder
from sorry.game.rules import Rules, options_of

DRAW_CODE = pack(DRAW, NO_CARD, core.NOBODY, 0)
_DRAW = (DRAW_CODE,)
_SEATS = [(colour, name, core.first_pawn(colour)) for colour, name in enumerate(COLOURS)]


class PositionState:
    """An immutable value. Cards and moves are the core's numbers and codes."""

    __slots__ = ("_hash", "card", "cells", "hand", "options", "rules", "turn")

    def __init__(self, rules: Rules, board: Board, card: int = NO_CARD, hand: Iterable[int] = ()) -> None:
        self.rules, self.options = rules, options_of(rules)
        self._fill(_in_order(rules, board), card, tuple(sorted(hand)))

    def _fill(self, cells: bytes, card: int, hand: tuple[int, ...]) -> None:
        if card and cells[core.JUMPED]:
            cells = cells[: core.JUMPED] + b"\0" + cells[core.JUMPED + 1 :]
        self.cells, self.card, self.hand = cells, card, hand
        self.turn = COLOURS[cells[core.TURN]] if cells[core.WINNER] == core.NOBODY else None
        self._hash = hash((cells, card, hand))

    def _with(self, cells: bytes, card: int, hand: tuple[int, ...]) -> PositionState:
        other = object.__new__(PositionState)
        other.rules, other.options = self.rules, self.options
        other._fill(cells, card, hand)
        return other

    def __reduce__(self) -> tuple[object, ...]:
        # The hash of bytes differs from one process to the next.
        return PositionState, (self.rules, self.board, self.card, self.hand)

    @property
    def board(self) -> Board:
        """A copy, for the core to work on."""
        return list(self.cells)

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple([name for _, name, _ in self.seated()])

    @property
    def pawns(self) -> dict[str, tuple[str, ...]]:
        return {name: places_of(colour, steps) for colour, name, steps in self.seated()}

    def seated(self) -> list[tuple[int, str, bytes]]:
        """Each colour in play: its number, its name and its pawns' steps."""
        cells, pawns = self.cells, self.options.pawns
        return [
            (colour, name, cells[first : first + pawns])
            for colour, name, first in _SEATS
            if cells[first] != core.ABSENT
        ]

    @property
    def fire(self) -> Pawn | None:
        return holder(self.board, core.FIRE) if self.options.tokens else None

    @property
    def ice(self) -> Pawn | None:
        return holder(self.board, core.ICE) if self.options.tokens else None

    @property
    def winners(self) -> tuple[str, ...]:
        winner = self.cells[core.WINNER]
        if winner == core.NOBODY:
            return ()
        return tuple(name for c, name in enumerate(COLOURS) if core.same_side(self.options, c, winner))

    @property
    def scores(self) -> dict[str, int]:
        if self.turn or not self.rules.points:
            return {}
        return {name: scoring.score(self.options, self.board, COLOURS.index(name)) for name in self.colours}

    @property
    def card_name(self) -> str | None:
        return CARD_NAMES.get(self.card)

    @property
    def hand_names(self) -> tuple[str, ...]:
        return tuple(map(CARD_NAMES.__getitem__, self.hand))

    def shortlist(self) -> tuple[int, ...]:
        """A move for each card and result, but only the telling few splits among three pawns or more."""
        return _list_moves(self, False) if self.card or not self._can_only_draw() else _DRAW

    def ways(self) -> dict[int, list[int]]:
        """For each move of the shortlist, the listed ways to its result with its card, itself first."""
        return _ways(self)

    def every_way(self) -> tuple[int, ...]:
        """The shortlist with its duplicates, such as a split between two pawns in the other order."""
        return _list_moves(self, True) if self.card or not self._can_only_draw() else _DRAW

    def _can_only_draw(self) -> bool:
        return self.cells[core.FIRE] == core.NOBODY and self.turn is not None and not self.options.points

    def every_result(self) -> tuple[int, ...]:
        return _every_result(self) if self.may_split_long() else self.shortlist()

    def plays(self, card: int) -> bool:
        """Whether the card is drawn or in the hand."""
        return card == self.card or card in self.hand

    def may_split_long(self) -> bool:
        return self.plays(SPLIT_CARD) and splitting.may_split_long(self.options, self.board)

    def after(self, code: int) -> PositionState:
        if code == DRAW_CODE:
            return self
        board = list(self.cells)
        turn.play(self.options, board, code)
        return self._with(_in_order(self.rules, board), NO_CARD, self.hand if board[core.JUMPED] else ())

    def drawing(self, card: int) -> PositionState:
        return self._with(self.cells, card, ())

    def holding(self, card: int = NO_CARD, hand: Iterable[int] = ()) -> PositionState:
        """The same board with another card or hand, or with neither."""
        return self._with(self.cells, card, tuple(sorted(hand)))

    def _key(self) -> tuple[object, ...]:
        return self.cells, self.card, self.hand, self.options

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, PositionState) and self._key() == other._key())

    def __hash__(self) -> int:
        return self._hash


@lru_cache(maxsize=8192)
def places_of(colour: int, steps: bytes) -> tuple[str, ...]:
    return tuple(map(PLACES[colour].__getitem__, steps))


def _in_order(rules: Rules, board: Board) -> bytes:
    """The one way to store a board, so that equal positions have equal bytes."""
    cells = sorted(board[0:4]) + sorted(board[4:8]) + sorted(board[8:12]) + sorted(board[12:16])
    cells += board[core.PAWNS :]
    for token in (core.FIRE, core.ICE):
        if (pawn := board[token]) != core.NOBODY:
            cells[token] = cells.index(board[pawn], core.first_pawn(core.colour_of(pawn)))
    if (winner := board[core.WINNER]) != core.NOBODY:
        cells[core.TURN] = cells[core.WINNER] = (
            min(winner, core.partner_of(winner)) if rules.teams else winner
        )
    return bytes(cells)


class _Scratch(threading.local):
    """Room for the longest list of moves, which takes longer to make than most lists take to find."""

    def __init__(self) -> None:
        self.codes = blank(MAX_MOVES)


_scratch = _Scratch()


# Kept here and not on the position, so that a game's history does not hold every move that was open.
@lru_cache(maxsize=8192)
def _list_moves(state: PositionState, every_way: bool) -> tuple[int, ...]:
    rules, board, codes = state.options, list(state.cells), _scratch.codes
    if state.turn is None:
        count = 0
    elif rules.points:
        hand = [*state.hand, *[NO_CARD] * HAND_SIZE]
        count = legal.moves_with_hand(rules, board, hand, every_way, codes)
    elif state.card:
        count = legal.moves_with_card(rules, board, state.card, every_way, codes)
    else:
        count = legal.moves_before_drawing(rules, board, codes)
    # The search for long splits can find one twice.
    return tuple(dict.fromkeys(codes[:count])) if count != 1 else (codes[0],)


@lru_cache(maxsize=256)
def _ways(state: PositionState) -> dict[int, list[int]]:
    every_way = state.every_way()
    firsts = state.shortlist()
    if len(every_way) == len(firsts):
        return {code: [code] for code in firsts}
    groups: dict[object, list[int]] = {}
    crowded = {card_of(code) for code in {*every_way} - {*firsts}}
    for code in dict.fromkeys([*firsts, *every_way]):
        result: object = code
        if card_of(code) in crowded and kind_of(code) != DISCARD:
            board = state.board
            turn.play(state.options, board, code)
            result = card_of(code), _in_order(state.rules, board)
        groups.setdefault(result, []).append(code)
    return {group[0]: group for group in groups.values()}


@lru_cache(maxsize=16)
def _every_result(state: PositionState) -> tuple[int, ...]:
    """The shortlist and, after its last play of the 7, the splits with any other result."""
    listed = state.shortlist()
    sevens = [index for index, code in enumerate(listed) if card_of(code) == SPLIT_CARD]
    end = max(sevens, default=0) + 1
    results: dict[PositionState, int | None] = {state.after(listed[index]): None for index in sevens}
    for code in splitting.every_split(state.options, state.board):
        results.setdefault(state.after(code), code)
    return (*listed[:end], *filter(None, results.values()), *listed[end:])
