"""The rule options, in the form that the core reads."""

from typing import Final, NamedTuple

# Which cards start a pawn.
START_LOW: Final = 0
START_ANY: Final = 1
START_COUNT: Final = 2

# A triangle is the same step on every colour's route, so a set of slides is one bit a step.
OWN_TRIANGLES: Final = 1 << 7 | 1 << 59
OTHER_TRIANGLES: Final = 1 << 14 | 1 << 22 | 1 << 29 | 1 << 37 | 1 << 44 | 1 << 52
SHORT_TRIANGLES: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59


class Options(NamedTuple):
    pawns: int
    deck: int
    start: int
    triangles: int
    again: bool
    sorry4: bool
    tokens: bool
    quick: bool
    teams: bool
    points: bool
