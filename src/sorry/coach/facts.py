"""What can truly be said for one move and against another, about one difference between their results.

Each function gives its facts with the most telling first.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from sorry.coach.differences import HAND, Outcome
from sorry.coach.next_card import FEATS
from sorry.coach.odds import percent_words
from sorry.core import board as core
from sorry.core.board import ENTRY, HOME, START
from sorry.core.cards import (
    BACK_CARD,
    HAND_SIZE,
    back_count,
    bumps_from_start,
    draws_again,
    forward_count,
    moves_fire,
    moves_ice,
    splits,
    starts_a_pawn,
    swaps,
)
from sorry.core.landing import counted
from sorry.game.names import (
    CARD_NAMES,
    CARD_NUMBERS,
    COLOURS,
    STEPS,
    Pawn,
    card_words,
    colour_words,
    pawn_named,
    place_words,
)
from sorry.words.message import Message

_NOTABLE = Fraction(1, 20)
_WORTH_A_TURN = 5
_FAR = 13  # More steps than any card counts.
_KIND_OF_FEAT = {
    "home": "exact-card",
    "short-cut": "near-start",
    "bump": "aim",
    "safety": "set-up",
    "slide": "set-up",
}


class Fact(NamedTuple):
    kind: str
    words: Message


def facts_about(cell: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    if cell in (HAND, core.TURN) and ours.move.kind == "jump":
        (step,) = ours.move.steps
        yield Fact("ground", Message("why-jump", squares=len(step.path) + len(step.slide)))
    elif cell == HAND:
        yield from _card_kept(ours, theirs)
    elif cell == core.TURN:
        if ours.move.card and ours.board[core.TURN] == ours.mover != theirs.board[core.TURN]:
            yield Fact("extra-card", Message("why-goes-again"))
    elif cell in (core.FIRE, core.ICE):
        yield from (_fire if cell == core.FIRE else _ice)(ours, theirs)
    elif ours.is_ours(cell):
        far_ahead = theirs.steps_home() - ours.steps_home() >= _WORTH_A_TURN
        racing = (_ground, _next_card) if far_ahead else (_next_card, _ground)
        for source in (_arrival, _leap, _danger, *racing, _placing):
            yield from source(cell, ours, theirs)
    else:
        yield from _opponent(cell, ours, theirs)


def _left(pawn: Pawn) -> int:
    return HOME - STEPS[COLOURS.index(pawn.colour)][pawn.place]


def _place(outcome: Outcome, pawn: int) -> Message:
    return place_words(pawn_named(outcome.board, pawn).place)


def _only_bumped_by(one: Outcome, other: Outcome, pawn: int) -> list[Pawn]:
    colour = COLOURS[core.colour_of(pawn)]
    return [each for each in one.bumped if each.colour == colour and each not in other.bumped]


def _arrival(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    step, other = ours.board[pawn], theirs.board[pawn]
    ends = {(each.pawn.colour, each.end) for each in ours.move.steps if each.pawn}
    arrives = pawn_named(ours.board, pawn) in ends
    gains = ours.steps_home() < theirs.steps_home()
    spares = gains or not any(
        ours.is_ours(core.first_pawn(COLOURS.index(each.colour))) for each in ours.bumped
    )
    if other < step and spares and (lost := _only_bumped_by(theirs, ours, pawn)):
        yield Fact("own-bump", Message("why-spares-own", steps=min(map(_left, lost))))
    elif step == HOME:
        yield Fact("home", Message("why-home"))
    elif step > ENTRY >= other:
        yield Fact("safety", Message("why-safety" if arrives else "why-stays-safe"))
    elif other == START and ours.waiting < theirs.waiting:
        yield Fact("start", Message("why-starts", steps=HOME - step))
    elif step == START and ours.waiting > theirs.waiting:
        yield Fact("reserve", Message("why-reserve"))


def _leap(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    step, other = ours.board[pawn], theirs.board[pawn]
    if step - other >= _FAR and ours.steps_home() < theirs.steps_home():
        backs_up = any(
            each.kind == "back" and each.end == pawn_named(ours.board, pawn).place for each in ours.move.steps
        )
        code = "why-short-cut" if backs_up else "why-nearer"
        yield Fact(
            "short-cut" if backs_up else "ground", Message(code, steps=HOME - step, other=HOME - other)
        )


def _danger(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    if not core.on_track(theirs.board[pawn]):
        return
    there, here = (one.dangers.get(pawn_named(one.board, pawn)) for one in (theirs, ours))
    if there and (here or not core.on_track(ours.board[pawn])):
        left = here.chance if here else Fraction()
        if there.chance - left >= _NOTABLE:
            words = Message(
                "why-danger",
                by=colour_words(there.by),
                place=_place(theirs, pawn),
                risk=percent_words(there.chance),
                to=_place(ours, pawn),
                safe=not left,
                left=percent_words(left),
            )
            yield Fact("danger", words)


def _next_card(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    for feat in FEATS:
        cards, others = (one.prospects.cards_for(pawn, feat) for one in (ours, theirs))
        chance, other = ours.prospects.chance(cards), theirs.prospects.chance(others)
        if ours.rules.points and cards and not others:
            yield _with_card(pawn, feat, min(cards), ours)
        elif not ours.rules.points and chance - other >= _NOTABLE:
            words = Message(
                "why-next-card",
                feat=Message(f"feat-{feat}"),
                place=_place(ours, pawn),
                chance=percent_words(chance),
                other=percent_words(other),
            )
            if ours.move.card and ours.board[core.TURN] == ours.mover:
                yield Fact("extra-card", Message("why-extra-card", why=words))
            yield Fact(_kind_of(feat, ours), words)
    yield from _adding_up(pawn, ours, theirs)


def _kind_of(feat: str, ours: Outcome) -> str:
    return "set-up" if feat == "home" and not ours.rules.exact else _KIND_OF_FEAT[feat]


def _with_card(pawn: int, feat: str, card: int, ours: Outcome) -> Fact:
    words = Message(
        "why-held-card",
        card=card_words(CARD_NAMES[card]),
        feat=Message(f"feat-{feat}"),
        place=_place(ours, pawn),
    )
    return Fact(_kind_of(feat, ours), words)


def _adding_up(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    def cards_home(one: Outcome) -> tuple[int, ...]:
        counts = [card for card in one.hand if card and forward_count(one.rules, card) == card]
        sums = (some for size in (1, 2, 3) for some in combinations(counts, size))
        return next((some for some in sums if sum(some) == HOME - one.board[pawn]), ())

    if (
        ours.rules.exact
        and (cards := cards_home(ours))
        and len(cards) < (len(cards_home(theirs)) or 4)
        and theirs.board[pawn] != HOME
    ):
        yield Fact("exact-card", Message("why-adds-up", cards=cards, place=_place(ours, pawn)))


def _ground(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    gain = theirs.steps_home() - ours.steps_home()
    if gain <= 0 or ours.board[pawn] < theirs.board[pawn]:
        return
    for step in ours.move.steps:
        if step.end == pawn_named(ours.board, pawn).place and step.pawn and step.kind != "swapped":
            if step.kind == "jump":
                yield Fact("ground", Message("why-jump", squares=len(step.path) + len(step.slide)))
            elif step.slide:
                yield Fact("slide", Message("why-slide", squares=len(step.slide)))
    yield Fact("ground", Message("why-ground", steps=gain))


def _placing(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    needed = HOME - ours.board[pawn]
    if ours.rules.exact and theirs.board[pawn] != HOME and needed in ours.prospects.cards_for(pawn, "home"):
        if draws_again(ours.rules, needed):
            yield Fact("extra-card", Message("why-home-with-2", place=_place(ours, pawn), also="again"))
        elif moves_fire(ours.rules, needed):
            yield Fact("fire", Message("why-home-with-2", place=_place(ours, pawn), also="fire"))
    useless, other = (one.prospects.chance(one.prospects.useless) for one in (ours, theirs))
    if ours.rules.points and ours.move.card and theirs.move.card and useless < other:
        yield Fact(
            "room",
            Message(
                "why-room-in-hand", count=int(useless * (HAND_SIZE - 1)), other=int(other * (HAND_SIZE - 1))
            ),
        )
    elif not ours.rules.points and other - useless >= _NOTABLE:
        yield Fact("room", Message("why-room", chance=percent_words(useless), other=percent_words(other)))
    if _can_skip_the_lap(ours.board[pawn]) and not _can_skip_the_lap(theirs.board[pawn]):
        yield Fact("near-start", Message("why-near-start", place=_place(ours, pawn)))
    if ours.board[core.FIRE] == pawn == theirs.board[core.FIRE]:
        jump, shorter = (one.jump for one in (ours, theirs))
        if jump > shorter:
            yield Fact("fire", Message("why-longer-jump", squares=jump, other=shorter))
    safe = [
        step.pawn
        for step in theirs.move.steps
        if step.kind == "forward" and step.pawn and _left(step.pawn) < HOME - ENTRY
    ]
    if safe and core.on_track(theirs.board[pawn]) and ours.board[pawn] > theirs.board[pawn]:
        yield Fact(
            "ground",
            Message("why-not-the-safe-one", place=place_words(safe[0].place), steps=HOME - ours.board[pawn]),
        )


def _can_skip_the_lap(step: int) -> bool:
    return core.on_track(step) and counted(step, -back_count(BACK_CARD)) > step


def _opponent(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    step, other = ours.board[pawn], theirs.board[pawn]
    who = colour_words(COLOURS[core.colour_of(pawn)])
    if step < other and (hit := _only_bumped_by(ours, theirs, pawn)):
        victim = min(hit, key=_left)
        yield Fact(
            "bump",
            Message(
                "why-bumps",
                colour=who,
                place=place_words(victim.place),
                steps=_left(victim),
                near=_can_skip_the_lap(HOME - _left(victim)),
            ),
        )
    elif other > step:
        if any(
            each.kind == "swapped"
            and each.pawn
            and _left(each.pawn) > HOME - other
            and (each.pawn.colour, each.end) == pawn_named(theirs.board, pawn)
            for each in theirs.move.steps
        ):
            yield Fact(
                "helps-opponent", Message("why-no-help", colour=who, steps=HOME - other, other=HOME - step)
            )
        else:
            yield Fact("swap", Message("why-swaps", colour=who, steps=HOME - step, other=HOME - other))
    elif _can_skip_the_lap(other) and not _can_skip_the_lap(step):
        yield Fact("helps-opponent", Message("why-no-short-cut", colour=who, place=_place(theirs, pawn)))
    elif other == START and core.pawn_in_start(ours.board, core.colour_of(pawn)) == core.NOBODY:
        yield Fact("helps-opponent", Message("why-no-reserve", colour=who))
    yield from _safer(ours, theirs)


def _safer(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    """Of a pawn that stands on the same square after both moves."""
    both = ours.dangers.keys() & theirs.dangers.keys()
    saved = [(theirs.dangers[pawn].chance - ours.dangers[pawn].chance, pawn) for pawn in both]
    if saved and max(saved)[0] >= _NOTABLE:
        pawn = max(saved)[1]
        risk, left = (percent_words(one.dangers[pawn].chance) for one in (theirs, ours))
        yield Fact("danger", Message("why-safer", place=place_words(pawn.place), risk=risk, left=left))


def _ice(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    frozen, other = ours.board[core.ICE], theirs.board[core.ICE]
    if other != core.NOBODY and theirs.is_ours(other):
        yield Fact("ice", Message("why-not-frozen", place=_place(theirs, other)))
    if frozen != core.NOBODY and not ours.is_ours(frozen):
        who = colour_words(COLOURS[core.colour_of(frozen)])
        yield Fact("ice", Message("why-freezes", colour=who, steps=HOME - ours.board[frozen]))
    elif frozen != core.NOBODY:
        yield Fact("ice", Message("why-shields", place=_place(ours, frozen)))
    yield from _safer(ours, theirs)


def _fire(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    lit, other = ours.board[core.FIRE], theirs.board[core.FIRE]
    if lit != core.NOBODY and ours.is_ours(lit):
        yield Fact("fire", Message("why-fire", place=_place(ours, lit)))
    elif other != core.NOBODY and not theirs.is_ours(other):
        yield Fact("fire", Message("why-no-fire", colour=colour_words(COLOURS[core.colour_of(other)])))


def _card_kept(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    kept, spent = (CARD_NUMBERS.get(one.move.card or "", 0) for one in (theirs, ours))
    if not kept or kept == spent:
        return
    pawns = [pawn for pawn in range(core.PAWNS) if ours.is_ours(pawn)]
    for feat in FEATS[:-1]:
        for pawn in pawns:
            if kept in ours.prospects.cards_for(pawn, feat) and not theirs.prospects.cards_for(pawn, feat):
                yield _with_card(pawn, feat, kept, ours)
    for pawn in pawns:
        yield from _adding_up(pawn, ours, theirs)
    if use := _use_of(kept, spent, ours):
        yield Fact("keep-card", Message("why-keeps", card=card_words(CARD_NAMES[kept]), use=use))


def _use_of(kept: int, spent: int, ours: Outcome) -> str:
    """What the card kept can do that the one spent cannot."""
    rules = ours.rules
    uses = {
        "sorry": bumps_from_start(kept),
        "swap": swaps(kept),
        "back": kept == BACK_CARD,
        "token": moves_ice(rules, kept) or moves_fire(rules, kept),
        "start": ours.waiting > 0 and starts_a_pawn(rules, kept) and not starts_a_pawn(rules, spent),
        "split": splits(kept),
        "far": forward_count(rules, kept) > forward_count(rules, spent),
        "near": rules.exact and 0 < forward_count(rules, kept) <= HOME - ENTRY - 1,
    }
    return next((use for use, applies in uses.items() if applies), "")
