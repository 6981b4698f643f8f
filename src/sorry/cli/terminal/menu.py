"""The legal moves as a short numbered list. A long one is asked in parts: the card, the pawn, then where."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import count
from typing import NamedTuple

from sorry import Move, Position, Step
from sorry.cli.english import card_in_words, place_in_words
from sorry.core import move as packed
from sorry.core.splits import SEVEN
from sorry.game.choices import SplitPart, is_split, may_split_long, next_parts, ways
from sorry.game.move import code_of, state_before

_SHORT = 6  # So many moves fit under the board.


class _Part(NamedTuple):
    """One decision within a move: its name in a list, and what it adds to the move's sentence."""

    label: str
    said: str


class _Way(NamedTuple):
    move: Move
    result: Move  # The first of the moves with this result.
    parts: tuple[_Part, ...]


Entries = list[tuple[str, "Move | Menu"]]


class Menu:
    """Each entry is words, and the move or the further list that they lead to.

    The entries may be a function, which is called only if somebody opens this list.
    """

    def __init__(self, entries: Entries | Callable[[], Entries], so_far: str = "") -> None:
        self._entries, self.so_far = entries, so_far

    @cached_property
    def entries(self) -> Entries:
        return self._entries() if callable(self._entries) else self._entries

    def offers(self, move: Move) -> bool:
        return any(entry == move for _, entry in self.entries)

    def lines(self) -> list[str]:
        width = len(str(len(self.entries)))
        numbered = [f"{number:{width}}. {text}" for number, (text, _) in enumerate(self.entries, 1)]
        return [f"{_capital(self.so_far.rstrip())} ...", *numbered] if self.so_far else numbered


def whole_menu(position: Position) -> Menu:
    listed = [(move.text, move) for move in position.shortlist if not _is_built(position, move)]
    return Menu([*listed, *_splitting(position)])


def menu_of(position: Position) -> Menu:
    found = [
        _Way(way, group[0], _parts(way))
        for group in ways(position)
        for way in group
        if not _is_built(position, way)
    ]
    return Menu([*(_menu(sorted(found, key=_order), 0).entries if found else ()), *_splitting(position)])


def _is_built(position: Position, move: Move) -> bool:
    """Where three pawns or more may share a 7, every split is built part by part."""
    return is_split(move) and may_split_long(position)


def _splitting(position: Position) -> Entries:
    can_split = may_split_long(position) and next_parts(position)
    return [("Split the 7 ...", _next_pawns(position))] if can_split else []


def _next_pawns(position: Position, begun: Move | None = None, left: int = SEVEN) -> Menu:
    done = "".join(f"{step.text}, then " for step in (begun.steps if begun else ()))
    so_far = f"{done}with {left} of the 7 left, "

    def entries() -> Entries:
        by_pawn: dict[str, Entries] = {}
        for part in next_parts(position, begun):
            by_pawn.setdefault(_pick_up(part.so_far.steps[-1]), []).extend(_part_entries(position, part))
        return [
            (f"{_capital(label)} ...", Menu(parts, so_far)) if len(parts) > 1 else parts[0]
            for label, parts in by_pawn.items()
        ]

    return Menu(entries, so_far)


def _part_entries(position: Position, part: SplitPart) -> Entries:
    *earlier, step = part.so_far.steps
    if part.left:
        return [(f"{_capital(step.text)} ...", _next_pawns(position, part.so_far, part.left))]
    return [
        (_capital(", then ".join(each.text for each in move.steps[len(earlier) :])), move)
        for move in part.moves
    ]


def _pick_up(step: Step) -> str:
    assert step.pawn
    return f"move {step.pawn.colour} from {place_in_words(step.pawn.place)}"


def _order(way: _Way) -> tuple[int, ...]:
    """By card, token and pawn; a pawn's whole count comes before its splits, and discards come last."""
    code = code_of(way.move)
    parts = (packed.card_of, packed.token_of, packed.pawn_of, packed.kind_of)
    how_far = packed.part_count(code, 0) if packed.kind_of(code) == packed.SPLIT else packed.to_of(code)
    return way.move.kind == "discard", *(part(code) for part in parts), how_far


def _parts(move: Move) -> tuple[_Part, ...]:
    if move.kind != "play":
        return (_Part(move.text, ""),)
    parts = []
    if state_before(move).rules.points:
        card = f"play the {card_in_words(move.card or '')}"
        parts.append(_Part(card, f"{card}: "))
    for step in move.steps:
        if step.pawn and step.path:
            parts.append(_Part(_pick_up(step), ""))
        parts.append(_Part(step.text, f"{step.text}, then "))
    # A move may end where another goes on, as with an escort.
    return (*parts, _Part(str(move), ""))


def _menu(found: list[_Way], depth: int) -> Menu:
    if len({way.result for way in found}) <= _SHORT:
        groups = _grouped(found, [way.result for way in found])
        return _listed(groups, depth, depth)
    differs = next(index for index in count(depth) if len({way.parts[index] for way in found}) > 1)
    return _listed(_grouped(found, [way.parts[differs] for way in found]), depth, differs)


def _grouped(found: list[_Way], keys: list[Hashable]) -> list[list[_Way]]:
    groups: dict[Hashable, list[_Way]] = {}
    for key, way in zip(keys, found, strict=True):
        groups.setdefault(key, []).append(way)
    return list(groups.values())


def _listed(groups: list[list[_Way]], depth: int, differs: int) -> Menu:
    """The parts before `depth` were chosen, and the groups share those before `differs` too."""
    so_far = "".join(part.said for part in groups[0][0].parts[:depth])
    entries: Entries = []
    for group in groups:
        move, _, parts = group[0]
        if len({way.result for way in group}) == 1:
            text = move.text[len(so_far) :] if move.text.startswith(_capital(so_far)) else move.text
            entries.append((_capital(text), move))
        else:
            shared = "".join(part.said for part in parts[depth:differs])
            entries.append((f"{_capital(shared + parts[differs].label)} ...", _menu(group, differs + 1)))
    return Menu(entries, so_far)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
