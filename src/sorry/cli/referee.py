"""The referee's answer to a position: every way to play it, or why there is none."""

from sorry.cli.english import a_card, card_in_words, place_in_words
from sorry.game.explain.rulings import score_words, stuck_pawns, why_no_jump
from sorry.game.move import Move
from sorry.game.position import Position, bare_board, result_of
from sorry.support.errors import listed
from sorry.words.render import render


def plays(position: Position) -> list[Move]:
    """The plays of the card or hand or, with neither, the Fire jump."""
    skipped = ("draw", "jump") if position.hand else ("draw",)
    return [move for move in position.moves if move.kind not in skipped]


def entries(position: Position) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for move in plays(position):
        after = result_of(move)
        found.append({"move": str(move), "text": move.text, "result": str(bare_board(after))})
        if after.scores:
            found[-1]["score"] = after.scores
    return found


def ruling(position: Position) -> str:
    if position.turn is None:
        return f"The game is over: {listed(position.winners)} won. {score_in_words(position)}".rstrip()
    moves = plays(position)
    width = max((len(str(move)) for move in moves), default=0)
    lines = [f"  {move!s:{width}}  {move.text}.{_outcome(position, move)}" for move in moves]
    return "\n".join([_heading(position, moves), *lines, *_stuck(position, moves)])


def score_in_words(position: Position) -> str:
    return render(score_words(position)) if position.scores else ""


def _heading(position: Position, moves: list[Move]) -> str:
    colour = (position.turn or "").title()
    if position.hand:
        jump = " Fire may jump first." if any(move.kind == "jump" for move in position.moves) else ""
        return f"{colour} holds {listed(map(card_in_words, position.hand))}.{jump}"
    if position.card:
        return f"{colour} drew {a_card(position.card)}."
    word = "hand=1,3,7,11,sorry" if position.rules.points else "card=7"
    heading = f"{colour} has no card yet. Add a word such as {word} to see the ways to play."
    if position.fire and not moves:
        return f"{heading} There is no jump: {render(why_no_jump(position))}."
    return heading


def _outcome(position: Position, move: Move) -> str:
    after = result_of(move)
    if after.winners:
        return " That wins."
    return " Then play again." if move.card and after.turn == position.turn else ""


def _stuck(position: Position, moves: list[Move]) -> list[str]:
    """The player's pawns that the card cannot move, unless a pass has said so already."""
    if not (position.turn and position.card) or moves[-1].reason:
        return []
    return [
        f"No move from {place_in_words(pawn.place)}: {render(why)}."
        for pawn, _, why in stuck_pawns(position)
        if pawn.colour == position.turn and pawn.place != "home"
    ]
