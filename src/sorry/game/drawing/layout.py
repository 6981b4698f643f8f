"""Where things lie on a drawn board: the rim of a 16 by 16 grid, with red's side along the bottom."""

from sorry.core import board as core
from sorry.core.slides import LONG_SLIDE, SHORT_SLIDE, is_triangle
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
    """The squares of the slides on a colour's side."""
    corner = COLOURS.index(colour) * core.SIDE
    return [range(corner + triangle, corner + last + 1) for triangle, last in (SHORT_SLIDE, LONG_SLIDE)]


def takers(rules: Rules, triangle: int) -> list[str]:
    """The colours whose pawns take the slide that begins on this square."""
    options = options_of(rules)
    return [
        name for colour, name in enumerate(COLOURS) if is_triangle(options, core.step_of(colour, triangle))
    ]


def is_striped(rules: Rules) -> bool:
    """The 2013 board stripes a slide in the colours that take it. The classic one paints it in its side's."""
    return rules.edition != "classic"
