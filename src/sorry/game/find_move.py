"""Finding the legal move that someone means."""

from functools import lru_cache

from sorry.core.cards import SPLIT_CARD, forward_count
from sorry.core.move import NO_PARTS, card_of
from sorry.game import splitting
from sorry.game.explain.illegal import why_illegal
from sorry.game.explain.steps import Step
from sorry.game.formats.notation import Mention, Outline, TypedMove, read_move, readings
from sorry.game.move import Move, code_of, every_way, shortlist, state_before
from sorry.game.names import Pawn
from sorry.game.position_state import PositionState
from sorry.support.errors import IllegalMoveError, UnreadableError, quoted
from sorry.words.message import Message

_NAMED = 4  # Of the moves that some words could mean.


def find_move(state: PositionState, wanted: object) -> Move:
    """The move that is `wanted`, as a Move or in notation. Raises with the reason if there is none."""
    if isinstance(wanted, Move) and ((own := state_before(wanted)) is state or own == state):
        return wanted
    if not isinstance(wanted, Move | str):
        raise UnreadableError(f"{quoted(repr(wanted))} is not a move. Give one of `moves`, or its notation.")
    return _move_named(state, str(wanted))


@lru_cache(maxsize=2048)  # A table reads each move twice: to judge it, and to apply it.
def _move_named(state: PositionState, wanted: str) -> Move:
    # Loading a table reads hundreds of moves, all just as we wrote them.
    first_word = wanted.partition(" ")[0]
    for listed in (shortlist, every_way):
        for move in listed(state):
            if first_word in (move.card, move.kind) and str(move) == wanted:
                return move
    meant = readings(wanted, state.hand_names or [state.card_name or ""])
    typed = meant[0]
    # Notation is read strictly first, so that it always means one move. With a hand, it names the card.
    is_notation = len(meant) == 1 and bool(typed.card or not state.hand)
    if typed == TypedMove():  # With a hand, the way to pass is to discard.
        meant.append(TypedMove(kind="discard"))
    found = (_moves_meant(state, typed, strict=True) if is_notation else []) or [
        move for reading in meant for move in _moves_meant(state, reading, strict=False)
    ]
    if not found:
        raise IllegalMoveError(
            Message("move-not-allowed", move=quoted(wanted), reason=why_illegal(state, typed))
        )
    if len(found) > 1:
        _must_agree(state, wanted, found)
    return found[0]


def _moves_meant(state: PositionState, typed: TypedMove, *, strict: bool) -> list[Move]:
    moves = _splits_named(state, typed) if len(typed.parts) > 2 else every_way(state)
    return [move for move in moves if move.card == (typed.card or move.card) and _fits(typed, move, strict)]


def find_begun_split(state: PositionState, text: str) -> int:
    """The code of a split's first parts, written as in `7 5-7 20-22`. No text is no parts."""
    if not state.plays(SPLIT_CARD):
        raise IllegalMoveError(Message("split-no-seven"))
    if not text.strip():
        return NO_PARTS
    typed, (rules, board) = read_move(text, [str(SPLIT_CARD)]), (state.options, state.board)
    for strict in (True, False):
        for begun in _parts_named(state, typed) if typed.parts else ():
            if _fits(typed, Move(state, begun), strict) and splitting.finished(rules, board, begun):
                return begun
    raise IllegalMoveError(Message("split-bad-beginning", text=quoted(text)))


def _must_agree(state: PositionState, wanted: object, found: list[Move]) -> None:
    meanings: dict[object, Move] = {}
    for move in found:
        meanings.setdefault((move.card, state.after(code_of(move))), move)
    if len(meanings) > 1:
        choices: list[Message | str] = [f"'{move}'" for move in meanings.values()]
        if len(choices) > _NAMED + 1:
            choices[_NAMED:] = [Message("move-ambiguous-others", count=len(choices) - _NAMED)]
        raise UnreadableError(Message("move-ambiguous", text=quoted(wanted), choices=tuple(choices)))


def _parts_named(state: PositionState, typed: TypedMove) -> list[int]:
    """The runs of legal parts that these words could mean. A team has too many to list them all."""
    rules, board, found = state.options, state.board, [NO_PARTS]
    for mention, to in typed.parts:
        longer = (each for begun in found for each in splitting.legal_parts(rules, board, begun))
        moves = (Move(state, each) for each in longer)
        found = [code_of(move) for move in moves if _is_part(mention, to, move.steps[-1], None, _spare(move))]
    return found


def _splits_named(state: PositionState, typed: TypedMove) -> tuple[Move, ...]:
    rules, board = state.options, state.board
    named = _parts_named(state, typed) if state.plays(SPLIT_CARD) else []
    whole = filter(None, (splitting.ended(rules, board, split) for split in named))
    return tuple(Move(state, code) for split in whole for code in splitting.with_escorts(rules, board, split))


def _is(mention: Mention | None, pawn: Pawn | None, mover: str | None = None) -> bool:
    if mention is None or pawn is None:
        return mention is None and pawn is None
    return mention.place in ("", pawn.place) and (mention.colour or mover or pawn.colour) == pawn.colour


def _spare(move: Move) -> int:
    """The steps of the card's count that no pawn takes, which `exact:no` allows."""
    rules = state_before(move).options
    if rules.exact:
        return 0
    taken = sum(len(step.path) for step in move.steps if step.kind == "forward")
    return forward_count(rules, card_of(code_of(move))) - taken


def _is_part(mention: Mention, to: str, step: Step, mover: str | None, spare: int) -> bool:
    """With a `mover`, the reading is strict."""
    counts = range(len(step.path), len(step.path) + 1 + spare * (step.to == "home"))
    loose = () if mover else (step.end, *(f"+{count}" for count in counts))
    return _is(mention, step.pawn, mover) and to in (step.to, *loose)


def _fits(typed: TypedMove, move: Move, strict: bool) -> bool:
    """Loosely read, a move may leave out a partner's colour or Ice's only move, or name a slide's end."""
    if typed.kind != ("play" if move.kind == "pass" else move.kind):
        return False
    if typed.kind != "play":
        return True
    mover = move.colour if strict else None
    pawns = {step.kind: step.pawn for step in move.steps}
    token = next((kind for kind in ("ice", "fire") if kind in pawns), None)
    if typed.token or strict or token == "fire":
        owner = mover if token == "fire" else None
        if typed.token != token or not _is(typed.token_pawn, pawns.get(token or ""), owner):
            return False
    if not _is(typed.escort, pawns.get("escort"), mover):
        return False
    parts = [step for step in move.steps if step.path and step.kind not in ("swapped", "escort")]
    if typed.outline:
        return not strict and _fits_outline(typed.outline, parts, _spare(move))
    if typed.swap is not None or "swap" in pawns:
        return _fits_swap(typed.swap, pawns, mover)
    return len(parts) == len(typed.parts) and all(
        _is_part(mention, to, step, mover, _spare(move))
        for (mention, to), step in zip(typed.parts, parts, strict=True)
    )


def _fits_swap(named: tuple[Mention, ...] | None, pawns: dict[str, Pawn | None], mover: str | None) -> bool:
    """Loosely read, the two pawns come in either order, and one or both may be left out."""
    if named is None or "swap" not in pawns:
        return False
    own, other = pawns["swap"], pawns["swapped"]
    if mover:
        return (
            len(named) == 2
            and all(each.place for each in named)
            and _is(named[0], own, mover)
            and _is(named[1], other)
        )
    return any(all(map(_is, named, order)) for order in ((own, other), (other, own)))


def _fits_outline(outline: Outline, parts: list[Step], spare: int) -> bool:
    if outline.victim and not any(_is(outline.victim, pawn) for step in parts for pawn in step.bumped):
        return False
    if outline == Outline(victim=outline.victim):  # It says nothing of the pawn that moves.
        return True
    if len(parts) != 1:
        return False
    step = parts[0]
    assert step.pawn
    counts = {"forward": (len(step.path), len(step.path) + spare), "back": (len(step.path),)}.get(
        step.kind, ()
    )
    if outline.direction not in (None, step.kind) or outline.count not in (None, *counts):
        return False
    colour = step.pawn.colour

    def goes_to(named: Mention) -> bool:
        """With a colour it may be the pawn that is bumped, as in `sorry yellow 22`."""
        ends = [Pawn(colour, place or "") for place in (step.to, step.end)]
        return any(_is(named, pawn) for pawn in [*ends, *(step.bumped if named.colour else ())])

    return (
        (not outline.origin or _is(outline.origin, step.pawn))
        and (not outline.to or goes_to(outline.to))
        and (not outline.place or _is(outline.place, step.pawn) or goes_to(outline.place))
    )
