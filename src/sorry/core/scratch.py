"""Working space, and a quick look at a board. The lab has a compiled form of each function here.

Compiled, working space is taken from the caller's stack, so never return or keep it.
"""

Cells = list[int]


def blank(size: int) -> Cells:
    """Room for `size` integers, a constant. Compiled, they start as rubbish: write before reading."""
    return [0] * size


def copy_of(board: Cells) -> Cells:
    return [*board]


def has_pawn_on(board: Cells, colour: int, step: int) -> bool:
    """Compiled, the colour's four cells are read at once."""
    return step in board[4 * colour : 4 * colour + 4]
