"""Leaving a game: saving it, and saying how to come back."""

import signal
import sys

import typer

from sorry import SorryError
from sorry.cli.output import INTERRUPTED, complain
from sorry.cli.terminal.play import TerminalGame
from sorry.cli.terminal.seats import Seat, seats_in
from sorry.support.shell import sorry_command


def run_and_save(table: TerminalGame, seated: dict[str, Seat], flags: list[str], *, keep: bool) -> None:
    """However play stops, even by the terminal closing, the game is saved first.

    Without `keep`, a game that ends, or whose output is no longer wanted, leaves no file.
    """
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in signals}
    newline, unfinished = "\n", True
    try:
        table.run()
        newline, unfinished = "", not table.game.over
    except BrokenPipeError:
        unfinished = False
        raise
    except EOFError:
        pass
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    finally:
        handlers[signal.SIGINT] = signal.getsignal(signal.SIGINT)
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        try:
            if keep or unfinished:
                _save_and_say(table, seated, flags, newline)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _save_and_say(table: TerminalGame, seated: dict[str, Seat], flags: list[str], newline: str) -> None:
    game = table.game
    try:
        path = str(table.file.save(game.record()))
    except SorryError:
        complain("The game could not be saved. To keep it, copy this record into a file:")
        print(game.record(), file=sys.stderr)
        raise
    if game.over:
        print(f"{newline}Saved. To step through it: {sorry_command('replay', path, *flags)}")
        print(f"To see what decided it: {sorry_command('review', path)}")
        return
    words = ["play", path, *flags]
    if any(seat.player != seats_in(game)[colour].player for colour, seat in seated.items()):
        words += ["--seats", ",".join(f"{colour}={seat.player}" for colour, seat in seated.items())]
    print(f"{newline}Saved. To resume: {sorry_command(*words)}")
