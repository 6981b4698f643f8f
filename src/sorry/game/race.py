"""How far each colour has come, and so who is ahead. It counts steps, and knows nothing of the odds."""

from sorry.core.board import partner_of
from sorry.game.names import COLOURS
from sorry.game.position import WHOLE_WAY, Position, state_of, steps_left


def progress(position: Position) -> dict[str, float]:
    """By colour, the share of the whole way Home that its pawns have made."""
    whole = WHOLE_WAY * position.rules.pawns
    return {colour: made / whole for colour, made in _steps_made(position).items()}


def standing(position: Position) -> list[tuple[str, ...]]:
    """The colours from first to last. Partners, and those who are level, share a place."""
    made = _steps_made(position)
    if position.rules.teams:
        made = {colour: steps + made.get(partner(colour), 0) for colour, steps in made.items()}
    return [
        tuple(colour for colour in made if made[colour] == steps)
        for steps in sorted({*made.values()}, reverse=True)
    ]


def ahead(position: Position) -> tuple[str, ...]:
    """The side that leads, if one does and the game goes on."""
    first = standing(position)[0]
    return first if position.turn and len(first) == 1 + position.rules.teams else ()


def partner(colour: str) -> str:
    return COLOURS[partner_of(COLOURS.index(colour))]


def _steps_made(position: Position) -> dict[str, int]:
    return {
        colour: WHOLE_WAY * len(steps) - sum(map(steps_left, steps))
        for _, colour, steps in state_of(position).seated()
    }
