"""A position as SVG, for notebooks. It has no ids or style sheet, so many can share a page."""

from html import escape

from sorry.game.drawing.shapes import SIZE, Shape, pieces, scenery
from sorry.game.formats.position_text import write_position
from sorry.game.position_state import PositionState


def draw(position: PositionState, hand: tuple[str, ...] = ()) -> str:
    parts = "".join(map(_tag, (*scenery(position.rules), *pieces(position, hand))))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{SIZE}" height="{SIZE}" '
        f'viewBox="0 0 {SIZE} {SIZE}" font-family="sans-serif" text-anchor="middle">'
        f"<title>{escape(write_position(position))}</title>{parts}</svg>"
    )


def _tag(shape: Shape) -> str:
    written = (
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else round(value, 1)}"'
        for key, value in shape.attributes.items()
    )
    return f"<{shape.kind} {' '.join(written)}>{escape(shape.text)}</{shape.kind}>"
