"""The coach's results as JSON. docs/coach.md and docs/odds.md describe the fields."""

import json
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from sorry.game.move import Move
from sorry.game.names import Pawn
from sorry.game.position import Position
from sorry.game.rules import Rules

FORMAT = 1
_MOVES_IN_WORDS = {"move": "text", "better": "better_text"}


def as_json(result: object) -> str:
    return json.dumps({"format": FORMAT, **plain(result)})


def plain(value: object) -> Any:
    """A result in the types that JSON has."""
    if isinstance(value, Move | Pawn | Position | Rules):
        return str(value)
    if isinstance(value, Fraction):
        return {"fraction": str(value), "value": float(value)}
    if is_dataclass(value):
        found = {}
        for field in fields(value):
            item = getattr(value, field.name)
            found[field.name] = plain(item)
            if field.name in _MOVES_IN_WORDS:
                found[_MOVES_IN_WORDS[field.name]] = item and item.text
        return found
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(plain, value)]
    return round(value, 5) if isinstance(value, float) else value
