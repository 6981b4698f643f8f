"""Working space. Compiled, it is taken from the caller's stack, so never return or keep it."""

Cells = list[int]


def blank(size: int) -> Cells:
    """Room for `size` integers, a constant. Compiled, they start as rubbish: write before reading."""
    return [0] * size


def copy_of(board: Cells) -> Cells:
    return [*board]


def may_hold(board: Cells, value: int) -> bool:
    """Spares plain Python a loop. Compiled, it is always true, since the loop is quicker than asking."""
    return value in board
