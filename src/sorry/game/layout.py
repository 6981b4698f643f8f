"""Where things lie on a drawn board: the rim of a 16 by 16 grid, with red's side along the bottom."""

from sorry.core import board as core
from sorry.core.landing import is_triangle, slide_end
from sorry.core.scratch import blank
from sorry.game.names import COLOURS, PLACES
from sorry.game.rules import Rules, options_of

GRID = core.SIDE + 1
SAFETY = PLACES[0][core.ENTRY + 1 : core.HOME]


def on_side(colour: str, along: float, inward: float) -> tuple[float, float]:
    """The column and row so many squares along a colour's side, and so many in from it."""
    x, y = core.SIDE - along, core.SIDE - inward
    for _ in range(COLOURS.index(colour)):
        x, y = core.SIDE - y, x
    return x, y


def cell_of(colour: str, place: str) -> tuple[int, int]:
    """The column and row of a place. A Start lies beside its circle, and a Home after its Safety Zone."""
    if place.isdigit():
        side, along = divmod(int(place), core.SIDE)
        x, y = on_side(COLOURS[side], along, 0)
    elif place == "start":
        x, y = on_side(colour, core.square_of(0, core.CIRCLE), 1)
    else:
        x, y = on_side(colour, core.square_of(0, core.ENTRY), (*SAFETY, "home").index(place) + 1)
    return int(x), int(y)


def slides(colour: str) -> list[range]:
    """The squares of the slides painted in a colour, as the next colour's pawn takes them."""
    rules, board = options_of(Rules()), blank(core.BOARD_SIZE)
    core.set_up(rules, board, seats=0, first=0)
    side = COLOURS.index(colour)
    rider = (side + 1) % core.COLOURS
    return [
        range(square, core.square_of(rider, slide_end(rules, board, core.first_pawn(rider), step)) + 1)
        for square in range(side * core.SIDE, (side + 1) * core.SIDE)
        if is_triangle(rules, step := core.step_of(rider, square))
    ]
