"""Finding the legal move that someone means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sorry.game.errors import IllegalMoveError, UnreadableError, listed, quoted
from sorry.game.move import Move
from sorry.game.names import Pawn
from sorry.game.notation import Mention, Request, read_move
from sorry.game.refusals import why_illegal

if TYPE_CHECKING:
    from sorry.game.position import Position


def find_move(position: Position, wanted: object) -> Move:
    """The move that is `wanted`, as a Move or in notation. Raises with the reason if there is none."""
    if isinstance(wanted, Move) and wanted._position == position:
        return wanted
    if not isinstance(wanted, Move | str):
        raise UnreadableError(f"{quoted(repr(wanted))} is not a move. Give one of `moves`, or its notation.")
    request = read_move(str(wanted))
    if position._hand and request.kind == "play" and not request.card:
        raise UnreadableError("In a points game, begin with the card that you play, as in 5 10-15.")
    moves = [move for move in position._every_way() if move.card == (request.card or move.card)]
    # A strict reading first, so that the notation that we write always means one move.
    for strict in (True, False):
        found = [move for move in moves if _fits(request, move, strict)]
        if len({position._after(move._code) for move in found}) > 1:
            choices = listed([f"'{move}'" for move in found[:3]], "or")
            raise UnreadableError(f"{quoted(wanted)} could be more than one move. Write {choices}.")
        if found:
            return found[0]
    reason = why_illegal(position, request)
    raise IllegalMoveError(f"{quoted(wanted)} is not allowed: {reason}.")


def _is(mention: Mention | None, pawn: Pawn | None, mover: str | None = None) -> bool:
    if mention is None or pawn is None:
        return mention is None and pawn is None
    return mention.place == pawn.place and (mention.colour or mover or pawn.colour) == pawn.colour


def _fits(request: Request, move: Move, strict: bool) -> bool:
    """Loosely read, a move may leave out a partner's colour or Ice's only move, or name a slide's end."""
    if request.kind != ("play" if move.kind == "pass" else move.kind):
        return False
    if request.kind != "play":
        return True
    mover = move.colour if strict else None
    pawns = {step.kind: step.pawn for step in move.steps}
    token = next((kind for kind in ("ice", "fire") if kind in pawns), None)
    if request.token or strict or token == "fire":
        owner = mover if token == "fire" else None
        if request.token != token or not _is(request.token_pawn, pawns.get(token or ""), owner):
            return False
    first, second = request.swap or (None, None)
    parts = [step for step in move.steps if step.path and step.kind not in ("swap", "swapped", "escort")]
    return (
        _is(first, pawns.get("swap"), mover)
        and _is(second, pawns.get("swapped"))
        and _is(request.escort, pawns.get("escort"), mover)
        and len(parts) == len(request.parts)
        and all(
            _is(mention, step.pawn, mover) and (to == step.to or (not strict and to == step.end))
            for (mention, to), step in zip(request.parts, parts, strict=True)
        )
    )
