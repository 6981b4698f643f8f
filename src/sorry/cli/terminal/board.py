"""The board in 48 columns and 16 rows of ASCII, and the panel beside it. Colour is never the only sign."""

from itertools import groupby
from operator import itemgetter

from rich.text import Text

from sorry import Game, Move, Pawn, Position, Rules
from sorry.core.board import SIDE, TRACK
from sorry.game.drawing.layout import GRID, SAFETY, cell_of, is_striped, slides, takers
from sorry.game.names import COLOURS

CELL = 3
BOARD_WIDTH = GRID * CELL
PANEL_WIDTH = 29
LEGEND = [
    "On the board, (R) is a red pawn, *R* has Fire and #R# has Ice. Go clockwise.",
    "A slide begins at its arrow. Its letters are the colours that take it; with",
    "none, all do. The squares s1 to s5 are a Safety Zone.",
]

# Each has its own background, so the board reads the same on a light terminal and a dark one.
_FELT, _SQUARES = "grey23 on grey93", ("grey35 on grey85", "grey35 on grey82")
_PAWN = {
    "red": "bold grey100 on red3",
    "blue": "bold grey100 on dodger_blue3",
    "yellow": "bold grey0 on gold1",
    "green": "bold grey100 on dark_green",
}
_TINT = {
    "red": "dark_red on misty_rose1",
    "blue": "dark_blue on light_sky_blue1",
    "yellow": "orange4 on wheat1",
    "green": "dark_green on dark_sea_green2",
}
_ARROWS = "<^>v"


class _Canvas:
    def __init__(self) -> None:
        self._rows = [[(" ", _FELT)] * BOARD_WIDTH for _ in range(GRID)]

    def write(self, column: int, row: int, text: str, style: str) -> None:
        self._rows[row][column : column + len(text)] = [(letter, style) for letter in text]

    def fill(self, colour: str, place: str, text: str, style: str) -> None:
        """Write over a place. A long label grows away from the rim."""
        x, y = cell_of(colour, place)
        spare = len(text) - CELL
        shift = spare if colour in ("red", "green") else 0
        self.write(x * CELL - shift, y, text, style)

    def lines(self) -> list[Text]:
        lines = [Text() for _ in self._rows]
        for line, row in zip(lines, self._rows, strict=True):
            for style, run in groupby(row, key=itemgetter(1)):
                line.append("".join(letter for letter, _ in run), style)
        return lines


def draw_board(position: Position) -> list[Text]:
    canvas = _Canvas()
    for square in range(TRACK):
        canvas.fill("red", str(square), f"{square:2} ", _SQUARES[square % 2])
    for colour in COLOURS:
        for slide in slides(colour):
            _draw_slide(canvas, position.rules, colour, slide)
        for place in SAFETY:
            canvas.fill(colour, place, f"{place} ", _TINT[colour])
    for colour, places in position.pawns.items():
        for place in ("start", "home"):
            count = places.count(place)
            label = f"{colour[0].upper()} {place.title()} {count}"
            canvas.fill(colour, place, label.ljust(9), "bold " * bool(count) + _TINT[colour])
        for place in set(places) - {"start", "home"}:
            canvas.fill(colour, place, _pawn(position, Pawn(colour, place)), _PAWN[colour])
    if position.card:
        canvas.write(
            BOARD_WIDTH // 2 - 4, GRID // 2 - 1, f"[{_card(position.card):^6}]", "bold grey0 on grey100"
        )
    return canvas.lines()


def _draw_slide(canvas: _Canvas, rules: Rules, side: str, slide: range) -> None:
    """An arrow, and then the initial of each colour that takes the slide."""
    colours, turns = takers(rules, slide[0]), slide[0] // SIDE
    lettered = dict(zip(slide[1:], colours, strict=False)) if len(colours) < len(COLOURS) else {}
    ends = {slide[0]: _ARROWS[turns], slide[-1]: "o"}
    for square in slide:
        mark = lettered[square][0] if square in lettered else ends.get(square, "-|"[turns % 2])
        tint = _TINT[lettered.get(square, colours[-1]) if is_striped(rules) else side]
        canvas.fill(side, str(square), f"{square:2}{mark}", tint)


def _pawn(position: Position, pawn: Pawn) -> str:
    tokens = [mark for mark, holder in (("*", position.fire), ("#", position.ice)) if holder == pawn]
    left, right = (tokens[0], tokens[-1]) if tokens else "()"
    return f"{left}{pawn.colour[0].upper()}{right}"


def _card(card: str) -> str:
    return "Sorry!" if card == "sorry" else card


def draw_panel(game: Game) -> list[Text]:
    """Who plays, the piles, the tokens and the latest moves. All of it is public."""
    view, lines = game.view("spectator"), [Text(str(game.rules), "bold")]
    for colour in game.position.colours:
        playing = colour == game.turn or colour in game.winners
        name = Text(f" {game.names.get(colour, colour.title())}", "bold" if playing else "")
        lines.append(
            Text.assemble("> " if playing else "  ", (f"({colour[0].upper()})", _PAWN[colour]), name)
        )
    discard = f", discard {_card(view.discards[-1])}" if view.discards else ""
    lines.append(Text(f"Pile {view.pile}{discard}"))
    if game.rules.tokens:
        lines.append(Text("* is Fire, # is Ice"))
    lines.append(Text())
    moves = [turn.move for turn in game.history[-2 * GRID :] if turn.move.kind != "draw"]
    lines += [_logged(move) for move in moves[len(lines) - GRID :]]
    for line in lines:
        line.truncate(PANEL_WIDTH)
    return lines + [Text()] * (GRID - len(lines))


def _logged(move: Move) -> Text:
    bumped = " ".join(pawn.colour[0].upper() for step in move.steps for pawn in step.bumped)
    bumps = (f" bumps {bumped}" if bumped else "", "bold")
    return Text.assemble((move.colour[0].upper(), _PAWN[move.colour]), f" {move}", bumps)
