"""A move told step by step: the one description that animation, speech, previews and the log all read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sorry.core import board as core
from sorry.core import landing
from sorry.core import move as packed
from sorry.core.board import Board
from sorry.core.cards import back_count, bumps_from_start, moves_ice
from sorry.core.options import Options
from sorry.core.tokens import move_token
from sorry.game.names import COLOURS, PLACES, Pawn, colour_words, pawn_named, place_words
from sorry.words.message import Message
from sorry.words.render import render


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One part of a move.

    `kind` is ice, fire, start, forward, back, sorry, jump, escort, swap, or swapped for a swap's other pawn.
    `pawn` is where it stood as the step began, and None when Ice goes to the middle. `path` is the places
    that it passes, ending where it lands; `slide` is those that it then slides along.
    """

    kind: str
    pawn: Pawn | None
    path: tuple[str, ...] = ()
    slide: tuple[str, ...] = ()
    bumped: tuple[Pawn, ...] = ()

    @property
    def to(self) -> str | None:
        """Where the pawn lands, before any slide; None for a token."""
        return self.path[-1] if self.path else None

    @property
    def end(self) -> str | None:
        """Where the pawn comes to rest."""
        return self.slide[-1] if self.slide else self.to

    @property
    def text(self) -> str:
        """The step in plain words, as part of a sentence."""
        return render(step_words(self))


@lru_cache(maxsize=16_384)
def step_words(step: Step) -> Message:
    if step.pawn is None:
        return Message("step-ice-to-middle")
    words = Message(
        f"step-{step.kind}",
        colour=colour_words(step.pawn.colour),
        place=place_words(step.pawn.place),
        to=place_words(step.to or "start"),
        count=len(step.path),
    )
    victims = tuple(
        Message("victim-own", place=place_words(place))
        if colour == step.pawn.colour
        else Message("victim", colour=colour_words(colour), place=place_words(place))
        for colour, place in step.bumped
    )
    if not step.slide:
        return Message("bumping", step=words, victims=victims) if victims else words
    end = place_words(step.slide[-1])
    if victims:
        return Message("sliding-and-bumping", step=words, end=end, victims=victims)
    return Message("sliding", step=words, end=end)


def steps_words(steps: Sequence[Step]) -> Message:
    """One after another, but the two halves of a swap happen together."""
    parts: list[Message] = []
    for step in steps:
        words = step_words(step)
        parts.append(
            Message("steps-of-swap", own=parts.pop(), other=words) if step.kind == "swapped" else words
        )
    return parts[0] if len(parts) == 1 else Message("steps-in-turn", steps=tuple(parts))


def tell(rules: Options, board: Board, move: int) -> tuple[Step, ...]:
    """Play the move on `board` part by part, and note what each part does."""
    kind, card = packed.kind_of(move), packed.card_of(move)
    steps = _token(rules, board, card, packed.token_of(move)) if kind != packed.DISCARD else []
    if kind == packed.SWAP:
        steps += _swap(rules, board, packed.pawn_of(move), packed.other_of(move))
    elif kind in (packed.LAND, packed.JUMP):
        steps.append(_landing(rules, board, move, packed.pawn_of(move), packed.to_of(move)))
    elif kind == packed.SPLIT:
        for part in range(packed.parts_in(move)):
            pawn = packed.part_pawn(move, part)
            steps.append(_landing(rules, board, move, pawn, board[pawn] + packed.part_count(move, part)))
    if packed.escort_of(move) != core.NOBODY:
        steps.append(Step(kind="escort", pawn=pawn_named(board, packed.escort_of(move)), path=("home",)))
    return tuple(steps)


def _token(rules: Options, board: Board, card: int, pawn: int) -> list[Step]:
    before = board.copy()
    move_token(rules, board, card, pawn)
    if board == before:
        return []
    kind = "ice" if moves_ice(rules, card) else "fire"
    return [Step(kind=kind, pawn=None if pawn == core.NOBODY else pawn_named(board, pawn))]


@lru_cache(maxsize=8192)
def _route(card: int, jumps: bool, step: int, to: int) -> tuple[str, tuple[int, ...]]:
    if step == core.START:
        return ("sorry", (to,)) if bumps_from_start(card) else ("start", tuple(range(core.CIRCLE, to + 1)))
    if back_count(card) and landing.counted(step, -back_count(card)) == to:
        return "back", tuple(landing.counted(step, -1 - behind) for behind in range(back_count(card)))
    return "jump" if jumps else "forward", tuple(range(step + 1, min(to, core.HOME) + 1))


def _landing(rules: Options, board: Board, move: int, pawn: int, to: int) -> Step:
    before = board.copy()
    kind, path = _route(packed.card_of(move), packed.kind_of(move) == packed.JUMP, board[pawn], to)
    landing.land(rules, board, pawn, to)
    return _step(kind, core.colour_of(pawn), before[pawn], path, board[pawn], _bumped(pawn, before, board))


def _swap(rules: Options, board: Board, pawn: int, other: int) -> list[Step]:
    origin, steps = board.copy(), []
    landing.trade_squares(board, pawn, other)
    arrived = board.copy()
    for kind, mover in (("swap", pawn), ("swapped", other)):
        before = board.copy()
        landing.slide(rules, board, mover)
        bumped = _bumped(mover, before, board)
        steps.append(
            _step(kind, core.colour_of(mover), origin[mover], (arrived[mover],), board[mover], bumped)
        )
    return steps


def _bumped(pawn: int, before: Board, after: Board) -> tuple[Pawn, ...]:
    """In the order that the pawn meets them."""
    if before[:pawn] == after[:pawn] and before[pawn + 1 :] == after[pawn + 1 :]:
        return ()
    bumped = [other for other in range(core.PAWNS) if after[other] == core.START != before[other]]
    bumped.sort(key=lambda other: core.step_at(before, pawn, other))
    return tuple([pawn_named(before, other) for other in bumped])


@lru_cache(maxsize=16_384)
def _step(
    kind: str, colour: int, origin: int, path: tuple[int, ...], end: int, bumped: tuple[Pawn, ...]
) -> Step:
    places = PLACES[colour]
    return Step(
        kind=kind,
        pawn=Pawn(COLOURS[colour], places[origin]),
        path=tuple(places[step] for step in path),
        slide=places[path[-1] + 1 : end + 1],
        bumped=bumped,
    )
