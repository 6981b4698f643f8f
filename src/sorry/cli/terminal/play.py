"""A game at the keyboard: bots and idle turns play themselves, and people are asked."""

import re
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from sorry import Game, Move, Position, SorryError, UnreadableError
from sorry.bots.choosing import Bot
from sorry.cli.english import a_card
from sorry.cli.terminal import advice, words
from sorry.cli.terminal.menu import Menu, menu_of, whole_menu
from sorry.cli.terminal.saving import SaveFile, typed_path
from sorry.cli.terminal.screens import Lines
from sorry.game.formats.notation import read_move
from sorry.game.names import COLOURS, read_colour
from sorry.support.errors import quoted
from sorry.support.text import fold

COMMANDS = {
    "hint": "the best move, and why",
    "danger": "each of your pawns' chance of being bumped or swapped",
    "undo": "take back the last move that a person chose",
    "back": "return to the previous list of moves",
    "all": "every legal move in one list",
    "board": "the position in words",
    "log": "the latest moves in words",
    "rules": "the rules of this game",
    "save": "save the game; 'save NAME' names the file",
    "give up": "lose the game, and let any others play on; 'give up blue' names who",
    "stop": "end the game as it stands, with no winner",
    "rematch": "after the end, play again",
    "quit": "save and leave, as Ctrl-C does",
    "help": "this list",
}
_OTHER_NAMES = {"?": "help", "q": "quit", "exit": "quit", "u": "undo", "b": "back", "moves": "all"}
_OTHER_NAMES |= {"go back": "back", "stop here": "stop"}
_LOG = 12


class _QuitError(Exception):
    pass


def _is_idle(position: Position) -> bool:
    """Drawing and passing need no answer, when there is nothing else to do."""
    return [move.kind for move in position.shortlist] in (["draw"], ["pass"])


def _is_a_move(word: str) -> bool:
    with suppress(UnreadableError):
        return bool(read_move(word))
    return False


@lru_cache(maxsize=1)  # Every prompt after the end shows it, and it reads the whole game.
def _story(game: Game) -> list[str]:
    return list(words.story_lines(game))


class TerminalGame:
    def __init__(self, game: Game, bots: dict[str, Bot], screen: Lines, file: SaveFile) -> None:
        self.game, self.file = game, file
        self._bots, self._screen = bots, screen
        self._people = [colour for colour in game.start.colours if colour not in bots]
        self._menus: list[Menu] = []
        self._notes: list[str] = []
        self._hand_shown: str | None = None

    def run(self) -> None:
        """Play until a person quits or, with only bots, until the game ends."""
        self._screen.event(self.game, words.introduction(self.game), pause=False)
        with suppress(_QuitError):
            while self._people or not self.game.over:
                if self.game.turn in self._bots:
                    self._play(self._bot_move(), pause=True)
                elif not self.game.over and _is_idle(self.game.position):
                    self._play(self.game.position.moves[0], pause=True)
                else:
                    self._converse()
            self._screen.show_end(self.game, [*_story(self.game), *words.result_lines(self.game)])

    def _bot_move(self) -> Move:
        view = self.game.view()
        try:
            return view.position.find_move(self._bots[view.seat or ""](view))
        except (Exception, SystemExit) as error:
            raise SorryError(
                f"{words.who(self.game, view.seat or '')} failed at {view.position}\n"
                f"{type(error).__name__}: {error}"
            ) from error

    def _change(self, change: Callable[[Game], object]) -> None:
        # On a copy, so that Ctrl-C never finds a game half changed.
        game = self.game.copy()
        change(game)
        if game.turn != self._hand_shown:
            self._hand_shown = None
        self.game, self._menus = game, []

    def _play(self, move: Move, *, pause: bool) -> None:
        self._change(lambda game: game.play(move))
        if move.kind != "draw":
            self._screen.event(self.game, words.happened(self.game, move), pause=pause)

    @property
    def _playing(self) -> list[str]:
        return [colour for colour in self._people if colour in self.game.position.colours]

    @property
    def _hand_is_hidden(self) -> bool:
        shared = self.game.rules.points and len(self._playing) > 1
        return shared and not self.game.over and self._hand_shown != self.game.turn

    def _converse(self) -> None:
        typed = self._ask().strip()
        typed = _OTHER_NAMES.get(fold(typed), typed)
        word, _, rest = " ".join(typed.split(maxsplit=1)).partition(" ")
        name = _OTHER_NAMES.get(fold(word), fold(word))
        try:
            if name == "save":
                self._save(rest)
            elif giving_up := re.fullmatch(r"(?:give[ -]*up|resign)(?: +(.*))?", fold(typed)):
                self._give_up(giving_up[1])
            elif name in COMMANDS and not (name in ("back", "stop") and rest):  # `back 1`, `stop on 12`
                getattr(self, f"_{name}")()
            elif self._hand_is_hidden and not name.isalpha():
                self._hand_shown = self.game.turn
            else:
                self._choose(fold(typed))
        except SorryError as error:
            self._notes = [str(error)]

    def _ask(self) -> str:
        game, notes, self._notes = self.game, self._notes, []
        if game.turn is None:
            ending = [*words.result_lines(game), *_story(game)]
            return self._screen.ask(game, "", ending, "Type rematch, undo, save or quit", notes)
        player = words.who(game, game.turn)
        if self._hand_is_hidden:
            return self._screen.ask(game, f"{player} is next.", [], "Press Enter to see your hand", notes)
        self._menus = self._menus or [menu_of(game.position)]
        count = len(self._menus[-1].entries)
        prompt = f"Choose 1-{count}" if count > 1 else "Press Enter"
        if game.position.hand:
            heading = f"{player} holds {words.hand_in_words(game.position.hand)}."
        else:
            heading = f"{player} {f'drew {a_card(game.position.card)}' if game.position.card else 'to play'}."
        other = "back" if len(self._menus) > 1 else "help"
        return self._screen.ask(game, heading, self._menus[-1].lines(), f"{prompt}, or {other}", notes)

    def _choose(self, typed: str) -> None:
        if typed.isalpha() and not _is_a_move(typed):
            nearest = get_close_matches(typed[:20], COMMANDS, n=1)
            cure = f"Did you mean {nearest[0]}?" if nearest else "Type help for the list."
            raise SorryError(f"There is no command {quoted(typed)}. {cure}")
        self._need_a_turn()
        entries = self._menus[-1].entries
        numbered = {str(number): entry for number, (_, entry) in enumerate(entries, 1)}
        number = typed.removesuffix(".").lstrip("0") if typed or len(entries) > 1 else "1"
        if number not in numbered and (number.isdigit() or not number):
            raise SorryError(f"Type a number from 1 to {len(entries)}, or help.")
        chosen = numbered.get(number) or self.game.position.find_move(typed)
        if isinstance(chosen, Menu):
            self._menus.append(chosen)
        elif len(self._menus) > 1 and typed != str(chosen) and not self._menus[-1].offers(chosen):
            # Words may be meant for the card, pawn or part that was chosen, and fit another.
            raise SorryError(f"That would be '{chosen}'. Type that to play it, or a number from this list.")
        else:
            self._play(chosen, pause=False)

    def _need_a_turn(self) -> None:
        if self.game.over:
            raise SorryError("The game is over.")
        if self._hand_is_hidden:
            raise SorryError("Look at your hand first.")

    def _hint(self) -> None:
        self._need_a_turn()
        self._notes = list(advice.hint_lines(self.game.view(), self._menus[0]))
        self.game.note_hint()
        del self._menus[1:]

    def _danger(self) -> None:
        self._need_a_turn()
        self._notes = list(advice.danger_lines(self.game.view()))

    def _undo(self) -> None:
        history = self.game.history
        before = [self.game.start, *(turn.position for turn in history)]
        latest = reversed(range(len(history)))
        index = next((n for n in latest if before[n].turn in self._people and not _is_idle(before[n])), None)
        if index is None:
            raise SorryError("Nobody has chosen a move yet, so there is nothing to take back.")
        self._change(lambda game: game.undo(len(history) - index))
        self._screen.forget()
        self._notes = [f"Taken back: {history[index].move.text}."]

    def _give_up(self, name: str | None) -> None:
        colour = COLOURS[read_colour(name)] if name else self.game.turn or ""
        if self.game.over:
            raise SorryError("The game is over.")
        if colour in self._bots:
            raise SorryError(f"The computer plays {colour}. Only a person can give up.")
        self._end(lambda game: game.give_up(colour))
        if not self._playing and not self.game.over:
            self._stop()

    def _stop(self) -> None:
        self._end(Game.stop)

    def _end(self, change: Callable[[Game], None]) -> None:
        self._change(change)
        self._screen.event(self.game, words.happened(self.game, self.game.history[-1].move), pause=False)

    def _back(self) -> None:
        if len(self._menus) < 2:
            raise SorryError("This is the first list. To take back a move, type undo.")
        self._menus.pop()

    def _all(self) -> None:
        self._need_a_turn()
        self._menus[1:] = [whole_menu(self.game.position)]

    def _board(self) -> None:
        self._screen.page(words.position_lines(self.game))

    def _log(self) -> None:
        moves = [turn.move for turn in self.game.history if turn.move.kind != "draw"]
        self._screen.page([words.happened(self.game, move) for move in moves[-_LOG:]] or ["No moves yet."])

    def _rules(self) -> None:
        self._screen.page(words.rules_lines(self.game.rules))

    def _help(self) -> None:
        self._screen.page(
            [
                "Type a move's number, or the move itself, such as 5 10-15 or 7 5-8 40-44.",
                "A line that ends in ... leads to a further list. You can also type:",
                *(f"  {name:8} {meaning}" for name, meaning in COMMANDS.items()),
                *self._screen.legend(),
            ]
        )

    def _save(self, name: str) -> None:
        record = self.game.record()
        path = self.file.save_as(typed_path(name), record) if name else self.file.save(record)
        self._notes = [f"Saved as {path}"]

    def _rematch(self) -> None:
        game = self.game.rematch()
        path = self.file.save(self.game.record())
        self.game, self.file, self._menus, self._hand_shown = game, SaveFile(), [], None
        self._screen.forget()
        self._screen.event(game, f"The last game is saved as {path}", pause=True)

    def _quit(self) -> None:
        raise _QuitError
