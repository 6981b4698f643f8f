"""Play and study the board game Sorry!. The names in `__all__` are public; docs/library.md describes them."""

from typing import TYPE_CHECKING

from sorry import env
from sorry.bots.match import MatchScore
from sorry.bots.registry import bot
from sorry.bots.scoring import scorer
from sorry.game.explain.steps import Step
from sorry.game.game import Game, View
from sorry.game.move import Move
from sorry.game.names import Pawn
from sorry.game.position import Position
from sorry.game.rules import Rules
from sorry.support.errors import IllegalMoveError, SorryError, UnreadableError
from sorry.version import VERSION as _VERSION

if TYPE_CHECKING:
    from sorry.coach.evaluation import evaluate
    from sorry.coach.review import review
    from sorry.lab.simulation.hint import hint
    from sorry.lab.simulation.simulate import simulate

__version__ = _VERSION
__all__ = [
    "Game",
    "IllegalMoveError",
    "MatchScore",
    "Move",
    "Pawn",
    "Position",
    "Rules",
    "SorryError",
    "Step",
    "UnreadableError",
    "View",
    "bot",
    "env",
    "evaluate",
    "hint",
    "review",
    "scorer",
    "simulate",
]

if not TYPE_CHECKING:

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        # These need NumPy, which a game at a table should not wait for.
        homes = {
            "evaluate": "coach.evaluation",
            "hint": "lab.simulation.hint",
            "review": "coach.review",
            "simulate": "lab.simulation.simulate",
        }
        if name in homes:
            from importlib import import_module

            return getattr(import_module(f"sorry.{homes[name]}"), name)
        raise AttributeError(f"module 'sorry' has no attribute {name!r}")
