"""Position text to and from its parts, for a board on which a position is set out by hand."""

from sorry.api.host import Call, Host
from sorry.api.operation import operation
from sorry.api.wire.sketches import ReadSketch, Sketch, WriteSketch
from sorry.core.board import is_out
from sorry.core.cards import HAND_SIZE
from sorry.game.formats.position_text import read_position, split_position, write_position
from sorry.game.names import CARD_NAMES, COLOURS, STEPS, read_card, read_colour, read_place
from sorry.game.rules import Rules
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
    sketch = _sketch(rules, pawns, turn, first.get("fire"), first.get("ice"), "jumped" in words, cards)
    fits = turn in pawns and all(len(places) == rules.pawns for places in pawns.values())
    if refusal and not (fits and (sketch.fire, sketch.ice) == (first.get("fire"), first.get("ice"))):
        raise refusal
    return sketch


@operation("POST sketches/write")
async def write_sketch(_: Call[Host], form: WriteSketch) -> Sketch:
    """The text for these parts, even if the position is impossible."""
    rules = Rules.parse(form.rules)
    return _sketch(rules, form.pawns, form.turn, form.fire, form.ice, form.jumped, form.cards)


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
    out = [f"{COLOURS[c]}:{place}" for c in seated for place in seated[c] if is_out(STEPS[c][place])]
    fire, ice = (pawn if rules.tokens and pawn in out else None for pawn in (fire, ice))
    jumped = jumped and fire is not None
    cards = [CARD_NAMES[read_card(card)] for card in cards]
    words = {
        "rules": str(rules),
        **{colour: ",".join(places) for colour, places in pawns.items()},
        "fire": fire,
        "ice": ice,
        "turn": turn,
        "jumped": jumped and "yes",
        "card": not rules.points and ",".join(cards[:1]),
        "hand": rules.points and len(cards) == HAND_SIZE and ",".join(cards),
    }
    position = " ".join(f"{key}={value}" for key, value in words.items() if value)
    return Sketch(
        position=position,
        rules=str(rules),
        pawns=pawns,
        turn=turn,
        fire=fire,
        ice=ice,
        jumped=jumped,
        cards=cards,
    )
