"""Move notation: the card, then its token, pawns and escort.

draw    jump    5 10-15    7 5-8 40-44    11 swap 10 40    sorry start-20    3 pass    discard 3
1 ice 20 start-4    2 fire 5 5-7    3 s3-home escort 20    1 yellow:start-34
"""

import re
from dataclasses import dataclass, field

from sorry.game.errors import UnreadableError, quoted
from sorry.game.names import CARD_NAMES, COLOURS, read_card, read_colour, read_place
from sorry.game.story import Step
from sorry.game.text import fold, words_of

_HELP = "Write the card, then from-to for each pawn: 5 10-15, 7 5-8 40-44, 11 swap 10 40, or 3 pass."


def write_move(kind: str, colour: str, card: str | None, steps: tuple[Step, ...]) -> str:
    if card is None:
        return kind
    if kind == "discard":
        return f"discard {card}"
    words = [card, *(_write_step(colour, step) for step in steps)]
    return " ".join(words if any(step.path for step in steps) else [*words, "pass"])


def _write_step(colour: str, step: Step) -> str:
    if step.pawn is None:
        return "ice middle"
    # A partner's pawn carries its colour, since Start and Safety are different places for each.
    pawn = step.pawn.place if step.pawn.colour == colour or step.kind in ("ice", "swapped") else step.pawn
    if step.kind in ("ice", "fire", "escort", "swap"):
        return f"{step.kind} {pawn}"
    return str(pawn) if step.kind == "swapped" else f"{pawn}-{step.to}"


@dataclass(frozen=True)
class Mention:
    """A pawn as someone typed it, with or without its colour."""

    colour: str | None
    place: str


@dataclass
class Request:
    """What a typed move asks for, legal or not."""

    kind: str = "play"
    card: str | None = None
    token: str | None = None
    token_pawn: Mention | None = None
    parts: list[tuple[Mention, str]] = field(default_factory=list)
    swap: tuple[Mention, Mention] | None = None
    escort: Mention | None = None


def read_move(text: str) -> Request:
    words = words_of(re.sub(r" ?(?:->|[->→]) ?", "-", fold(text)))
    if words in (["draw"], ["jump"]):
        return Request(kind=words[0])
    if len(words) == 2 and words[0] == "discard":
        return Request(kind="discard", card=CARD_NAMES[read_card(words[1])])
    request = Request()
    if len(words) > 1 and (words[0].isdigit() or words[0].startswith("sorry")):
        request.card = CARD_NAMES[read_card(words.pop(0))]
    if len(words) > 1 and words[0] in ("ice", "fire"):
        request.token, place, *words = words
        request.token_pawn = None if (request.token, place) == ("ice", "middle") else _mention(place)
        words = words or ["pass"]
    if len(words) > 2 and words[-2] == "escort":
        request.escort, words = _mention(words[-1]), words[:-2]
    if len(words) == 3 and words[0] == "swap":
        request.swap = _mention(words[1]), _mention(words[2])
    elif words and all(word.count("-") == 1 for word in words):
        pairs = (word.split("-") for word in words)
        request.parts = [(_mention(origin), read_place(to)) for origin, to in pairs]
    elif words != ["pass"]:
        raise UnreadableError(f"{quoted(text)} is not a move. {_HELP}")
    return request


def _mention(word: str) -> Mention:
    colour, colon, place = word.rpartition(":")
    return Mention(COLOURS[read_colour(colour)] if colon else None, read_place(place))
