"""`sorry play`: a game in the terminal."""

import math
from pathlib import Path
from typing import Annotated

import typer

from sorry import Game, Rules, SorryError
from sorry.cli.completion import complete_seats
from sorry.cli.inputs import PlainFlag, RulesOption
from sorry.support.seeds import number_from


def command(
    record: Annotated[
        str | None, typer.Argument(metavar="RECORD", help="A saved game to go on with.")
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
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="A number or text, to deal the same cards every time.")
    ] = None,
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
    from sorry.cli.terminal.leaving import run_and_save
    from sorry.cli.terminal.play import TerminalGame
    from sorry.cli.terminal.saving import SaveFile
    from sorry.cli.terminal.screens import open_screen
    from sorry.cli.terminal.seats import bots_for, by_colour, names_for, new_game, read_seats, seats_in

    if pace is not None and math.isnan(pace):
        raise SorryError("--pace is a number of seconds, from 0 to 60.")
    given, number = read_seats(seats or ""), None if seed is None else number_from(seed)
    if record is None:
        game, given = new_game(Rules.parse(rules or "classic"), given, players, first, number)
        file = SaveFile()
    elif any(option is not None for option in (rules, players, first, seed)):
        raise SorryError(
            "A saved game has its own rules and cards. Leave out --rules, --players, --first and --seed."
        )
    else:
        game = Game.load(record)
        file = SaveFile(Path(record), game.record())
    seated = by_colour(game, given) if given else seats_in(game)
    game.names = names_for(game, seated) if given else game.names
    if save:
        file.check(save)
        file.path = save
    bots = bots_for(seated, number)
    table = TerminalGame(game, bots, open_screen(plain=plain, pace=pace), file)
    run_and_save(table, seated, ["--plain"] * plain, keep=len(bots) < len(seated) or bool(save or record))
