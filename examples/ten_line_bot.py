"""Bump whenever you can. Try it: sorry play --seats person,examples/ten_line_bot.py:choose"""

from sorry import Move, View


def choose(view: View) -> Move:
    def bumps(move: Move) -> int:
        return sum(-1 if pawn.colour == view.seat else 1 for step in move.steps for pawn in step.bumped)

    return max(reversed(view.moves), key=bumps)
