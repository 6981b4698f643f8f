"""Stepping through a game, forward and back."""

from sorry import Game
from sorry.cli.terminal import words
from sorry.cli.terminal.screens import Lines
from sorry.support.text import fold

_HELP = "Enter goes on. You can also type back, a move's number, first, last, board or quit."


class Replay:
    def __init__(self, game: Game) -> None:
        self._game = game
        # The length of the history at each stop. A card is drawn and played in one step.
        self._stops = [0, *(n for n, turn in enumerate(game.history, 1) if turn.move.kind != "draw")]
        self.last, self.number = len(self._stops) - 1, 0

    def step_through(self, screen: Lines) -> None:
        """Returns when asked to, or past the last move. Raises EOFError if the answers run out first."""
        notes = [_HELP]
        while True:
            game = self._game_at(self.number)
            prompt = "Enter to leave, or back" if self.number == self.last else "Enter for the next, or help"
            typed = fold(screen.ask(game, "", self._lines(self.number), prompt, notes))
            goals = {"next": self.number + 1, "back": max(self.number - 1, 0), "first": 0, "last": self.last}
            goals |= {name[0]: goal for name, goal in goals.items()} | {"": self.number + 1}
            goals |= {str(number): number for number in range(self.last + 1)}
            notes = []
            if typed in ("q", "quit", "exit") or goals.get(typed, 0) > self.last:
                return
            if typed in goals:
                self.number = goals[typed]
            elif typed == "board":
                screen.page(words.position_lines(game))
            else:
                notes = [f"The moves are numbered 1 to {self.last}." if typed.isdigit() else _HELP]

    def print_from(self, first: int) -> None:
        for number in range(first, self.last + 1):
            print(*self._lines(number), sep="\n")

    def _game_at(self, number: int) -> Game:
        game = self._game.copy()
        if later := len(game.history) - self._stops[number]:
            game.undo(later)
        return game

    def _lines(self, number: int) -> list[str]:
        game = self._game
        if number:
            move = game.history[self._stops[number] - 1].move
            lines = [f"Move {number} of {self.last}. {words.happened(game, move)}"]
        else:
            lines = [words.introduction(game)]
        if number == self.last:
            lines += words.result_lines(game) if game.over else ["The game is not finished."]
        return lines
