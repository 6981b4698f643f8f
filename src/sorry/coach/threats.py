"""Each pawn's exact chance of being bumped or swapped on an opponent's next turn.

The board is taken as it stands, and the opponent aims for that one pawn. docs/coach.md has every assumption.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from sorry.coach.attacks import ANY_CARD, SWAPPED, Attacks, TurnNode
from sorry.coach.draws import Draws
from sorry.coach.odds import cards_words
from sorry.coach.position_view import view_of
from sorry.core import board as core
from sorry.game.game import View
from sorry.game.names import CARD_NAMES, COLOURS, Pawn, pawn_named, read_colour
from sorry.game.position import Position, state_of
from sorry.support.arguments import as_integer, as_list, check_kind
from sorry.support.text import words_of
from sorry.words.message import Message
from sorry.words.render import render

if TYPE_CHECKING:
    from sorry.coach.hands import Hands

# Boards searched for one side: about a second's work. Fire with a 2 that draws again can need far more.
LIMIT = 1500


@dataclass(frozen=True, slots=True, kw_only=True)
class Risk:
    """The chance of one mishap, and the cards that bring it about.

    `cards` do it at once, and each later list has only cards that are in no earlier one. `margin` is 0
    unless the search left out long runs of 2s; the true chance is then at most `chance + margin`.
    """

    chance: Fraction
    margin: Fraction
    cards: tuple[str, ...]
    by_jump: bool
    after_jump: tuple[str, ...]
    after_two: tuple[str, ...]
    after_twos: tuple[str, ...]

    @property
    def text(self) -> str:
        """The cards in words; empty if there is no chance."""
        return render(risk_words(self))


def risk_words(risk: Risk) -> Message:
    if risk.by_jump:
        return Message("risk-by-jump")
    ways = {"risk-now": risk.cards, "risk-after-jump": risk.after_jump, "risk-after-two": risk.after_two}
    if not any(ways.values()):
        ways = {"risk-after-twos": risk.after_twos}
    return Message(
        "risk", ways=tuple(Message(code, cards=cards_words(each)) for code, each in ways.items() if each)
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Threat:
    """What the opponent `by` can do to a pawn. `chance` is that of a bump or a swap, whichever comes."""

    pawn: Pawn
    by: str
    chance: Fraction
    margin: Fraction
    bump: Risk
    swap: Risk


def threats(
    view: View | Position | str, colours: Collection[str] | None = None, *, limit: int | None = LIMIT
) -> list[Threat]:
    """A threat for each pawn on the track, of `colours` if given, and each opponent, even at no chance.

    Pawns elsewhere are safe. With no `limit` every margin is 0, however long that takes.
    """
    check_kind("view", view, View | Position | str | bytes, "a View, a Position, or its text")
    view = view if isinstance(view, View) else view_of(Position.parse(view))
    position, board = view.position, state_of(view.position).board
    named = COLOURS if colours is None else words_of(colours) if isinstance(colours, str) else colours
    wanted = set(map(read_colour, as_list("colours", named, str, "a list of colours")))
    pawns = [
        pawn for pawn in range(core.PAWNS) if core.on_track(board[pawn]) and core.colour_of(pawn) in wanted
    ]
    search = _Search(view, None if limit is None else as_integer("limit", limit))
    return [
        search.threat(pawn, colour)
        for pawn in (pawns if position.turn else ())
        for colour in position.colours
        if not core.same_side(state_of(position).options, COLOURS.index(colour), core.colour_of(pawn))
    ]


class _Search:
    """Keeps what pawns and partners have in common."""

    def __init__(self, view: View, limit: int | None) -> None:
        self._view, self._limit = view, limit
        self._cards: dict[str | None, Draws | Hands] = {}
        self._attacks: dict[tuple[bytes, int], Attacks] = {}
        self._trees: dict[tuple[Attacks, int, int], TurnNode] = {}
        self._chances: dict[tuple[Draws | Hands, TurnNode], Fraction] = {}

    def threat(self, pawn: int, colour: str) -> Threat:
        cards = self._cards_of(colour)
        attacks, bump, swap = self._attacks_of(colour, cards.twos), 1 << pawn, 1 << SWAPPED + pawn
        chance, margin = self._chance(attacks, cards, bump | swap)
        board = state_of(self._view.position).board
        return Threat(
            pawn=pawn_named(board, pawn),
            by=colour,
            chance=chance,
            margin=margin,
            bump=self._risk(attacks, cards, bump),
            swap=self._risk(attacks, cards, swap),
        )

    def _cards_of(self, colour: str) -> Draws | Hands:
        view = self._view
        if not view.position.rules.points:
            if colour not in self._cards:
                self._cards[colour] = Draws(view, colour)
            return self._cards[colour]
        from sorry.coach.hands import Hands

        known = colour if colour == view.seat else None
        if known not in self._cards:
            self._cards[known] = Hands(view, view.hand if known else ())
        return self._cards[known]

    def _attacks_of(self, colour: str, twos: int) -> Attacks:
        position = self._view.position
        board, seat = state_of(position).board, COLOURS.index(colour)
        too_late = colour == position.turn and (board[core.JUMPED] or position.card)
        board[core.JUMPED] = int(bool(too_late and position.fire))
        board[core.TURN] = min(seat, core.partner_of(seat)) if position.rules.teams else seat
        key = bytes(board), twos
        if key not in self._attacks:
            self._attacks[key] = Attacks(state_of(position).options, board, twos, self._limit)
        return self._attacks[key]

    def _tree(self, attacks: Attacks, effect: int, beyond: int = 0) -> TurnNode:
        if (attacks, effect, beyond) not in self._trees:
            self._trees[attacks, effect, beyond] = attacks.tree(effect, beyond)
        return self._trees[attacks, effect, beyond]

    def _chance(self, attacks: Attacks, cards: Draws | Hands, effect: int) -> tuple[Fraction, Fraction]:
        trees = self._tree(attacks, effect), self._tree(attacks, effect, 0 if attacks.is_whole else ANY_CARD)
        for tree in trees:
            if (cards, tree) not in self._chances:
                self._chances[cards, tree] = cards.chance(tree)
        least, most = (self._chances[cards, tree] for tree in trees)
        return least, most - least

    def _risk(self, attacks: Attacks, cards: Draws | Hands, effect: int) -> Risk:
        tree = self._tree(attacks, effect)
        chance, margin = self._chance(attacks, cards, effect)
        # The cards that succeed: at once, after a jump, after one 2, and after more.
        found = [option.cards & cards.possible(0) for option in (tree.stay, tree.jump or tree.stay)] + [0, 0]
        options = set(tree.options)
        for twos in range(1, cards.twos + 1):
            options = {way for option in options for choice in option.after_two for way in choice.options}
            for option in options:
                found[min(twos + 1, 3)] |= option.cards & cards.possible(twos)
        by_jump = bool(effect & attacks.jump_effect)
        names, named = [], 0
        for bits in found:
            names.append(tuple(name for card, name in CARD_NAMES.items() if (bits & ~named) >> card & 1))
            named |= ANY_CARD if by_jump else bits
        return Risk(
            chance=chance,
            margin=margin,
            cards=names[0],
            by_jump=by_jump,
            after_jump=names[1],
            after_two=names[2],
            after_twos=names[3],
        )
