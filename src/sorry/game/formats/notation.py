"""Move notation: the card, then its token, pawns and escort.

draw    jump    5 10-15    7 5-8 40-44    11 swap 10 40    sorry start-20    3 pass    discard 3
1 ice 20 start-4    2 fire 5 5-7    3 s3-home escort 20    1 yellow:start-34
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from sorry.game.explain.steps import Step
from sorry.game.formats.synonyms import in_our_words
from sorry.game.names import (
    CARD_NAMES,
    CARD_NUMBERS,
    COLOURS,
    is_place,
    read_card,
    read_colour,
    read_place,
    short_places,
)
from sorry.support.errors import UnreadableError, quoted
from sorry.support.text import fold, words_of
from sorry.words.message import Message

_COLOUR = "|".join(COLOURS)
_PLACE = r"(?:[0-9]+|s[0-9]|start|home)\b"
# From our words to one spelling, in this order. A # marks a number that can only be a square.
_SPELLING = (
    (r"\bby ([0-9]+)( steps)?", r"\1 steps"),
    (rf"\b({_COLOUR}) pawn\b", r"\1"),
    (r"\bpawn (?:on )?(?=s?[0-9]+\b(?! steps))", "from "),
    (r"\bpawn\b ?", ""),
    (rf"\b({_COLOUR}) (from )?(?:on )?(?={_PLACE}(?! steps))", r"\2\1:"),
    (rf"\bstart ({_COLOUR})\b(?!:)", r"\1:start"),
    (r"\bon (?=([0-9])?)", lambda found: "#" if found[1] else ""),
    (r"\b(from )+", "from "),
    (r"\b(bump|ice|fire|escort) (from|to) ", r"\1 "),
    (r" ?\+ ?(?=[0-9])", " forward "),
    (r"^- ?(?=[0-9])", "back "),
)
_SIGN = re.compile(r" -(?=[0-9])")
_COUNT = r"(?:forward |(?=\S+ steps))([0-9]{1,2})(?: steps)?"
_LEG = rf"(?:from )?(?!(?:{_COLOUR}) )(\S+) (?:to (\S+)|{_COUNT})(?: |$)"
_PUNCTUATION = r"""[!;&"“”`()]|^'|'$|\.(?![0-9])|(?:(?<=[0-9])|(?<=split)):"""
_CLAUSE = re.compile(
    r"from (?P<origin>\S+)|to (?P<to>\S+)|(?P<bump>bump)(?: (?!from|to)(?P<victim>\S+))?"
    r"|(?P<direction>back|forward)(?: (?P<count>[0-9]{1,2})\b(?: steps)?)?|(?P<steps>[0-9]{1,2}) steps"
    r"|(?P<bare>\S+)"
)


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
    """A pawn as someone typed it: by its place, its colour or both."""

    colour: str | None = None
    place: str = ""


@dataclass(frozen=True)
class Outline:
    """A move told only in part: `start`, `sorry 22`, `back 1`, `to 12`, `bump yellow`.

    `place` may be where the pawn stands or where it goes.
    """

    place: Mention | None = None
    origin: Mention | None = None
    to: Mention | None = None
    victim: Mention | None = None
    direction: str | None = None
    count: int | None = None


@dataclass
class TypedMove:
    """What a typed move asks for, legal or not. A part goes to a place, or by a count such as `+3`."""

    kind: str = "play"
    card: str | None = None
    token: str | None = None
    token_pawn: Mention | None = None
    parts: list[tuple[Mention, str]] = field(default_factory=list)
    outline: Outline | None = None
    swap: tuple[Mention, ...] | None = None
    escort: Mention | None = None


def read_move(text: str, in_play: Collection[str] = ()) -> TypedMove:
    """The likeliest of the text's readings."""
    return readings(text, in_play)[0]


def readings(text: str, in_play: Collection[str] = ()) -> list[TypedMove]:
    """All that the text could mean. A first number is likelier a card than a square if it is `in_play`."""
    spelled = _spelled(text)
    found: list[TypedMove] = []
    errors: list[UnreadableError] = []
    # `51 -1` may go back 1, or to square 1.
    for version in dict.fromkeys([_SIGN.sub(" back ", spelled), spelled]):
        words = re.sub(r"->|[-/>→]", " to ", version).split()
        for card, rest in _cards_and_rests([word for word in words if word != "split"]):
            try:
                meant = _read(card, rest)
            except UnreadableError as error:
                errors.append(error)
            else:
                found += (each for each in meant if "split" not in words or each.parts)
    if not found:
        raise errors[0] if errors else UnreadableError(Message("move-unreadable", text=quoted(text)))
    return sorted(found, key=lambda typed: 1 if typed.card is None else 0 if typed.card in in_play else 2)


def _spelled(text: str) -> str:
    plain = re.sub(_PUNCTUATION, " ", fold(text).replace("’", "'"))
    spaced = re.sub(r"\b(back|forward|square)(?=[0-9])", r"\1 ", " ".join(words_of(plain)))
    spelled = short_places(in_our_words(spaced, "move"))
    for pattern, usual in _SPELLING:
        spelled = re.sub(pattern, usual, spelled)
    return spelled


def _cards_and_rests(words: list[str]) -> list[tuple[str | None, list[str]]]:
    first, *rest = words or [""]
    is_card = first.lstrip("0") in CARD_NUMBERS or (
        first.isdigit() and (rest[1:2] == ["to"] or "pass" in rest)
    )
    if first == "sorry":
        return [(first, rest)]
    return [(first, rest), (None, words)] if is_card and rest[:1] != ["to"] else [(None, words)]


def _read(card: str | None, words: list[str]) -> list[TypedMove]:
    if words in (["draw"], ["jump"]):
        return [] if card else [TypedMove(kind=words[0])]
    if words[:1] == ["discard"] and len(words) <= (1 if card else 2):
        return [TypedMove(kind="discard", card=_card(words[1] if words[1:] else card))]
    typed = TypedMove(card=_card(card))
    if len(words) > 1 and words[0] in ("ice", "fire"):
        typed.token, place, *words = words
        typed.token_pawn = None if (typed.token, place) == ("ice", "middle") else _pawn(place)
        words = words or ["pass"]
    if len(words) > 2 and words[-2] == "escort":
        typed.escort, words = _pawn(words[-1]), words[:-2]
    text = " ".join(words)
    if words[:1] == ["swap"]:
        named = [word for word in words[1:] if word not in ("from", "to", "for")]
        return [replace(typed, swap=tuple(map(_mention, named)))] if len(named) <= 2 else []
    if text == "pass":
        return [typed]
    if re.fullmatch(f"(?:{_LEG}){{2,}}", text):
        legs = re.findall(_LEG, text)
        typed.parts = [(_pawn(pawn), _pawn(to).place if to else f"+{int(count)}") for pawn, to, count in legs]
        return [typed]
    return [_told(typed, outline) for outline in _outlines(text)] if words or card else []


def _told(typed: TypedMove, outline: Outline) -> TypedMove:
    origin, to = outline.origin, outline.to
    if origin and origin.place and to and outline == Outline(origin=origin, to=Mention(None, to.place)):
        return replace(typed, parts=[(origin, to.place)])
    return replace(typed, outline=outline)


def _outlines(text: str) -> list[Outline]:
    said: dict[str, str] = {}
    bare: list[str] = []
    for clause in _CLAUSE.finditer(text):
        for name, word in clause.groupdict().items():
            role = "count" if name == "steps" else name
            if word and role == "bare":
                bare.append(word)
            elif word and role in said:
                return []
            elif word:
                said[role] = word
    if not all(word in COLOURS or is_place(_place_in(word)) for word in bare):
        return []
    if bare and bare[0] in COLOURS and "origin" in said:
        said["origin"] = f"{bare.pop(0)}:{said['origin']}"
    # A word that stands alone takes each role that is still free.
    if len(bare) == 1:
        roles = [["to" if "origin" in said else "origin" if said else "place"]]
        roles += [["count"]] if bare[0].isdigit() and "to" not in said else []
    else:
        roles = [["origin", "to"][: len(bare)]] if len(bare) <= 2 else []
    return [
        _outline(said | dict(zip(each, bare, strict=True))) for each in roles if not said.keys() & set(each)
    ]


def _outline(said: dict[str, str]) -> Outline:
    place, origin, to, victim = (
        _mention(said[role]) if role in said else None for role in ("place", "origin", "to", "victim")
    )
    victim = victim or (Mention() if "bump" in said else None)
    count = int(said["count"]) if "count" in said else None
    return Outline(place, origin, to, victim, said.get("direction"), count)


def _card(word: str | None) -> str | None:
    return None if word is None else CARD_NAMES[read_card(word)]


def _place_in(word: str) -> str:
    return word.rpartition(":")[2].removeprefix("#")


def _pawn(word: str) -> Mention:
    colour, colon, _ = word.rpartition(":")
    return Mention(COLOURS[read_colour(colour)] if colon else None, read_place(_place_in(word)))


def _mention(word: str) -> Mention:
    return Mention(word) if word in COLOURS else _pawn(word)
