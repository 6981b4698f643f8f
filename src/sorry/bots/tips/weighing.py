"""How `tips` chooses. Written like the core, so that the simulator compiles it.

It counts squares as `greedy` does, and adds a bonus for each tip that a move follows. The count already
sees part of three tips: the lap that a 4 skips, the slide that a split reaches, and what a victim loses.
A tip that is switched off takes that part with it, so that the bot is blind to the whole idea.
"""

from typing import Final

from sorry.bots.greedy import lead_over, opposing_sides
from sorry.bots.ranking import best_of
from sorry.bots.tips.measures import (
    has_reserve,
    is_leaders_best,
    pawns_on_circles,
    setback,
    skips_the_lap,
    split_home,
    squares_at_risk,
    squares_slid,
    victim_of,
    waiting_pawns,
)
from sorry.core.board import NOBODY, TRACK, TURN, WINNER, Board
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import play

# The tips, by their usual numbers.
SHORT_CUT: Final = 1
GOOD_SPLIT: Final = 2
OFF_CIRCLES: Final = 3
RESERVE: Final = 4
SAFE_DISTANCE: Final = 5
LEADER: Final = 6
TIPS = {
    SHORT_CUT: "Play a 4 on a pawn that has just started, to skip the lap.",
    GOOD_SPLIT: "Split 7s to reach a slide or to take pawns Home.",
    OFF_CIRCLES: "Stay off opponents' start circles.",
    RESERVE: "Keep a pawn in Start, for the Sorry! card.",
    SAFE_DISTANCE: "Stand 4, 6 or 9 ahead of an opponent, and beware of pawns 1 or 4 ahead of you.",
    LEADER: "With an 11 or a Sorry!, go for the leader's pawn nearest Home.",
}

# Worth, in hundredths of one of the bot's own squares. docs/maintaining.md says how they were chosen.
SQUARE: Final = 100
WAITING_PAWN: Final = 1500
WAITING_PAWN_WITH_HANDS: Final = 400  # In points games, waiting proved to be worth much less.
SPLIT_HOME: Final = 1000
ON_A_CIRCLE: Final = 300
PAWN_IN_RESERVE: Final = 300
SQUARE_AT_RISK: Final = 2  # For each card of the deck that hits: about one in 45.
LEADERS_SQUARE: Final = 5
WIN: Final = 1 << 40


def bonus(rules: Options, board: Board, move: int, after: Board, tip: int) -> int:
    """What the tip makes of a move, beyond the count of squares."""
    colour = board[TURN]
    if tip == SHORT_CUT:
        return (WAITING_PAWN_WITH_HANDS if rules.points else WAITING_PAWN) * waiting_pawns(
            rules, after, colour
        )
    if tip == GOOD_SPLIT:
        return SPLIT_HOME * split_home(board, move)
    if tip == OFF_CIRCLES:
        return -ON_A_CIRCLE * pawns_on_circles(rules, after, colour)
    if tip == RESERVE:
        return PAWN_IN_RESERVE * has_reserve(rules, after, colour)
    if tip == SAFE_DISTANCE:
        return -SQUARE_AT_RISK * squares_at_risk(rules, after, colour)
    victim = victim_of(rules, board, move)
    if victim != NOBODY and is_leaders_best(rules, board, victim):
        return LEADERS_SQUARE * max(setback(board, after, victim), 0)
    return 0


def part_of_lead(rules: Options, board: Board, move: int, after: Board, tip: int, sides: int) -> int:
    """The part of `lead` that only someone who knows the tip would see."""
    if tip == SHORT_CUT:
        return sides * TRACK * skips_the_lap(board, move)
    if tip == GOOD_SPLIT:
        return sides * squares_slid(rules, board, move)
    if tip == LEADER:
        return setback(board, after, victim_of(rules, board, move))
    return 0


def worth(rules: Options, board: Board, move: int, off: int, sides: int) -> int:
    after = copy_of(board)
    play(rules, after, move)
    if after[WINNER] != NOBODY:
        return WIN
    total = SQUARE * lead_over(rules, after, board[TURN], sides)
    for tip in range(SHORT_CUT, LEADER + 1):
        if off >> tip & 1:
            total -= SQUARE * part_of_lead(rules, board, move, after, tip, sides)
        else:
            total += sides * bonus(rules, board, move, after, tip)
    return total


def choose_tips(rules: Options, board: Board, moves: Cells, count: int, rng: Cells, off: int) -> int:
    """`off` has bit n set for each tip n that is switched off."""
    if count == 1:
        return 0
    values, sides = blank(MAX_MOVES), opposing_sides(rules, board)
    for index in range(count):
        values[index] = worth(rules, board, moves[index], off, sides)
    return best_of(values, count, rng)
