"""Position text to and from its parts, for a board on which a position is set out by hand."""

from sorry.api.host import Call, Host
from sorry.api.operation import operation
from sorry.api.wire.sketches import Notation, ReadSketch, Sketch, TriedMove, WriteSketch
from sorry.core import board as core
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.scratch import blank
from sorry.game.explain.steps import Step
from sorry.game.formats.notation import write_move
from sorry.game.formats.position_text import read_position, split_position, write_position
from sorry.game.names import (
    CARD_NAMES,
    COLOURS,
    STEPS,
    find_pawn,
    read_card,
    read_colour,
    read_pawn,
    read_place,
)
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, options_of
from sorry.support.errors import SorryError

_OPENING = "red=start,start,start,start yellow=start,start,start,start turn=red"


@operation("POST sketches/read")
async def read_sketch(_: Call[Host], form: ReadSketch) -> Sketch:
    """The parts of a position's text. It may be impossible, as long as it can be drawn."""
    try:
        text, refusal = write_position(read_position(form.position or _OPENING)), None
    except SorryError as error:
        text, refusal = form.position, error
    words = split_position(text)
    first = {key: values[0] for key, values in words.items()}
    rules = Rules.parse(" ".join(words.get("rules", ["classic"])))
    pawns = {colour: words[colour] for colour in COLOURS if colour in words}
    turn, cards = first.get("turn", first.get("winner", "")), words.get("card", words.get("hand", []))
    if refusal and not _fits(rules, pawns, turn):
        raise refusal
    sketch = _sketch(rules, pawns, turn, first.get("fire"), first.get("ice"), "jumped" in words, cards)
    if refusal and (sketch.fire, sketch.ice) != (first.get("fire"), first.get("ice")):
        raise refusal
    return sketch


@operation("POST sketches/write")
async def write_sketch(_: Call[Host], form: WriteSketch) -> Sketch:
    """The text for these parts, even if the position is impossible."""
    rules = Rules.parse(form.rules)
    if not _fits(rules, form.pawns, form.turn):
        raise SorryError(f"Give {rules.pawns} places for each colour in 'pawns', and one of them as 'turn'.")
    return _sketch(rules, form.pawns, form.turn, form.fire, form.ice, form.jumped, form.cards)


@operation("POST sketches/move")
async def write_tried_move(_: Call[Host], form: TriedMove) -> Notation:
    """The notation for these steps, even if no such move is legal."""
    steps = tuple(
        Step(
            kind=each.kind,
            pawn=read_pawn(each.pawn) if each.pawn else None,
            path=(each.to,) if each.to else (),
        )
        for each in form.steps
    )
    return Notation(move=write_move("play", "", form.card, steps))


def _fits(rules: Rules, pawns: dict[str, list[str]], turn: str) -> bool:
    return turn in pawns and all(len(places) == rules.pawns for places in pawns.values())


def _sketch(
    rules: Rules,
    pawns: dict[str, list[str]],
    turn: str,
    fire: str | None,
    ice: str | None,
    jumped: bool,
    cards: list[str],
) -> Sketch:
    seated = {read_colour(colour): list(map(read_place, places)) for colour, places in pawns.items()}
    pawns = {COLOURS[colour]: seated[colour] for colour in sorted(seated)}
    out = [f"{COLOURS[c]}:{place}" for c in seated for place in seated[c] if core.is_out(STEPS[c][place])]
    fire, ice = (pawn if rules.tokens and pawn in out else None for pawn in (fire, ice))
    jumped = jumped and fire is not None
    held = [*map(read_card, cards)]
    board = blank(core.BOARD_SIZE)
    core.set_up(options_of(rules), board, sum(1 << colour for colour in seated), read_colour(turn))
    for colour, places in seated.items():
        for pawn, place in enumerate(places, core.first_pawn(colour)):
            board[pawn] = STEPS[colour][place]
    for token, holder in ((core.FIRE, fire), (core.ICE, ice)):
        board[token] = find_pawn(board, read_pawn(holder)) if holder else core.NOBODY
    board[core.JUMPED] = jumped
    drawn = held[0] if held and not rules.points else NO_CARD
    hand = held if rules.points and len(held) == HAND_SIZE else ()
    return Sketch(
        position=write_position(PositionState(rules, board, drawn, hand)),
        rules=str(rules),
        pawns=pawns,
        turn=turn,
        fire=fire,
        ice=ice,
        jumped=jumped,
        cards=[CARD_NAMES[card] for card in held],
        hand_size=HAND_SIZE,
    )
