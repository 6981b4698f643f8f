"""How far each colour has come, and so who is ahead. It counts steps, and knows nothing of the odds."""

from sorry.core.board import same_side
from sorry.game.names import COLOURS
from sorry.game.position import WHOLE_WAY, Position, state_of, steps_left
from sorry.game.rules import Rules, options_of

_STEPS_LEFT = bytes(max(steps_left(step), 0) for step in range(256))


def progress(position: Position) -> dict[str, float]:
    """By colour, the share of the whole way Home that its pawns have made."""
    whole = WHOLE_WAY * position.rules.pawns
    return {colour: 1 - left / whole for colour, left in _own_steps_to_go(position).items()}


def steps_to_go(position: Position) -> dict[str, int]:
    """By colour, partners each showing their team's."""
    own = _own_steps_to_go(position)
    if not position.rules.teams:
        return own
    return {colour: sum(own[each] for each in side(position.rules, colour)) for colour in own}


def standing(position: Position) -> list[tuple[str, ...]]:
    """The colours from first to last. Partners, and those who are level, share a place."""
    to_go = steps_to_go(position)
    return [
        tuple(colour for colour in to_go if to_go[colour] == steps) for steps in sorted({*to_go.values()})
    ]


def ahead(position: Position) -> tuple[str, ...]:
    """The side that leads, if one does and nobody has won."""
    first = standing(position)[0]
    return first if position.turn and len(first) == 1 + position.rules.teams else ()


def side(rules: Rules, colour: str) -> tuple[str, ...]:
    """That colour and any partner, in seating order."""
    options, own = options_of(rules), COLOURS.index(colour)
    return tuple(name for other, name in enumerate(COLOURS) if same_side(options, own, other))


def _own_steps_to_go(position: Position) -> dict[str, int]:
    return {colour: sum(steps.translate(_STEPS_LEFT)) for _, colour, steps in state_of(position).seated()}
