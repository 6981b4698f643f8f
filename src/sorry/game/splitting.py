"""A split 7 among any number of pawns: every result, or one part at a time.

A split that is only *begun* is a move's code with some parts, which use less than the 7. With `exact:no`,
each part is begun with just the steps that it needs, and a pawn that reaches Home takes any that stay over.
"""

from collections.abc import Iterator

from sorry.core import board as core
from sorry.core.board import Board
from sorry.core.cards import most_parts
from sorry.core.landing import land
from sorry.core.move import NO_PARTS, part_count, part_pawn, parts_in, with_part
from sorry.core.options import Options
from sorry.core.plays import MOST_OUT, list_pawns_out
from sorry.core.scratch import blank
from sorry.core.split_search import NO_SPLIT, finish_split
from sorry.core.splits import SEVEN, may_take_part, usual_form
from sorry.core.token_plays import add_escorts
from sorry.core.turn import play_parts


def pawns_out(rules: Options, board: Board) -> list[int]:
    out = blank(MOST_OUT)
    return out[: list_pawns_out(rules, board, out)]


def may_split_long(rules: Options, board: Board) -> bool:
    """Whether the rules and the pawns out would let three or more share a 7."""
    return most_parts(rules) > 2 and len(pawns_out(rules, board)) > 2


def steps_left(begun: int) -> int:
    return SEVEN - sum(part_count(begun, part) for part in range(parts_in(begun)))


def legal_parts(rules: Options, board: Board, begun: int) -> Iterator[int]:
    """The split with each next part that is legal at its moment, whether or not it could be finished."""
    between, parts = board.copy(), parts_in(begun)
    play_parts(rules, between, begun)
    moved = sum(1 << part_pawn(begun, part) for part in range(parts))
    left = steps_left(begun) if parts < most_parts(rules) else 0
    for pawn, count in _open_parts(rules, between, pawns_out(rules, board), moved, left):
        longer = with_part(begun, parts, pawn, count)
        if between[pawn] + count <= core.HOME and (
            parts + 1 < most_parts(rules) or ended(rules, board, longer)
        ):
            yield longer


def ended(rules: Options, board: Board, begun: int) -> int | None:
    """The whole split that has just these parts, if there is one."""
    if parts_in(begun) < 2:
        return None
    split = usual_form(rules, board, begun)
    return None if steps_left(split) else split


def finished(rules: Options, board: Board, begun: int) -> int | None:
    """One way to finish the split, if there is any."""
    if not rules.exact:
        for parts in (begun, *legal_parts(rules, board, begun)):
            if whole := ended(rules, board, parts):
                return whole
    return _search(rules, board, begun, [0] * core.PAWNS)


def split_with(rules: Options, board: Board, pawn: int, count: int) -> int | None:
    """One split in which the pawn goes `count`, if there is any."""
    return _search(rules, board, NO_PARTS, [count * (each == pawn) for each in range(core.PAWNS)])


def _search(rules: Options, board: Board, begun: int, wish: list[int]) -> int | None:
    out = pawns_out(rules, board)
    split = finish_split(rules, board, out, len(out), begun, wish, False)
    return None if split == NO_SPLIT else split


def next_parts(rules: Options, board: Board, begun: int) -> list[int]:
    """The split with each next part after which it can be finished."""
    return [longer for longer in legal_parts(rules, board, begun) if finished(rules, board, longer)]


def with_escorts(rules: Options, board: Board, split: int) -> list[int]:
    """A whole split as it stands, and then with each pawn that Fire could take Home after it."""
    moves = [split, *blank(MOST_OUT)]
    return moves[: add_escorts(rules, board, moves, 0, 1)]


def every_split(rules: Options, board: Board) -> Iterator[int]:
    """A whole split, with any escort, for each result at least, the fewest parts first.

    Orders that have moved the same pawns to the same board go on alike, so only the first is followed.
    """
    out, level = pawns_out(rules, board), [(NO_PARTS, board, 0, SEVEN)]
    for part in range(most_parts(rules)):
        reached: dict[tuple[bytes, int, int], tuple[int, Board, int, int]] = {}
        for begun, between, moved, left in level:
            for pawn, count in _open_parts(rules, between, out, moved, left):
                after = between.copy()
                land(rules, after, pawn, after[pawn] + count)
                rest = moved | 1 << pawn, left - count
                reached.setdefault((bytes(after), *rest), (with_part(begun, part, pawn, count), after, *rest))
        level = list(reached.values())
        for split, _, _, left in level:
            if not left:
                yield from with_escorts(rules, board, usual_form(rules, board, split))


def _open_parts(
    rules: Options, board: Board, out: list[int], moved: int, left: int
) -> Iterator[tuple[int, int]]:
    for pawn in out:
        for count in range(1, min(left, SEVEN - 1) + 1):
            if may_take_part(rules, board, moved, pawn, count):
                yield pawn, count
