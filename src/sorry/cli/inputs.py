"""Positions and records, as every command takes them."""

import codecs
import sys
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

import typer

from sorry import Position, SorryError, View
from sorry.core.cards import HAND_SIZE
from sorry.game.files import read_file
from sorry.game.names import CARD_NAMES, read_card
from sorry.game.position_text import check_cards
from sorry.game.text import decode, lines_of, words_of

PositionWords = Annotated[
    list[str],
    typer.Argument(metavar="POSITION", help="A position as text, quoted or not, or - for standard input."),
]
RecordPath = Annotated[
    str, typer.Argument(metavar="RECORD", help="A record's file, or - for standard input.")
]
SeenCards = Annotated[
    str, typer.Option(metavar="CARDS", help="The cards discarded since the last shuffle, such as 1,7,sorry.")
]


def view_of(position: Position, seen: str = "") -> View:
    """What the player to move knows, given the discards."""
    discards = [read_card(word) for word in words_of(seen)]
    check_cards(position.rules, [*discards, *filter(None, [position._card]), *position._hand])
    hands = HAND_SIZE * len(position.colours) * position.rules.points
    if len(discards) + hands > position.rules.deck:
        raise SorryError(f"--seen leaves too few cards for the hands, which hold {hands}. Name fewer.")
    # A position without hand= says nothing of the mover's cards, so none are made up.
    return View(
        seat=position.turn,
        position=position,
        hand=position.hand,
        discards=tuple(CARD_NAMES[card] for card in discards),
        pile=position.rules.deck - len(discards) - hands - bool(position.card),
    )


def position_text(words: list[str]) -> str:
    return decode(sys.stdin.buffer.read()) if words == ["-"] else " ".join(words)


def record_bytes(path: str) -> bytes:
    return sys.stdin.buffer.read() if path == "-" else read_file(path)


def input_lines() -> Iterator[str]:
    """Standard input's lines that are not blank, each as it arrives, so that a program can converse."""
    first = sys.stdin.buffer.readline()
    is_wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in first[:2]
    for chunk in [first + sys.stdin.buffer.read()] if is_wide else chain([first], sys.stdin.buffer):
        yield from (line for line in lines_of(decode(chunk)) if line.strip())
