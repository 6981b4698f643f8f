"""A reason as a parent would give it to a child: what to do, with which pawn, and why."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sorry.game.move import Move
from sorry.game.names import COLOURS, STEPS, Pawn, colour_words, place_words
from sorry.game.position import Position
from sorry.words.message import Message, Param

Say = Callable[[Message], str]
_BY_START = 4  # Steps of the lap.
_MARKED = re.compile(r"\[(.*?)\|(\w+):(\w+)\]")  # As the catalogues' `advice-marked` writes it.


@dataclass(frozen=True, slots=True)
class Phrase:
    """Some of the advice. It may name a `pawn`, as it stands before the move. `{red}` is that player."""

    text: str
    pawn: str | None


@dataclass(frozen=True, slots=True)
class Advice:
    """A few plain words. `text` gives each pawn's square, and `phrases` is for pointing at it."""

    text: str
    phrases: tuple[Phrase, ...]


def advice_in(words: Message, say: Say) -> Advice:
    marked, phrases, read = say(words), [], 0
    for found in _MARKED.finditer(marked):
        phrases += [Phrase(marked[read : found.start()], None), Phrase(found[1], f"{found[2]}:{found[3]}")]
        read = found.end()
    phrases.append(Phrase(marked[read:], None))

    def with_square(found: re.Match[str]) -> str:
        placed = Message("advice-placed", words=found[1], place=place_words(found[3]))
        return found[1] if found[3] == "start" else say(placed)

    text = _MARKED.sub(with_square, marked)
    for colour in COLOURS:
        text = text.replace(f"{{{colour}}}", say(Message("name-of-colour", colour=colour_words(colour))))
    return Advice(text, tuple(phrase for phrase in phrases if phrase.text))


def player(colour: str) -> Message:
    """Only the reader's screen knows what its players are called."""
    return Message("advice-player", name=f"{{{colour}}}", colour=colour_words(colour))


def named(position: Position, pawn: Pawn) -> Message:
    """As "your leading pawn": by its place in the race among its colour's pawns that are out."""
    left = [place for place in position.pawns[pawn.colour] if place != "home"]
    steps = STEPS[COLOURS.index(pawn.colour)]
    out = sorted(set(left) - {"start"}, key=lambda place: -steps[place])
    if pawn.place not in out:
        rank = "new"
    elif len(out) == 1:
        rank = "last" if len(left) == 1 < position.rules.pawns else "only"
    elif [place for place in out if steps[place] <= _BY_START] == [pawn.place]:
        rank = "fresh"
    else:
        rank = "back" if pawn.place == out[-1] else ("front", "second", "third")[out.index(pawn.place)]
    if pawn.colour == position.turn:
        words = Message("advice-your-pawn", rank=rank)
    else:
        words = Message("advice-their-pawn", rank=rank, owner=player(pawn.colour))
    return Message("advice-marked", words=words, pawn=str(pawn))


def before(position: Position, move: Move, victim: Pawn) -> Pawn:
    """Where a bumped pawn began, for a split or a swap may have moved it first."""
    if victim.place in position.pawns[victim.colour]:
        return victim
    return next(
        step.pawn
        for step in move.steps
        if step.pawn and step.pawn.colour == victim.colour and victim.place in (step.to, step.end)
    )


def doing(position: Position, move: Move, pawn: Pawn) -> dict[str, Param]:
    """The parameters of `advice-do`: what the move does with the pawn that ends up as this one."""
    moved = [step for step in move.steps if step.to]
    for step in moved:
        if step.pawn and (step.pawn.colour, step.end) == pawn:
            how: str = {"swapped": "swap", "escort": "forward"}.get(step.kind, step.kind)
            if step.kind == "forward" and step.slide:
                how = "slide"
            elif step.kind == "forward" and (position.hand or move.card in ("7", "10")):
                how = "count"  # The pawn alone would not say which move is meant.
            met = [each.pawn for each in moved if each.pawn and each is not step] or step.bumped
            target = named(position, met[0]) if how in ("swap", "sorry") else ""
            return {
                "pawn": named(position, step.pawn),
                "how": how,
                "squares": len(step.path),
                "target": target,
            }
    how = "wait" if pawn.place == "start" else "stay"
    lost = [each for step in moved for each in step.bumped if each.colour == pawn.colour]
    if how == "wait" and lost:
        how, pawn = "bumped", before(position, move, lost[0])
    return {"pawn": named(position, pawn), "how": how, "squares": 0, "target": ""}
