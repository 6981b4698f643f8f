"""The notebooks' drawing of the board, as pixels for a video."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from sorry.game.drawing.shapes import SIZE, Shape, pieces, scenery
from sorry.game.game import View
from sorry.game.position import state_of
from sorry.game.rules import Rules

_SCALE = 2  # Pillow's edges are jagged, so it draws large, and the picture is then shrunk.
_font = cache(ImageFont.load_default)
# Pillow's font has no signs for the colours. Each is a polygon and some discs, within a square from -1 to 1.
_STAR = [
    ((1.1, 0.45)[n % 2] * math.sin(n * math.pi / 5), -(1.1, 0.45)[n % 2] * math.cos(n * math.pi / 5))
    for n in range(10)
]
_SIGNS: dict[str, tuple[list[tuple[float, float]], list[tuple[float, float]]]] = {
    "♥": ([(-0.85, -0.05), (0, -0.3), (0.85, -0.05), (0, 1)], [(-0.45, -0.35), (0.45, -0.35)]),
    "♦": ([(0, -1), (0.75, 0), (0, 1), (-0.75, 0)], []),
    "★": (_STAR, []),
    "♣": ([(0, -0.3), (0.3, 1), (-0.3, 1)], [(0, -0.55), (-0.5, 0.2), (0.5, 0.2)]),
}


def frame_of(view: View) -> NDArray[np.uint8]:
    image = _empty_board(view.position.rules).copy()
    _paint(image, pieces(state_of(view.position), view.hand))
    return np.array(image.reduce(_SCALE))


@lru_cache(maxsize=4)
def _empty_board(rules: Rules) -> Image.Image:
    image = Image.new("RGB", (SIZE * _SCALE, SIZE * _SCALE), "white")
    _paint(image, scenery(rules))
    return image


def _paint(image: Image.Image, shapes: Iterable[Shape]) -> None:
    pen = ImageDraw.Draw(image)
    for kind, text, attributes in shapes:
        at: dict[str, Any] = {
            name: value if isinstance(value, str) else value * _SCALE for name, value in attributes.items()
        }
        fill, stroke, width = at.get("fill"), at.get("stroke"), round(at.get("stroke_width", _SCALE))
        if kind == "rect":
            corners = at["x"], at["y"], at["x"] + at["width"], at["y"] + at["height"]
            pen.rounded_rectangle(corners, at.get("rx", 0), fill, stroke, width)
        elif kind == "circle":
            pen.circle((at["cx"], at["cy"]), at["r"], fill, stroke, width)
        elif kind == "line":
            pen.line((at["x1"], at["y1"], at["x2"], at["y2"]), stroke, width)
        elif kind == "polygon":
            pen.polygon([float(number) * _SCALE for number in at["points"].split()], fill)
        elif text[:1] in _SIGNS:
            _sign(pen, text[0], at["x"], at["y"] - 0.35 * at["font_size"], 0.42 * at["font_size"], fill)
        else:
            pen.text((at["x"], at["y"]), text, fill, _font(at["font_size"]), "ms")


def _sign(pen: ImageDraw.ImageDraw, sign: str, x: float, y: float, size: float, fill: str | None) -> None:
    corners, discs = (
        [(x + across * size, y + down * size) for across, down in part] for part in _SIGNS[sign]
    )
    pen.polygon(corners, fill)
    for middle in discs:
        pen.circle(middle, 0.47 * size, fill)
