"""The coach's results as JSON. docs/formats.md describes the fields."""

import json
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from sorry.coach.advice import Say
from sorry.game.move import Move, move_words
from sorry.game.names import Pawn
from sorry.game.position import Position
from sorry.game.rules import Rules
from sorry.words.render import render

FORMAT = 1
_MOVES_IN_WORDS = {"move": "text", "better": "better_text"}


def as_json(result: object, say: Say = render) -> str:
    return json.dumps({"format": FORMAT, **plain(result, say)})


def plain(value: object, say: Say = render) -> Any:
    """A result in the types that JSON has."""
    if isinstance(value, Move | Pawn | Position | Rules):
        return str(value)
    if isinstance(value, Fraction):
        return {"fraction": str(value), "value": float(value)}
    if is_dataclass(value):
        found = {}
        for field in fields(value):
            item = getattr(value, field.name)
            found[field.name] = plain(item, say)
            if field.name in _MOVES_IN_WORDS:
                found[_MOVES_IN_WORDS[field.name]] = item and say(move_words(item))
        return found
    if isinstance(value, dict):
        return {key: plain(item, say) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, say) for item in value]
    return round(value, 5) if isinstance(value, float) else value
