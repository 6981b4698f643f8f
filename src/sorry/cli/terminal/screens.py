"""Two ways to show a game and take answers: lines that scroll, and a screen that is redrawn."""

import io
import re
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from sorry import Game
from sorry.cli.inputs import input_lines
from sorry.cli.terminal.board import BOARD_WIDTH, LEGEND, PANEL_WIDTH, draw_board, draw_panel
from sorry.game.drawing.layout import GRID
from sorry.support.text import clean_name

_PACE = 0.9  # Seconds for which a redrawn screen shows each move that nobody typed.
_LEAST_HEIGHT = GRID + 5


class Lines:
    """Text that only ever adds lines. With `board`, the board is drawn before each turn's question."""

    def __init__(self, *, board: bool, pace: float) -> None:
        self._board, self._pace = board, pace
        self._console = Console(highlight=False, soft_wrap=True)
        self._piped = None if sys.stdin.isatty() else input_lines(keep_blank=True)
        self._asked: object = None
        self._drawn: object = None

    def event(self, game: Game, text: str, *, pause: bool) -> None:
        """Tell what has just happened in the game."""
        print(text, flush=True)
        time.sleep(self._pace * pause)

    def page(self, lines: Iterable[str]) -> None:
        print(*lines, sep="\n")

    def forget(self) -> None:
        """What was told so far no longer leads to the position."""

    def legend(self) -> list[str]:
        return LEGEND if self._board else []

    def ask(self, game: Game, heading: str, lines: Sequence[str], prompt: str, notes: Sequence[str]) -> str:
        """Ask, after any `notes` on the last answer. Raises EOFError when the answers run out."""
        # A screen reader should not have to hear the same list again.
        question = game.position, [heading, *lines]
        is_new, self._asked = question != self._asked, question
        if is_new:
            self._show_board(game)
        for line in filter(None, [*notes, *(question[1] if is_new else [])]):
            print(line)
        return self._read(f"{prompt}: ")

    def show_end(self, game: Game, lines: Sequence[str]) -> None:
        self._show_board(game)
        print(*lines, sep="\n")

    def _show_board(self, game: Game) -> None:
        if self._board and game.position != self._drawn:
            self._drawn = game.position
            self._console.print(Text("\n").join(self._picture(game)))

    def _picture(self, game: Game) -> list[Text]:
        board = draw_board(game.position)
        if self._console.width < BOARD_WIDTH + 2 + PANEL_WIDTH:
            return board
        return [left + "  " + right for left, right in zip(board, draw_panel(game), strict=True)]

    def _read(self, prompt: str) -> str:
        if self._piped is None:
            return input(prompt)
        print(prompt, end="", flush=True)
        line = next(self._piped, None)
        if line is None:
            raise EOFError
        print(clean_name(line))
        return line


class Screen(Lines):
    """The board stays at the top of the terminal, with the latest moves and the question under it."""

    def __init__(self, pace: float) -> None:
        super().__init__(board=True, pace=pace)
        self._news: list[str] = []

    def event(self, game: Game, text: str, *, pause: bool) -> None:
        self._news.append(text)
        if pause and self._pace:
            self._draw([*self._picture(game), *self._recent(self._room())])
            time.sleep(self._pace)

    def page(self, lines: Iterable[str]) -> None:
        rows, room = self._wrapped(lines), max(self._console.height - 1, 1)
        for first in range(0, len(rows), room):
            self._draw(rows[first : first + room])
            self._read("Press Enter to go on: ")

    def ask(self, game: Game, heading: str, lines: Sequence[str], prompt: str, notes: Sequence[str]) -> str:
        # A short heading shares the prompt's row, which leaves one more for the moves.
        joined = f"{heading} {prompt}".strip()
        fits = Text(joined).cell_len < self._console.width - 12
        top = [] if fits else self._wrapped([heading])[:2]
        pages, number = self._pages([*notes, *lines], self._room() - len(top)), 0
        while True:
            rows = [*top, *pages[number]]
            if len(pages) > 1:
                rows.append(Text(f"(Page {number + 1} of {len(pages)}. Press Enter for the next.)", "italic"))
            self._draw([*self._picture(game), *self._recent(self._room() - len(rows)), *rows])
            answer = self._read(f"{joined if fits else prompt}: ")
            if answer.strip() or len(pages) == 1:
                return answer
            number = (number + 1) % len(pages)

    def show_end(self, game: Game, lines: Sequence[str]) -> None:
        self._draw([*self._picture(game), *self._recent(2), *self._wrapped(lines)])

    def forget(self) -> None:
        self._news.clear()

    def _room(self) -> int:
        """The rows between the board and the prompt."""
        return max(self._console.height - GRID - 1, 4)

    def _recent(self, room: int) -> list[Text]:
        rows: list[Text] = []
        for text in reversed(self._news):
            if len(longer := self._wrapped([text]) + rows) > room:
                break
            rows = longer
        return [Text(row.plain, "dim") for row in rows]

    def _pages(self, lines: Sequence[str], room: int) -> list[list[Text]]:
        if len(rows := self._wrapped(lines)) <= room:
            return [rows]
        pages: list[list[Text]] = [[]]
        for line in lines:
            rows = self._wrapped([line])
            if pages[-1] and len(pages[-1]) + len(rows) >= room:
                pages.append([])
            pages[-1] += rows
        return pages

    def _wrapped(self, lines: Iterable[str]) -> list[Text]:
        rows = []
        for line in lines:
            # The rest of a numbered move hangs under its first word.
            lead = re.split(r"(?<=\d\. )", line)[0] if re.match(r" *\d+\. ", line) else ""
            first, *rest = Text(line[len(lead) :]).wrap(self._console, self._console.width - len(lead))
            rows += [Text(lead) + first, *(Text(" " * len(lead)) + row for row in rest)]
        return rows

    def _draw(self, rows: Iterable[Text]) -> None:
        with self._console.capture() as capture:
            self._console.print(Text("\n").join(rows))
        # Erasing from the top, unlike clearing, leaves no earlier hand in the scrollback.
        print("\x1b[H\x1b[K\n\x1b[J\x1b[H", capture.get(), sep="", end="", flush=True)


def open_screen(*, plain: bool, pace: float | None) -> Lines:
    """The best that this terminal, or pipe, can do."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # A closed input has simply ended.
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")
    console = Console()
    is_live = sys.stdin.isatty() and sys.stdout.isatty() and not console.is_dumb_terminal
    board = not plain and console.width >= BOARD_WIDTH
    if not (board and is_live) or console.legacy_windows or console.height < _LEAST_HEIGHT:
        return Lines(board=board, pace=pace or 0)
    with suppress(ImportError):
        import readline  # noqa: F401  It gives `input` its arrow keys.
    # Scroll what was there out of the way, so that drawing over it loses nothing.
    print("\n" * (console.height - 1), end="")
    return Screen(_PACE if pace is None else pace)
