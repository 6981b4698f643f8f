"""The legal moves as a short numbered list. A long one is asked in parts: the card, the pawn, then where."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import count
from typing import NamedTuple

from sorry import Move, Position, Step
from sorry.cli.english import card_in_words, place_in_words
from sorry.core import move as packed
from sorry.game.move import code_of, shortlist, state_before, ways
from sorry.game.position import state_of
from sorry.game.splitting import next_parts, steps_left, with_escorts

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
    listed = [(move.text, move) for move in shortlist(state_of(position)) if not _is_built(move)]
    return Menu([*listed, *_splitting(position)])


def menu_of(position: Position) -> Menu:
    groups = ways(state_of(position)).items()
    found = [
        _Way(way, result, _parts(way)) for result, group in groups for way in group if not _is_built(way)
    ]
    return Menu([*(_menu(sorted(found, key=_order), 0).entries if found else ()), *_splitting(position)])


def _is_built(move: Move) -> bool:
    """Where three pawns or more may share a 7, every split is built part by part."""
    return packed.kind_of(code_of(move)) == packed.SPLIT and state_before(move).may_split_long()


def _splitting(position: Position) -> Entries:
    state = state_of(position)
    can_split = state.may_split_long() and next_parts(state.options, state.board, packed.NO_PARTS)
    return [("Split the 7 ...", _next_pawns(position, packed.NO_PARTS))] if can_split else []


def _next_pawns(position: Position, begun: int) -> Menu:
    done = "".join(f"{step.text}, then " for step in Move(state_of(position), begun).steps)
    so_far = f"{done}with {steps_left(begun)} of the 7 left, "

    def entries() -> Entries:
        by_pawn: dict[str, Entries] = {}
        for code in next_parts(state_of(position).options, state_of(position).board, begun):
            step = Move(state_of(position), code).steps[-1]
            by_pawn.setdefault(_pick_up(step), []).extend(_part_entries(position, code))
        return [
            (f"{_capital(label)} ...", Menu(parts, so_far)) if len(parts) > 1 else parts[0]
            for label, parts in by_pawn.items()
        ]

    return Menu(entries, so_far)


def _part_entries(position: Position, code: int) -> Entries:
    if steps_left(code):
        return [
            (f"{_capital(Move(state_of(position), code).steps[-1].text)} ...", _next_pawns(position, code))
        ]
    moves = (
        Move(state_of(position), each)
        for each in with_escorts(state_of(position).options, state_of(position).board, code)
    )
    last = packed.parts_in(code) - 1
    return [(_capital(", then ".join(step.text for step in move.steps[last:])), move) for move in moves]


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
