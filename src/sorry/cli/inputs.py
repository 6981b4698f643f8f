"""Positions and records, as every command takes them."""

import codecs
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from sorry.cli.completion import complete_rules
from sorry.game.formats.record_reader import read_and_verify
from sorry.game.game import Game, game_from
from sorry.support.files import read_file
from sorry.support.text import clean_name, decode, lines_of

PositionWords = Annotated[
    list[str],
    typer.Argument(metavar="POSITION", help="A position as text, quoted or not, or - for standard input."),
]
RecordPath = Annotated[
    str, typer.Argument(metavar="RECORD", help="A record's file, or - for standard input.")
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="An edition, then any variations and house rules, such as fire-ice,teams. By default classic.",
        autocompletion=complete_rules,
    ),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
PlainFlag = Annotated[bool, typer.Option("--plain", help="Lines of text only, for screen readers and pipes.")]
SeenCards = Annotated[
    str, typer.Option(metavar="CARDS", help="The cards discarded since the last shuffle, such as 1,7,sorry.")
]


def position_text(words: list[str]) -> str:
    return decode(sys.stdin.buffer.read()) if words == ["-"] else " ".join(words)


def record_bytes(path: str) -> bytes:
    return sys.stdin.buffer.read() if path == "-" else read_file(path)


def checked_game(path: str) -> Game:
    """With a warning if its seal is broken."""
    state, fault = read_and_verify(record_bytes(path))
    if fault:
        print(f"Warning: {clean_name(Path(path).name)} does not match its seal. {fault}", file=sys.stderr)
    return game_from(state)


def input_lines(*, keep_blank: bool = False) -> Iterator[str]:
    """Standard input's lines, each as it arrives, so that a program can converse."""
    first = sys.stdin.buffer.readline()
    is_wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for chunk in [first + sys.stdin.buffer.read()] if is_wide else chain([first], sys.stdin.buffer):
        *lines, unended = lines_of(decode(chunk))
        yield from (line for line in [*lines, *filter(None, [unended])] if keep_blank or line.strip())
