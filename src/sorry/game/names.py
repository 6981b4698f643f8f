"""The players' names for colours, cards, places and pawns, and the core's numbers for them."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from sorry.core.board import ENTRY, HOME, NOBODY, START, TRACK, Board, colour_of, first_pawn, square_of
from sorry.core.cards import SORRY
from sorry.support.arguments import check_kind
from sorry.support.errors import UnreadableError, quoted, unknown
from sorry.support.text import fold
from sorry.words.message import Message

COLOURS = ("red", "blue", "yellow", "green")
Colour = Literal["red", "blue", "yellow", "green"]
CARD_NAMES = {card: str(card) for card in (1, 2, 3, 4, 5, 7, 8, 10, 11, 12)} | {SORRY: "sorry"}
CARD_NUMBERS = {name: card for card, name in CARD_NAMES.items()}

# By colour, then by step.
PLACES = tuple(
    (
        "start",
        *(str(square_of(colour, step)) for step in range(START + 1, ENTRY + 1)),
        *(f"s{step - ENTRY}" for step in range(ENTRY + 1, HOME)),
        "home",
    )
    for colour in range(len(COLOURS))
)
STEPS = tuple({place: step for step, place in enumerate(route)} for route in PLACES)


class Pawn(NamedTuple):
    """A pawn, known by its colour and where it stands."""

    colour: str
    place: str

    def __str__(self) -> str:
        return f"{self.colour}:{self.place}"


def pawn_named(board: Board, pawn: int) -> Pawn:
    return Pawn(COLOURS[colour_of(pawn)], PLACES[colour_of(pawn)][board[pawn]])


def find_pawn(board: Board, pawn: Pawn) -> int:
    """The number of a pawn that stands there, or NOBODY."""
    colour = COLOURS.index(pawn.colour)
    own = range(first_pawn(colour), first_pawn(colour + 1))
    return next((number for number in own if board[number] == STEPS[colour][pawn.place]), NOBODY)


def holder(board: Board, token: int) -> Pawn | None:
    return None if board[token] == NOBODY else pawn_named(board, board[token])


def read_colour(word: object) -> int:
    name = fold(str(word))
    if name not in COLOURS:
        raise unknown(Message("what-colour"), word, COLOURS)
    return COLOURS.index(name)


def check_colour(name: str, value: object) -> None:
    check_kind(name, value, str, "a colour, such as 'red'")


def read_card(word: object) -> int:
    if isinstance(word, str) and word in CARD_NUMBERS:
        return CARD_NUMBERS[word]
    name = fold(str(word)).removesuffix("!").lstrip("0")
    if name not in CARD_NUMBERS:
        raise unknown(Message("what-card"), word, CARD_NUMBERS)
    return CARD_NUMBERS[name]


def short_places(folded: str) -> str:
    """Text with places as we print them, `Safety 2` and `square 12`, turned into `s2` and `12`."""
    return re.sub(r"\bsquare ?(?=\d)", "", re.sub(r"\b(?:safety(?: zone)?|safe|s)[ _]?(?=\d)", "s", folded))


def _unpadded(word: str) -> str:
    return (word.lstrip("0") or "0") if word.isdigit() else word


def is_place(word: str) -> bool:
    return _unpadded(word) in STEPS[0]


def read_place(word: str) -> str:
    if not is_place(word):
        raise UnreadableError(Message("unknown-place", word=quoted(word), last=TRACK - 1))
    return _unpadded(word)


@lru_cache(maxsize=512)
def read_pawn(text: str) -> Pawn:
    colour, colon, place = short_places(fold(text)).partition(":")
    if not colon:
        raise UnreadableError(f"{quoted(text)} is not a pawn. Give its colour and place, as in red:5.")
    return Pawn(COLOURS[read_colour(colour)], read_place(place.strip()))


@cache
def colour_words(colour: str) -> Message:
    return Message(f"colour-{colour}")


@cache
def place_words(place: str) -> Message:
    if place in ("start", "home"):
        return Message(f"place-{place}")
    return (
        Message("place-square", number=place) if place.isdigit() else Message("place-safety", number=place[1])
    )


@cache
def card_words(card: str) -> Message:
    return Message("card-sorry") if card == "sorry" else Message("card-number", number=int(card))
