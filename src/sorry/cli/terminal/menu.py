"""The legal moves as a short numbered list. A long one is asked in parts: the card, the pawn, then where."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from sorry import Move, Position
from sorry.core import move as packed
from sorry.game.move import ways
from sorry.game.names import card_in_words, place_in_words

_SHORT = 6  # So many moves fit under the board.


class _Part(NamedTuple):
    """One decision within a move: its name in a list, and what it adds to the move's sentence."""

    label: str
    said: str


class _Way(NamedTuple):
    move: Move
    result: Move  # The first of the moves with this result.
    parts: tuple[_Part, ...]


@dataclass(frozen=True, eq=False)
class Menu:
    """Each entry is words, and the move or the further list that they lead to."""

    entries: list[tuple[str, Move | Menu]]
    so_far: str = ""

    def lines(self) -> list[str]:
        width = len(str(len(self.entries)))
        numbered = [f"{number:{width}}. {text}" for number, (text, _) in enumerate(self.entries, 1)]
        return [f"{_capital(self.so_far.rstrip())} ...", *numbered] if self.so_far else numbered


def whole_menu(position: Position) -> Menu:
    return Menu([(move.text, move) for move in position.moves])


def menu_of(position: Position) -> Menu:
    groups = ways(position).items()
    found = [_Way(way, result, _parts(way)) for result, group in groups for way in group]
    return _menu(sorted(found, key=_order), 0)


def _order(way: _Way) -> tuple[int, ...]:
    """By card, token and pawn; a pawn's whole count comes before its splits, and discards come last."""
    code = way.move._code
    parts = (packed.card_of, packed.token_of, packed.pawn_of, packed.kind_of, packed.to_of)
    return way.move.kind == "discard", *(part(code) for part in parts)


def _parts(move: Move) -> tuple[_Part, ...]:
    if move.kind != "play":
        return (_Part(move.text, ""),)
    parts = []
    if move._position.rules.points:
        card = f"play the {card_in_words(move.card or '')}"
        parts.append(_Part(card, f"{card}: "))
    for step in move.steps:
        if step.pawn and step.path:
            parts.append(_Part(f"move {step.pawn.colour} from {place_in_words(step.pawn.place)}", ""))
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
    entries: list[tuple[str, Move | Menu]] = []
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
