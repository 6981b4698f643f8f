"""What one side can do to other pawns in a turn, card by card, found by playing the engine's moves.

Nothing here knows how likely a card is. Since a 2 may be followed by more cards, the answer is a tree. Most
of its boards differ in nothing that matters to a given pawn, so equal branches are shared.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from sorry.core import board as core
from sorry.core import legal, plays
from sorry.core import move as packed
from sorry.core.board import Board
from sorry.core.cards import AGAIN_CARD, CARD_LIMIT, draws_again, moves_ice, splits, swaps
from sorry.core.landing import slide_end
from sorry.core.options import Options
from sorry.core.scratch import blank
from sorry.core.slides import is_triangle
from sorry.core.splits import SEVEN
from sorry.core.turn import play
from sorry.game import splitting
from sorry.game.names import CARD_NAMES

TWO = AGAIN_CARD
ANY_CARD = (1 << CARD_LIMIT) - 1
SWAPPED = core.PAWNS  # An effect has bit `pawn` for a bump, and bit `SWAPPED + pawn` for a swap.


class CardNode(NamedTuple):
    """A way to meet the next card: the cards that then succeed, one bit each, and where a 2 can lead."""

    cards: int
    after_two: frozenset[TurnNode]


class TurnNode(NamedTuple):
    """The moment before a card. The player stays, or makes the Fire jump if there is one."""

    stay: CardNode
    jump: CardNode | None = None

    @property
    def options(self) -> tuple[CardNode, ...]:
        return (self.stay, self.jump) if self.jump else (self.stay,)


class Attacks:
    """Every way that the side to play on `board` can go on through `twos` 2s.

    If that takes more than `limit` boards, longer runs of 2s are left out, and `is_whole` is false.
    """

    def __init__(self, rules: Options, board: Board, twos: int, limit: int | None) -> None:
        self._rules, self._moves = rules, blank(packed.MAX_MOVES)
        mover = board[core.TURN]
        self._own = [core.side_pawn(mover, index) for index in range(core.side_size(rules))]
        self._targets = [
            pawn for pawn in range(core.PAWNS) if pawn not in self._own and core.on_track(board[pawn])
        ]
        colours = set(map(core.colour_of, self._own))
        self._telling = {colour: self._telling_steps(board, colour) for colour in colours}
        self._effects: dict[bytes, dict[int, int]] = {}
        self._jumps: dict[bytes, bytes | None] = {}
        self._after_two: dict[bytes, set[bytes]] = {}
        self._levels = [{bytes(board)}]
        self.jump_effect = self._bumped(list(self._jumped(bytes(board)) or board))
        self.is_whole = True
        while self.is_whole and len(self._levels) <= twos:
            self._go_deeper(limit)

    def tree(self, effect: int, beyond: int = 0) -> TurnNode:
        """The ways to have an effect. In the runs of 2s that were left out, the cards `beyond` succeed."""
        cut = frozenset([] if self.is_whole else [TurnNode(CardNode(beyond, frozenset()))])
        shared: dict[CardNode, CardNode] = {}
        cards_by_effects: dict[int, int] = {}

        def option(board: bytes, deeper: dict[bytes, TurnNode] | None) -> CardNode:
            effects = self._effects_on(board)
            if id(effects) not in cards_by_effects:
                cards_by_effects[id(effects)] = sum(bits for done, bits in effects.items() if done & effect)
            cards = cards_by_effects[id(effects)]
            if cards >> TWO & 1:
                found = CardNode(cards, frozenset())
            elif deeper is None:
                found = CardNode(cards, cut)
            else:
                found = CardNode(cards, frozenset(map(deeper.__getitem__, self._after_two[board])))
            return shared.setdefault(found, found)

        choices: dict[bytes, TurnNode] | None = None
        for level in reversed(self._levels):
            choices = {
                board: TurnNode(option(board, choices), option(jump, choices) if jump else None)
                for board in level
                for jump in [self._jumped(board)]
            }
        (root,) = (choices or {}).values()
        return root

    def _go_deeper(self, limit: int | None) -> None:
        level: set[bytes] = set()
        room = None if limit is None else limit - sum(map(len, self._levels))
        for start in self._levels[-1]:
            for board in filter(None, (start, self._jumped(start))):
                level |= self._play_two(board)
            if room is not None and len(level) > room:
                self.is_whole = False
                return
        self._levels.append(level)

    def _after(self, board: Board, move: int) -> Board:
        after = board.copy()
        play(self._rules, after, move)
        return after

    def _out(self, board: Board) -> tuple[list[int], int]:
        out = [core.NOBODY] * plays.MOST_OUT
        return out, plays.list_pawns_out(self._rules, board, out)

    def _jumped(self, cells: bytes) -> bytes | None:
        if cells not in self._jumps:
            board = list(cells)
            may_jump = legal.add_jump(self._rules, board, self._moves, 0)
            self._jumps[cells] = bytes(self._after(board, self._moves[0])) if may_jump else None
        return self._jumps[cells]

    def _play_two(self, cells: bytes) -> set[bytes]:
        """The boards on which the side plays again."""
        if cells not in self._after_two:
            rules, board = self._rules, list(cells)
            if rules.points:
                count, _ = legal.add_plays(rules, board, *self._out(board), TWO, True, self._moves, 0)
            else:
                count = legal.moves_with_card(rules, board, TWO, True, self._moves)
            boards = (self._after(board, move) for move in self._moves[: count * draws_again(rules, TWO)])
            self._after_two[cells] = {bytes(after) for after in boards if after[core.WINNER] == core.NOBODY}
        return self._after_two[cells]

    def _effects_on(self, cells: bytes) -> dict[int, int]:
        """Each effect that some card has, with those cards. A pawn bumped earlier counts for every card."""
        key = cells[: core.PAWNS]  # Until the turn's last card Ice stays put, and Fire bumps nobody.
        if key not in self._effects:
            board = list(cells)
            found: dict[int, int] = {}
            earlier = self._bumped(board)
            for card in CARD_NAMES:
                effect = earlier
                for move in self._telling_moves(board, card):
                    effect |= self._bumped(self._after(board, move))
                if swaps(card):
                    effect |= self._swap_effects(board)
                found[effect] = found.get(effect, 0) | 1 << card
            self._effects[key] = found
        return self._effects[key]

    def _bumped(self, board: Board) -> int:
        return sum(1 << pawn for pawn in self._targets if board[pawn] == core.START)

    def _telling_steps(self, board: Board, colour: int) -> set[int]:
        """The landings that could bump a target. Only moves with one are worth playing out."""
        pawn, thawed = core.first_pawn(colour), board.copy()
        thawed[core.ICE] = core.NOBODY
        taken = {core.step_at(board, pawn, target) for target in self._targets}
        return {
            step
            for step in range(core.START + 1, core.ENTRY + 1)
            if not taken.isdisjoint(range(step, slide_end(self._rules, thawed, pawn, step) + 1))
        }

    def _telling_moves(self, board: Board, card: int) -> Iterator[int]:
        rules, (out, size) = self._rules, self._out(board)
        if moves_ice(rules, card):
            count, _ = legal.add_plays(rules, board, out, size, card, True, self._moves, 0)
        else:
            count = plays.add_single_moves(rules, board, out, size, card, self._moves, 0)
        if splits(card):
            yield from self._telling_splits(board, out[:size])
        for move in self._moves[:count]:
            if packed.to_of(move) in self._telling.get(core.colour_of(packed.pawn_of(move)), ()):
                yield move

    def _telling_splits(self, board: Board, out: list[int]) -> Iterator[int]:
        """One legal split for each telling part. A team has too many to list on every board."""
        for pawn in out:
            for count in range(1, SEVEN):
                is_telling = board[pawn] + count in self._telling[core.colour_of(pawn)]
                if is_telling and (split := splitting.split_with(self._rules, board, pawn, count)):
                    yield split

    def _swap_effects(self, board: Board) -> int:
        effect, rules = 0, self._rules
        for move in self._moves[: plays.add_swaps(rules, board, *self._out(board), self._moves, 0)]:
            pawn, other = packed.pawn_of(move), packed.other_of(move)
            effect |= 1 << SWAPPED + other
            landings = core.step_at(board, pawn, other), core.step_at(board, other, pawn)
            if any(is_triangle(rules, step) for step in landings):
                effect |= self._bumped(self._after(board, move))
        return effect
