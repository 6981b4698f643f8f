"""A first game for a child: one pawn's journey, a position for each thing to learn."""

from sorry.api.answers import describe
from sorry.api.wire.schemas import Lesson, LessonStep
from sorry.game.position import Position, result_of

# Each has the pawns and the card, and the move to make.
_STEPS = {
    "start": ("red=start,start yellow=start,start card=1", "start-4"),
    "count": ("red=start,4 yellow=start,start card=3", "4-7"),
    "bump": ("red=start,7 yellow=start,12 card=5", "7-12"),
    "slide": ("red=start,12 yellow=start,start card=12", "12-24"),
    "back": ("red=4,28 yellow=start,start card=4", "4-0"),
    "split": ("red=0,28 yellow=start,start card=7", "0-s1 28-32"),
    "home": ("red=s1,32 yellow=start,start card=5", "s1-home"),
}


def lesson(language: str) -> Lesson:
    steps = []
    for name, (words, notation) in _STEPS.items():
        position = Position.parse(f"rules=pawns:2 turn=red {words}")
        move = position.find_move(notation)
        steps.append(
            LessonStep(
                name=name,
                board=describe.board(position),
                move=describe.one_move(move, language),
                after=describe.board(result_of(move)),
            )
        )
    return Lesson(box=describe.box(position.rules), steps=steps)
