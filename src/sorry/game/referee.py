"""The referee's answer to a position: every way to play it, or why there is none."""

from sorry.core.board import JUMPED, WINNER
from sorry.core.scoring import score_parts
from sorry.game.errors import listed
from sorry.game.move import Move
from sorry.game.names import Pawn, a_card, card_in_words, place_in_words
from sorry.game.position import Position
from sorry.game.reasons import why_stuck
from sorry.game.refusals import why_no_jump


def plays(position: Position) -> list[Move]:
    """The plays of the card or hand or, with neither, the Fire jump."""
    skipped = ("draw", "jump") if position.hand else ("draw",)
    return [move for move in position.moves if move.kind not in skipped]


def entries(position: Position) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for move in plays(position):
        after = position.after(move)
        board = list(after._board)
        board[JUMPED] = 0
        found.append({"move": str(move), "text": move.text, "result": str(Position(after.rules, board))})
        if after.scores:
            found[-1]["score"] = after.scores
    return found


def ruling(position: Position) -> str:
    if position.turn is None:
        return f"The game is over: {listed(position.winners)} won. {score_in_words(position) or ''}".rstrip()
    moves = plays(position)
    width = max((len(str(move)) for move in moves), default=0)
    lines = [f"  {move!s:{width}}  {move.text}.{_outcome(position, move)}" for move in moves]
    return "\n".join([_heading(position, moves), *lines, *_stuck(position, moves)])


def score_in_words(position: Position) -> str | None:
    """How the winner's points add up, once a points game is over."""
    if not position.scores:
        return None
    board = list(position._board)
    home, left_out, bonus = score_parts(position._options, board, board[WINNER])
    parts = [f"{home} for pawns Home", f"{left_out} for opposing pawns not Home"]
    return f"The winning score is {listed([*parts, f'a bonus of {bonus}'] if bonus else parts)}."


def _heading(position: Position, moves: list[Move]) -> str:
    colour = (position.turn or "").title()
    if position.hand:
        jump = " Fire may jump first." if any(move.kind == "jump" for move in position.moves) else ""
        return f"{colour} holds {listed(map(card_in_words, position.hand))}.{jump}"
    if position.card:
        return f"{colour} drew {a_card(position.card)}."
    word = "hand=1,3,7,11,sorry" if position.rules.points else "card=7"
    heading = f"{colour} has no card yet. Add a word such as {word} to see the ways to play."
    return f"{heading} There is no jump: {why_no_jump(position)}." if position.fire and not moves else heading


def _outcome(position: Position, move: Move) -> str:
    after = position.after(move)
    if after.winners:
        return " That wins."
    return " Then play again." if move.card and after.turn == position.turn else ""


def _stuck(position: Position, moves: list[Move]) -> list[str]:
    """The player's pawns that the card cannot move, unless a pass has said so already."""
    if not (position.turn and position.card) or moves[-1].reason:
        return []
    places = dict.fromkeys(place for place in position.pawns[position.turn] if place != "home")
    reasons = {place: why_stuck(position, Pawn(position.turn, place)) for place in places}
    return [f"No move from {place_in_words(place)}: {why}." for place, why in reasons.items() if why]
