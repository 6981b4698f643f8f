"""The list of commands, and what happens when one fails."""

import importlib
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from sorry import SorryError, __version__
from sorry.cli.output import complain

# Each is a module here with a function `command`, whose docstring is its help.
COMMANDS = [
    "serve",
    "backup",
    "restore",
    "recover",
    "play",
    "replay",
    "moves",
    "odds",
    "hint",
    "review",
    "simulate",
    "tournament",
    "tips",
    "verify",
    "train",
]

app = typer.Typer(
    name="sorry",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"sorry {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _sorry(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play and study the board game Sorry!. With no command, it opens the game in your browser.

    \b
    Examples:
      sorry
      sorry serve --lan
      sorry play --help
    """
    if context.invoked_subcommand is None:
        importlib.import_module("sorry.cli.serve").command(database=os.environ.get("SORRY_DATABASE"))


for _name in COMMANDS:
    _command = importlib.import_module(f"sorry.cli.{_name}").command
    # Left to itself, the list of commands cuts each sentence off at the end of the line.
    app.command(_name, short_help=(_command.__doc__ or "").partition("\n")[0])(_command)


def main() -> None:
    if sys.stdout is None:  # It was closed, so nobody wants the output.
        sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    # A name in another script must not crash a console or a pipe with a narrow encoding.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="sorry")
        finally:
            sys.stdout.flush()
    except SorryError as error:
        complain(str(error))
        sys.exit(2)
    except OSError as error:
        # What is still unwritten would fail once more as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            what = f"use {error.filename!r}" if error.filename else "write the output"
            complain(f"Cannot {what}: {error.strerror or error}. Check the disk and the path.")
        sys.exit(2)
