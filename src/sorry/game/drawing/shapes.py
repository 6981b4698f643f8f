"""A drawing of a position, as shapes for a notebook or a video to paint."""

from collections.abc import Iterator
from typing import NamedTuple

from sorry.core.board import TRACK
from sorry.game.drawing.layout import GRID, SAFETY, cell_of, is_striped, on_side, slides, takers
from sorry.game.names import COLOURS, Pawn
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules
from sorry.support.errors import listed

_SQUARE, _FRAME, _YARD = 30, 10, 36
SIZE = GRID * _SQUARE + 2 * _FRAME
_INK, _PAPER, _WHITE, _LINE, _WALNUT = "#2a2238", "#f7eedb", "#fffcf4", "#d8c7a3", "#6b4226"
# A colour, its tint, text on it, and its shape. The last is the sign for text, not emoji.
_PAINTS = {
    "red": ("#cf2630", "#f8cfc6", "#fff", "♥\ufe0e"),
    "blue": ("#1f6bd6", "#c9dcf7", "#fff", "♦\ufe0e"),
    "yellow": ("#f8c020", "#fbe7a2", _INK, "★"),
    "green": ("#35bd84", "#c4e8ca", _INK, "♣\ufe0e"),
}
_YARDS = {"start": (4, 1.7), "home": (2, 6.7)}
_SPOTS = ((-14, -6), (14, -6), (-14, 17), (14, 17))
_ARROW = ((-6, 7), (8, 0), (-6, -7))  # Along a slide, and to its side.
_Point = tuple[float, float]


class Shape(NamedTuple):
    """Its kind and attributes are SVG's."""

    kind: str
    text: str
    attributes: dict[str, float | str]


def pieces(position: PositionState, hand: tuple[str, ...]) -> Iterator[Shape]:
    """All that changes from move to move."""
    yield from _pawns(position)
    yield from _middle(position, hand or position.hand_names)


def scenery(rules: Rules) -> Iterator[Shape]:
    yield _box((SIZE / 2, SIZE / 2), SIZE, SIZE, fill=_WALNUT, rx=12)
    yield _box((SIZE / 2, SIZE / 2), GRID * _SQUARE, GRID * _SQUARE, fill=_PAPER)
    sides = () if is_striped(rules) else COLOURS
    painted = {square: colour for colour in sides for slide in slides(colour) for square in slide}
    for square in range(TRACK):
        fill = _PAINTS[painted[square]][1] if square in painted else _WHITE
        yield _box(_point("red", str(square)), _SQUARE, _SQUARE, fill=fill, stroke=_LINE)
    for colour, (paint, tint, _, _) in _PAINTS.items():
        for slide in slides(colour):
            yield from _slide(rules, colour, slide)
        for place in SAFETY:
            yield _box(_point(colour, place), _SQUARE, _SQUARE, fill=tint, stroke=paint)
            yield _text(_point(colour, place), place, 10)
        for place in _YARDS:
            x, y = _point(colour, place)
            yield _tag("circle", cx=x, cy=y, r=_YARD, fill=tint, stroke=paint, stroke_width=2)
            yield _text((x, y - 25), place.title(), 9)
    for square in range(TRACK):
        x, y = _point("red", str(square))
        yield _text((x - 9, y - 10), str(square), 8)


def _slide(rules: Rules, side: str, squares: range) -> Iterator[Shape]:
    """Each colour that takes it has its shape on it and, on the 2013 board, a stripe."""
    (x, y), (end_x, end_y) = (_point(side, str(square)) for square in (squares[0], squares[-1]))
    colours, paint = takers(rules, squares[0]), _INK if is_striped(rules) else _PAINTS[side][0]

    def along(share: float) -> _Point:
        return x + (end_x - x) * share, y + (end_y - y) * share

    for index, colour in enumerate(colours):
        (x1, y1), (x2, y2) = along(index / len(colours)), along((index + 1) / len(colours))
        stripe = _PAINTS[colour][0] if is_striped(rules) else paint
        yield _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stripe, stroke_width=8)
    for index, colour in enumerate(colours):
        middle, (fill, _, ink, shape) = along((index + 0.5) / len(colours)), _PAINTS[colour]
        yield _tag("circle", cx=middle[0], cy=middle[1], r=6, fill=fill, stroke=_WHITE)
        yield _text(middle, shape, 8, ink)
    length = abs(end_x - x) + abs(end_y - y)
    across, down = (end_x - x) / length, (end_y - y) / length
    corners = (f"{x + on * across - off * down:g} {y + on * down + off * across:g}" for on, off in _ARROW)
    yield _tag("polygon", points=" ".join(corners), fill=paint)
    yield _tag("circle", cx=end_x, cy=end_y, r=6, fill=paint)


def _pawns(position: PositionState) -> Iterator[Shape]:
    for colour, places in position.pawns.items():
        paint, _, ink, shape = _PAINTS[colour]
        for index, place in enumerate(places):
            x, y = _point(colour, place)
            if place in _YARDS:
                across, down = _SPOTS[index - places.index(place)]
                x, y = x + across * 0.85, y + down
            if position.ice == Pawn(colour, place):
                yield _box((x, y), 29, 29, fill="#c8f1ff", stroke="#1a8fc0", stroke_width=2, rx=5)
            if position.fire == Pawn(colour, place):
                yield _tag("circle", cx=x, cy=y, r=14, fill="#ffd75e", stroke="#f05a00", stroke_width=3)
            yield _tag("circle", cx=x, cy=y, r=11, fill=paint, stroke=_INK, stroke_width=1.5)
            yield _text((x, y), shape, 13, ink)


def _middle(position: PositionState, hand: tuple[str, ...]) -> Iterator[Shape]:
    middle = SIZE / 2
    status = f"{position.turn} to play" if position.turn else f"{listed(position.winners)} won"
    yield _text((middle, middle - 52), status.capitalize(), 18)
    cards = hand or tuple(filter(None, [position.card_name]))
    for index, card in enumerate(cards):
        point = middle + 46 * (index - (len(cards) - 1) / 2), middle
        yield _box(point, 42, 58, fill=_WHITE, stroke=_WALNUT, rx=5)
        yield _text(point, "Sorry!", 12) if card == "sorry" else _text(point, card, 24)
    tokens = {"Fire": position.fire, "Ice": position.ice} if position.rules.tokens else {}
    words = ", ".join(
        f"{token} {f'on {pawn}' if pawn else 'in the middle'}" for token, pawn in tokens.items()
    )
    yield _text((middle, middle + 48), words, 12)
    yield _text((middle, middle + 66), str(position.rules), min(11, 440 / len(str(position.rules))))


def _point(colour: str, place: str) -> _Point:
    x, y = on_side(colour, *_YARDS[place]) if place in _YARDS else cell_of(colour, place)
    return _FRAME + (x + 0.5) * _SQUARE, _FRAME + (y + 0.5) * _SQUARE


def _tag(kind: str, text: str = "", **attributes: float | str) -> Shape:
    return Shape(kind, text, attributes)


def _box(middle: _Point, width: float, height: float, **paint: float | str) -> Shape:
    return _tag(
        "rect", "", x=middle[0] - width / 2, y=middle[1] - height / 2, width=width, height=height, **paint
    )


def _text(middle: _Point, text: str, size: float, ink: str = _INK) -> Shape:
    return _tag("text", text, x=middle[0], y=middle[1] + size * 0.35, font_size=size, fill=ink)
