"""The rule options, declared once. Rules text, the core, the API and the set-up form follow this table."""

from collections import namedtuple
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Final, TypeVar

_Value = TypeVar("_Value", bool, int, str)

# The core reads a word as its place in its row.
START_LOW: Final = 0
START_ANY: Final = 1
START_COUNT: Final = 2
SLIDES_OTHERS: Final = 0
SLIDES_OWN: Final = 1
SLIDES_ALL: Final = 2
SPLIT_TWO: Final = 0
SPLIT_ANY: Final = 1


class Unstated(str):
    """A value that nobody chose. It follows the other options, also through `dataclasses.replace`."""

    __slots__ = ()


def _house_rule(classic: _Value, *, values: tuple[_Value, ...]) -> _Value:
    return field(default=classic, metadata={"values": values, "is_variation": False})


def _variation() -> bool:
    return field(default=False, metadata={"values": (True, False), "is_variation": True})


@dataclass(frozen=True, kw_only=True)
class RuleOptions:
    """A row for each option: its value in the classic game, and the values that it may have."""

    pawns: int = _house_rule(4, values=(1, 2, 3, 4))
    deck: int = _house_rule(45, values=(45, 44))
    start: str = _house_rule("low", values=("low", "any", "count"))
    slides: str = _house_rule("others", values=("others", "own", "all"))
    again: bool = _house_rule(True, values=(True, False))
    sorry4: bool = _house_rule(False, values=(True, False))
    tokens: bool = _house_rule(False, values=(True, False))
    split: str = _house_rule(Unstated("two"), values=("two", "any"))
    exact: bool = _house_rule(True, values=(True, False))
    teams: bool = _variation()
    points: bool = _variation()
    quick: bool = _variation()


# The same options as a tuple of numbers and booleans, which Numba can take.
if TYPE_CHECKING:

    class Options(RuleOptions):
        start: int  # type: ignore[assignment]
        slides: int  # type: ignore[assignment]
        split: int  # type: ignore[assignment]

else:
    Options = namedtuple("Options", [row.name for row in fields(RuleOptions)])
