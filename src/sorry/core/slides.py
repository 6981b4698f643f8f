"""Where the slides lie, and which of them a pawn takes.

The board looks the same from every colour's route, so a set of slides is a bit for each triangle's step.
"""

from typing import Final

from sorry.core.board import ENTRY, SIDE, step_of
from sorry.core.options import SLIDES_OTHERS, SLIDES_OWN, Options

# Each side has two slides, from a triangle to a last square, counted from its corner.
SHORT_SLIDE: Final = (1, 4)
LONG_SLIDE: Final = (9, 13)
SHORT_LENGTH: Final = SHORT_SLIDE[1] - SHORT_SLIDE[0]
LONG_LENGTH: Final = LONG_SLIDE[1] - LONG_SLIDE[0]


def _triangles(sides: list[int], slides: list[tuple[int, int]]) -> int:
    """Sides are counted clockwise from the pawn's own, which is 0."""
    return sum(1 << step_of(0, SIDE * side + triangle) for side in sides for triangle, _ in slides)


OWN_TRIANGLES: Final = _triangles([0], [SHORT_SLIDE, LONG_SLIDE])
OTHER_TRIANGLES: Final = _triangles([1, 2, 3], [SHORT_SLIDE, LONG_SLIDE])
ALL_TRIANGLES: Final = OWN_TRIANGLES | OTHER_TRIANGLES
SHORT_TRIANGLES: Final = _triangles([0, 1, 2, 3], [SHORT_SLIDE])


def triangles_taken(rules: Options) -> int:
    own = 0 if rules.slides == SLIDES_OTHERS else OWN_TRIANGLES
    others = 0 if rules.slides == SLIDES_OWN else OTHER_TRIANGLES
    return own | others


def is_among(triangles: int, step: int) -> bool:
    return triangles >> (step if step < ENTRY else ENTRY) & 1 == 1


def is_triangle(rules: Options, step: int) -> bool:
    """Whether a slide that the pawn takes begins here."""
    return is_among(triangles_taken(rules), step)


def last_step(triangle: int) -> int:
    """Where a slide ends. A pawn's own short slide would pass its entry, so it ends there."""
    return min(triangle + (SHORT_LENGTH if is_among(SHORT_TRIANGLES, triangle) else LONG_LENGTH), ENTRY)
