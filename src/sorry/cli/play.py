"""`sorry play`: a game in the terminal."""

from __future__ import annotations

import math
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sorry import Game, Rules, SorryError
from sorry.cli.completion import complete_seats
from sorry.cli.inputs import PlainFlag, RulesOption
from sorry.cli.output import complain

if TYPE_CHECKING:
    from sorry.cli.terminal.play import Table
    from sorry.cli.terminal.seats import Seat


def command(
    record: Annotated[
        Path | None, typer.Argument(metavar="[RECORD]", help="A saved game to go on with.")
    ] = None,
    rules: RulesOption = None,
    seats: Annotated[
        str | None,
        typer.Option(
            help="Who plays, clockwise, with commas: person, person:NAME, a bot's name or FILE.py:FUNCTION. "
            "Each may begin with COLOUR=. By default you play the computer.",
            autocompletion=complete_seats,
            metavar="LIST",
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The number of players; bots fill the spare seats.")
    ] = None,
    first: Annotated[str | None, typer.Option(metavar="COLOUR", help="Who begins.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Deal the same cards every time.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to save the game in.")] = None,
    pace: Annotated[
        float | None,
        typer.Option(min=0, max=60, metavar="SECONDS", help="The pause after each of the computer's moves."),
    ] = None,
    plain: PlainFlag = False,
) -> None:
    """Play in the terminal, with people and bots in any seats.

    Choose moves by number, and type help for hint, undo, rules, save and quit. Ctrl-C saves the game.

    \b
    Examples:
      sorry play
      sorry play --rules fire-ice --seats person:Ann,person:Bo,tips
      sorry play game.sorry --plain
    """
    from sorry.cli.terminal.play import Table
    from sorry.cli.terminal.saving import SaveFile
    from sorry.cli.terminal.screens import open_screen
    from sorry.cli.terminal.seats import bots_for, by_colour, read_seats, seats_in

    if pace is not None and math.isnan(pace):
        raise SorryError("--pace is a number of seconds, from 0 to 60.")
    given = read_seats(seats or "")
    if record is None:
        game, given = _new_game(Rules.parse(rules or "classic"), given, players, first, seed)
        file = SaveFile()
    elif any(option is not None for option in (rules, players, first, seed)):
        raise SorryError(
            "A saved game has its own rules and cards. Leave out --rules, --players, --first and --seed."
        )
    else:
        game = Game.load(record)
        file = SaveFile(record, game.record())
    seated = by_colour(game, given) if given else seats_in(game)
    game.names = _names(game, seated) if given else game.names
    if save:
        file.check(save)
        file.path = save
    bots = bots_for(seated, seed)
    table = Table(game, bots, open_screen(plain=plain, pace=pace), file)
    _run(table, seated, ["--plain"] * plain, keep=len(bots) < len(seated) or bool(save or record))


def _new_game(
    rules: Rules, seats: list[Seat], players: int | None, first: str | None, seed: int | None
) -> tuple[Game, list[Seat]]:
    from sorry.bots.registry import DEFAULT
    from sorry.cli.terminal.seats import PERSON, read_seats

    colours = [seat.colour for seat in seats if seat.colour]
    if players is None:
        players = len(seats) if colours or len(seats) > 1 else 4 if rules.teams else 2
    if players < len(seats) or (colours and players != len(seats)):
        raise SorryError(f"--seats names {len(seats)} players, but --players says {players}. Leave that out.")
    game = Game(rules, colours or players, seed, first=first)
    seats = seats or read_seats(PERSON)
    return game, seats + read_seats(DEFAULT) * (players - len(seats))


def _names(game: Game, seated: dict[str, Seat]) -> dict[str, str]:
    """A person given no name keeps the one in the record, unless that was a bot's."""
    from sorry.cli.terminal.seats import PERSON, seats_in

    kept = {colour: name for colour, name in game.names.items() if seats_in(game)[colour].player == PERSON}
    return kept | {colour: seat.name for colour, seat in seated.items() if seat.name}


def _run(table: Table, seated: dict[str, Seat], flags: list[str], *, keep: bool) -> None:
    """However play stops, even by the terminal closing, the game is saved first."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in signals}
    newline = "\n"
    try:
        table.run()
        newline = ""
    except EOFError:
        pass
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    finally:
        handlers[signal.SIGINT] = signal.getsignal(signal.SIGINT)
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        try:
            if keep or not table.game.over:
                _save_and_say(table, seated, flags, newline)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _save_and_say(table: Table, seated: dict[str, Seat], flags: list[str], newline: str) -> None:
    from sorry.cli.terminal.saving import command_line
    from sorry.cli.terminal.seats import seats_in

    game = table.game
    try:
        path = str(table.file.save(game.record()))
    except SorryError:
        complain("The game could not be saved. To keep it, copy this record into a file:")
        print(game.record(), file=sys.stderr)
        raise
    if game.over:
        print(f"{newline}Saved. To step through it: {command_line('sorry', 'replay', path, *flags)}")
        return
    words = ["sorry", "play", path, *flags]
    if any(seat.player != seats_in(game)[colour].player for colour, seat in seated.items()):
        words += ["--seats", ",".join(f"{colour}={seat.player}" for colour, seat in seated.items())]
    print(f"{newline}Saved. To resume: {command_line(*words)}")
