"""A position's moves as a menu offers them: grouped by result, and a long split built part by part."""

from typing import NamedTuple

from sorry.core.move import NO_PARTS, SPLIT, kind_of
from sorry.game import splitting
from sorry.game.find_move import find_begun_split
from sorry.game.move import Move, code_of, moves_from
from sorry.game.position import Position, state_of


class SplitPart(NamedTuple):
    """A split as far as its latest part. With no steps `left`, `moves` has it and its forms with escorts."""

    so_far: Move
    left: int
    moves: tuple[Move, ...]


def ways(position: Position) -> list[tuple[Move, ...]]:
    """For each move of the shortlist, the listed ways to its result with its card, itself first."""
    state = state_of(position)
    return [moves_from(state, codes) for codes in state.ways().values()]


def is_split(move: Move) -> bool:
    return kind_of(code_of(move)) == SPLIT


def may_split_long(position: Position) -> bool:
    """Whether there is a 7 to play that three pawns or more may share."""
    return state_of(position).may_split_long()


def pawns_out(position: Position) -> int:
    """How many pawns could share a 7."""
    state = state_of(position)
    return len(splitting.pawns_out(state.options, state.board))


def next_parts(position: Position, begun: Move | str | None = None) -> list[SplitPart]:
    """How a split can begin, or go on from a part's `so_far` or its notation, and still be finished.

    With `exact:no`, a part comes twice if the split may either end with it or go on.
    """
    state = state_of(position)
    rules, board, found = state.options, state.board, []
    code = find_begun_split(state, begun) if isinstance(begun, str) else code_of(begun) if begun else NO_PARTS
    for longer in splitting.next_parts(rules, board, code):
        if whole := splitting.ended(rules, board, longer):
            moves = moves_from(state, splitting.with_escorts(rules, board, whole))
            found.append(SplitPart(moves[0], 0, moves))
        if not whole or any(splitting.legal_parts(rules, board, longer)):
            found.append(SplitPart(Move(state, longer), splitting.steps_left(longer), ()))
    return found
