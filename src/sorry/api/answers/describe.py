"""The engine's values as the wire carries them."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, lru_cache

from sorry.api.wire import schemas
from sorry.core.cards import SPLIT_CARD
from sorry.game import race
from sorry.game.choices import is_split, may_split_long, next_parts, ways
from sorry.game.drawing import layout
from sorry.game.explain.powers import powers_of
from sorry.game.explain.rulings import stuck_pawns
from sorry.game.explain.steps import Step, step_words
from sorry.game.formats.notation import write_move
from sorry.game.game import Game
from sorry.game.game_state import Turn, ending_of, pile_after
from sorry.game.history import cards_drawn
from sorry.game.move import Gist, Move, gist_of, gist_words, move_words, reason_words
from sorry.game.names import CARD_NAMES, COLOURS, Pawn, card_words
from sorry.game.position import Position, result_of
from sorry.game.rules import Rules
from sorry.table.names import name_words
from sorry.words.message import Message
from sorry.words.render import render

# With these, the busiest view is under 200 kB.
WAYS_LISTED = 350
SPLITS_LISTED = 60


@cache
def options(rules: Rules) -> schemas.Options:
    return schemas.Options(**asdict(rules))


@cache
def box(rules: Rules) -> schemas.Box:
    return schemas.Box(
        powers={
            card: [schemas.Power(**asdict(power)) for power in powers_of(rules, card)] for card in rules.cards
        },
        slides=[
            schemas.Slide(first=slide[0], last=slide[-1], takers=layout.takers(rules, slide[0]))
            for colour in COLOURS
            for slide in layout.slides(colour)
        ],
        striped=layout.is_striped(rules),
        tokens=rules.tokens,
    )


def board(
    position: Position, finished: Iterable[str] = (), winners: tuple[str, ...] | None = None
) -> schemas.Board:
    """Everything in a position but the hand. Colours that `finished` before it began stand at Home.

    With `winners`, even none, the game has ended here.
    """
    goes_on = winners is None
    return schemas.Board(
        pawns=position.pawns | dict.fromkeys(finished, ("home",) * position.rules.pawns),
        fire=_pawn(position.fire),
        ice=_pawn(position.ice),
        turn=position.turn if goes_on else None,
        winners=winners or position.winners,
        card=position.card if goes_on else None,
        progress={colour: round(share, 3) for colour, share in race.progress(position).items()}
        | dict.fromkeys(finished, 1),
        ahead=race.ahead(position) if goes_on else (),
    )


def name(colour: str, stored: str, language: str, *, of_a_bot: bool) -> str:
    return render(name_words(colour, stored, of_a_bot=of_a_bot), language)


def steps(move: Move, language: str) -> list[schemas.Step]:
    return [_step(step, language) for step in move.steps]


def moves(position: Position, language: str) -> list[schemas.Move]:
    return [one_move(move, language, other_ways) for move, *other_ways in offered(position)]


def offered(position: Position) -> list[tuple[Move, ...]]:
    """Every move, with its other ways. Where a split is built by `parts`, only a few splits are listed."""
    if not is_built_by_parts(position):
        return ways(position)
    # A list of one means that the move is forced.
    listed = position.shortlist if len(position.shortlist) > 1 else position.moves
    splits = [*filter(is_split, listed)]
    if len(splits) > SPLITS_LISTED:
        splits.sort(key=lambda move: (not result_of(move).winners, -len(move.steps)))
    left_out = set(splits[SPLITS_LISTED:])
    return [(move,) for move in listed if move not in left_out]


def is_built_by_parts(position: Position) -> bool:
    """Whether there is a 7 with too many splits to send."""
    has_a_seven = CARD_NAMES[SPLIT_CARD] in (position.card, *position.hand)
    return has_a_seven and (may_split_long(position) or sum(map(len, ways(position))) > WAYS_LISTED)


def first_parts(position: Position, language: str) -> list[schemas.Part] | None:
    return parts(position, language) if is_built_by_parts(position) else None


def parts(position: Position, language: str, begun: str = "") -> list[schemas.Part]:
    return [
        schemas.Part(
            move=str(part.so_far),
            step=_step(part.so_far.steps[-1], language),
            left=part.left,
            moves=[one_move(move, language) for move in part.moves],
        )
        for part in next_parts(position, begun)
    ]


def stuck(position: Position, language: str) -> dict[str, dict[str, str]]:
    """For each pawn that the mover may move, the cards in play that cannot move it, and why."""
    found: dict[str, dict[str, str]] = {}
    for pawn, card, why in stuck_pawns(position):
        found.setdefault(str(pawn), {})[card] = render(why, language)
    return found


def event(n: int, turn: Turn, language: str, finished: Iterable[str] = ()) -> schemas.Event:
    """A move as everyone saw it. The card that refills a hand is not part of that."""
    move, kind, ending = turn.move, turn.move.kind, ending_of(turn)
    face_up = turn.drawn if kind == "draw" else None
    words = Message("move-drawn", card=card_words(face_up)) if face_up else move_words(move)
    reason = reason_words(move)
    return schemas.Event(
        n=n,
        colour=move.colour,
        kind=kind,
        move=str(move),
        text=render(words, language),
        card=face_up or move.card,
        reason=render(reason, language) if reason else None,
        declined=reason is not None and reason.code == "blocked-swap-declined",
        for_others=_for_others(words, reason, language) if reason else None,
        steps=steps(move, language),
        board=board(turn.position, finished, ending.winners if ending else None),
        pile=pile_after(turn),
    )


def _for_others(words: Message, reason: Message, language: str) -> schemas.ForOthers:
    return schemas.ForOthers(
        text=render(words, language, person="they"), reason=render(reason, language, person="they")
    )


def card_counts(game: Game) -> dict[str, dict[str, schemas.CardCount]] | None:
    """What each player drew, beside their share of the deck. Only once it can give no hand away."""
    if not game.over:
        return None
    deck = game.rules.cards
    return {
        colour: {
            card: schemas.CardCount(
                drawn=counts[card], expected=round(counts.total() * copies / game.rules.deck, 2)
            )
            for card, copies in deck.items()
        }
        for colour, counts in cards_drawn(game).items()
    }


def one_move(move: Move, language: str, other_ways: Iterable[Move] = ()) -> schemas.Move:
    told = _move(gist_of(move), language)
    ways = [schemas.Way(move=str(way), steps=steps(way, language)) for way in other_ways]
    return told.model_copy(update={"ways": ways}) if ways else told


@lru_cache(maxsize=16_384)
def _move(move: Gist, language: str) -> schemas.Move:
    return schemas.Move(
        move=write_move(move.kind, move.colour, move.card, move.steps),
        text=render(gist_words(move), language),
        kind=move.kind,
        card=move.card,
        reason=render(move.reason, language) if move.reason else None,
        steps=[_step(step, language) for step in move.steps],
        ways=[],
    )


def _pawn(pawn: Pawn | None) -> str | None:
    return None if pawn is None else str(pawn)


@lru_cache(maxsize=8192)
def _step(step: Step, language: str) -> schemas.Step:
    return schemas.Step(
        kind=step.kind,
        pawn=_pawn(step.pawn),
        to=step.to,
        path=step.path,
        slide=step.slide,
        end=step.end,
        bumped=[str(pawn) for pawn in step.bumped],
        text=render(step_words(step), language),
    )
