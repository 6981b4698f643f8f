"""The engine's values as the wire carries them."""

from collections import Counter
from dataclasses import asdict
from functools import cache

from sorry import Game, Move, Pawn, Position, Rules, Step
from sorry.game.game import Turn
from sorry.game.move import ways
from sorry.game.names import CARD_NAMES, COLOURS, a_card
from sorry.game.reasons import NOT_YOURS, why_stuck
from sorry.server import schemas


@cache
def options(rules: Rules) -> schemas.Options:
    return schemas.Options(**asdict(rules))


def board(position: Position) -> schemas.Board:
    """Everything in a position but the hand."""
    return schemas.Board(
        pawns=position.pawns,
        fire=_pawn(position.fire),
        ice=_pawn(position.ice),
        turn=position.turn,
        winners=position.winners,
        card=position.card,
    )


def steps(move: Move) -> list[schemas.Step]:
    return [_step(step) for step in move.steps]


def moves(position: Position) -> list[schemas.Move]:
    return [
        schemas.Move(
            move=str(move),
            text=move.text,
            kind=move.kind,
            card=move.card,
            reason=move.reason,
            steps=steps(move),
            ways=[schemas.Way(move=str(way), steps=steps(way)) for way in every_way[1:]],
        )
        for move, every_way in ways(position).items()
    ]


def stuck(position: Position) -> dict[str, dict[str, str]]:
    """For each pawn that the mover may move, the cards in play that cannot move it, and why."""
    cards = dict.fromkeys([position.card] if position.card else position.hand)
    found: dict[str, dict[str, str]] = {}
    for colour, places in position.pawns.items() if cards else ():
        for pawn in (Pawn(colour, place) for place in dict.fromkeys(places)):
            reasons = {card: why for card in cards if (why := why_stuck(position, pawn, card))}
            if NOT_YOURS in reasons.values():
                break
            if reasons:
                found[str(pawn)] = reasons
    return found


def event(n: int, turn: Turn) -> schemas.Event:
    """A move as everyone saw it. The card that refills a hand is not part of that."""
    move, kind = turn.move, turn.move.kind
    face_up = turn.drawn if kind == "draw" else None
    return schemas.Event(
        n=n,
        colour=move.colour,
        kind=kind,
        move=str(move),
        text=f"Draw {a_card(face_up)}" if face_up else move.text,
        card=face_up or move.card,
        reason=move.reason,
        steps=steps(move),
        board=board(turn.position),
    )


def card_counts(game: Game) -> dict[str, dict[str, schemas.CardCount]] | None:
    """What each player drew, beside their share of the deck. Only once it can give no hand away."""
    if not game.over:
        return None
    drawn: dict[str, Counter[str]] = {colour: Counter() for colour in game.start.colours}
    for colour, hand in game._dealt.items():
        drawn[COLOURS[colour]].update(CARD_NAMES[card] for card in hand)
    for turn in game.history:
        if turn.drawn:
            drawn[turn.move.colour][turn.drawn] += 1
    deck = game.rules.cards
    return {
        colour: {
            card: schemas.CardCount(
                drawn=counts[card], expected=round(counts.total() * copies / game.rules.deck, 2)
            )
            for card, copies in deck.items()
        }
        for colour, counts in drawn.items()
    }


def _pawn(pawn: Pawn | None) -> str | None:
    return None if pawn is None else str(pawn)


def _step(step: Step) -> schemas.Step:
    return schemas.Step(
        kind=step.kind,
        pawn=_pawn(step.pawn),
        to=step.to,
        path=step.path,
        slide=step.slide,
        end=step.end,
        bumped=[str(pawn) for pawn in step.bumped],
        text=step.text,
    )
