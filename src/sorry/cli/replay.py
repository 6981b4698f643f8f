"""`sorry replay`: stepping through a record."""

import sys
from typing import Annotated

import typer

from sorry import Game
from sorry.cli.inputs import PlainFlag, RecordPath, record_bytes
from sorry.cli.output import INTERRUPTED


def command(
    record: RecordPath,
    whole: Annotated[bool, typer.Option("--all", help="Print every move in words, and ask nothing.")] = False,
    plain: PlainFlag = False,
) -> None:
    """Step through a saved game, from the terminal or the browser, move by move.

    Enter goes on; back, first, last or a move's number go elsewhere.

    \b
    Examples:
      sorry replay game.sorry
      sorry replay game.sorry --all
    """
    from sorry.cli.terminal.replay import Replay
    from sorry.cli.terminal.screens import open_screen

    replay = Replay(Game.from_record(record_bytes(record)))
    if whole or record == "-":
        replay.print_from(0)
        return
    try:
        replay.step_through(open_screen(plain=plain, pace=0))
    except EOFError:
        print()
        if not sys.stdin.isatty():
            replay.print_from(replay.number + 1)
    except KeyboardInterrupt:
        print()
        raise typer.Exit(INTERRUPTED) from None
