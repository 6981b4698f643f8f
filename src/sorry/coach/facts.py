"""What can truly be said for one move and against another, about one difference between their results.

Each function gives its facts with the most telling first. A fact has exact `words`, and plain `advice`.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from sorry.coach.advice import before, doing, named, player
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
from sorry.game.explain.steps import Step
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
from sorry.game.race import standing
from sorry.words.message import Message, Param

_NOTABLE = Fraction(1, 20)
_WORTH_A_TURN = 5
_FAR = 13  # More steps than any card counts.
_A_LONG_WAY = 18
_NEARLY_HOME = 18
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
    advice: Message


def facts_about(cell: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    if cell in (HAND, core.TURN) and ours.move.kind == "jump":
        yield from (_jump(step.pawn, step, ours) for step in ours.move.steps if step.pawn)
    elif cell == HAND:
        yield from _card_kept(ours, theirs)
    elif cell == core.TURN:
        if ours.move.card and ours.board[core.TURN] == ours.mover != theirs.board[core.TURN]:
            yield Fact("extra-card", Message("why-goes-again"), Message("advice-goes-again"))
    elif cell in (core.FIRE, core.ICE):
        yield from (_fire if cell == core.FIRE else _ice)(ours, theirs)
    elif ours.is_ours(cell):
        far_ahead = theirs.steps_home() - ours.steps_home() >= _WORTH_A_TURN
        racing = (_ground, _next_card) if far_ahead else (_next_card, _ground)
        for source in (_arrival, _leap, _danger, *racing, _placing):
            yield from source(cell, ours, theirs)
    else:
        yield from _opponent(cell, ours, theirs)


def _advice(code: str, outcome: Outcome, pawn: int, /, **params: Param) -> Message:
    """About what a move does with this pawn."""
    does = doing(outcome.view.position, outcome.move, pawn_named(outcome.board, pawn))
    return Message(f"advice-{code}", **does, **params)


def _named(outcome: Outcome, pawn: Pawn) -> Message:
    """One that the move moves or bumps."""
    return named(outcome.view.position, before(outcome.view.position, outcome.move, pawn))


def _jump(pawn: Pawn, step: Step, ours: Outcome) -> Fact:
    words = Message("why-jump", squares=len(step.path) + len(step.slide))
    return Fact("ground", words, Message("advice-jump", pawn=_named(ours, pawn)))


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
    was_safe, gains = ours.began[pawn] > ENTRY, ours.steps_home() < theirs.steps_home()
    spares = gains or not any(
        ours.is_ours(core.first_pawn(COLOURS.index(each.colour))) for each in ours.bumped
    )
    lost = sorted(_only_bumped_by(theirs, ours, pawn), key=_left)
    spared = Message("advice-spares-own", pawn=_named(theirs, lost[0])) if lost else None
    if other < step and spares and spared:
        yield Fact("own-bump", Message("why-spares-own", steps=_left(lost[0])), spared)
    elif step == HOME:
        yield Fact("home", Message("why-home"), _advice("home", ours, pawn, already=was_safe))
    elif step > ENTRY >= other:
        words = Message("why-safety" if arrives else "why-stays-safe")
        yield Fact("safety", words, _advice("safety", ours, pawn, already=was_safe))
    elif other == START and ours.waiting < theirs.waiting:
        new = [each for each in range(core.PAWNS) if ours.began[each] == START != ours.board[each]]
        advice = _advice("starts", ours, new[0]) if new else spared
        yield Fact("start", Message("why-starts", steps=HOME - step), advice or _racing(pawn, ours, theirs))
    elif step == START and ours.waiting > theirs.waiting:
        yield Fact("reserve", Message("why-reserve"), _advice("reserve", ours, pawn))


def _leap(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    step, other = ours.board[pawn], theirs.board[pawn]
    if step - other >= _FAR and ours.steps_home() < theirs.steps_home():
        backs_up = any(
            each.kind == "back" and each.end == pawn_named(ours.board, pawn).place for each in ours.move.steps
        )
        if backs_up and step > ours.began[pawn]:
            words = Message("why-short-cut", steps=HOME - step, other=HOME - other)
            yield Fact("short-cut", words, _advice("short-cut", ours, pawn))
        else:
            words = Message("why-nearer", steps=HOME - step, other=HOME - other)
            yield Fact("ground", words, _racing(pawn, ours, theirs))


def _gain(step: Step) -> int:
    return _left(step.pawn) - _left(step.pawn._replace(place=step.end)) if step.pawn and step.end else 0


def _racing(pawn: int, ours: Outcome, theirs: Outcome) -> Message:
    """Pawns are alike, so one can come out ahead by standing still. Then it is the mover that gains."""
    gains = {each: ours.board[each] - ours.began[each] for each in range(core.PAWNS) if ours.is_ours(each)}
    set_back = [step.pawn for step in theirs.move.steps if _gain(step) < 0] + [*theirs.bumped]
    if not gains[pawn] and pawn_named(ours.board, pawn) not in set_back and any(gains.values()):
        pawn = max(filter(gains.get, gains), key=gains.__getitem__)
    swap = {step.kind: step.pawn for step in theirs.move.steps if step.pawn and _gain(step) < 0}.get("swap")
    if not gains[pawn] and swap == pawn_named(ours.board, pawn):
        target = next(step.pawn for step in theirs.move.steps if step.pawn and step.kind == "swapped")
        return Message("advice-no-swap", pawn=_named(theirs, swap), target=_named(theirs, target))
    code = "nearer" if gains[pawn] > _A_LONG_WAY else "ground" if gains[pawn] > 0 else "holds-ground"
    return _advice(code, ours, pawn)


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
            yield Fact("danger", words, _advice("danger", ours, pawn, by=player(there.by), safe=not left))


def _next_card(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    for feat in FEATS:
        cards, others = (one.prospects.cards_for(pawn, feat) for one in (ours, theirs))
        chance, other = ours.prospects.chance(cards), theirs.prospects.chance(others)
        if ours.rules.points and cards and not others:
            yield _with_card(pawn, feat, min(cards), ours, theirs)
        elif not ours.rules.points and chance - other >= _NOTABLE:
            aim = Message(f"feat-{feat}")
            words = Message(
                "why-next-card",
                feat=aim,
                place=_place(ours, pawn),
                chance=percent_words(chance),
                other=percent_words(other),
            )
            if ours.move.card and ours.board[core.TURN] == ours.mover:
                advice = _advice("extra-card", ours, pawn, feat=aim)
                yield Fact("extra-card", Message("why-extra-card", why=words), advice)
            yield Fact(_kind_of(feat, ours), words, _advice("next-card", ours, pawn, aim=feat))
    yield from _adding_up(pawn, ours, theirs)


def _kind_of(feat: str, ours: Outcome) -> str:
    return "set-up" if feat == "home" and not ours.rules.exact else _KIND_OF_FEAT[feat]


def _saves(card: int, ours: Outcome, theirs: Outcome) -> bool:
    return card in ours.hand and card not in theirs.hand


def _with_card(pawn: int, feat: str, card: int, ours: Outcome, theirs: Outcome) -> Fact:
    held, aim = card_words(CARD_NAMES[card]), Message(f"feat-{feat}")
    return Fact(
        _kind_of(feat, ours),
        Message("why-held-card", card=held, feat=aim, place=_place(ours, pawn)),
        _advice("held-card", ours, pawn, card=held, feat=aim, saves=_saves(card, ours, theirs)),
    )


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
        saves = any(_saves(card, ours, theirs) for card in cards)
        advice = _advice("adds-up", ours, pawn, cards=cards, saves=saves)
        yield Fact("exact-card", Message("why-adds-up", cards=cards, place=_place(ours, pawn)), advice)


def _ground(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    gain = theirs.steps_home() - ours.steps_home()
    if gain <= 0 or ours.board[pawn] < theirs.board[pawn]:
        return
    for step in ours.move.steps:
        if step.end == pawn_named(ours.board, pawn).place and step.pawn and step.kind != "swapped":
            if step.kind == "jump":
                yield _jump(step.pawn, step, ours)
            elif step.slide:
                yield Fact(
                    "slide", Message("why-slide", squares=len(step.slide)), _advice("slide", ours, pawn)
                )
    yield Fact("ground", Message("why-ground", steps=gain), _racing(pawn, ours, theirs))


def _placing(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    needed = HOME - ours.board[pawn]
    if ours.rules.exact and theirs.board[pawn] != HOME and needed in ours.prospects.cards_for(pawn, "home"):
        again = draws_again(ours.rules, needed)
        if again or moves_fire(ours.rules, needed):
            kind, also = ("extra-card", "again") if again else ("fire", "fire")
            words = Message("why-home-with-2", place=_place(ours, pawn), also=also)
            yield Fact(kind, words, _advice("home-with-2", ours, pawn, also=also))
    useless, other = (one.prospects.chance(one.prospects.useless) for one in (ours, theirs))
    if ours.rules.points and ours.move.card and theirs.move.card and useless < other:
        held = HAND_SIZE - 1
        words = Message("why-room-in-hand", count=int(useless * held), other=int(other * held))
        yield Fact("room", words, _advice("room", ours, pawn))
    elif not ours.rules.points and other - useless >= _NOTABLE:
        words = Message("why-room", chance=percent_words(useless), other=percent_words(other))
        yield Fact("room", words, _advice("room", ours, pawn))
    if _can_skip_the_lap(ours.board[pawn]) and not _can_skip_the_lap(theirs.board[pawn]):
        words = Message("why-near-start", place=_place(ours, pawn))
        yield Fact("near-start", words, _advice("near-start", ours, pawn))
    if ours.board[core.FIRE] == pawn == theirs.board[core.FIRE] and ours.jump > theirs.jump:
        words = Message("why-longer-jump", squares=ours.jump, other=theirs.jump)
        yield Fact("fire", words, _advice("longer-jump", ours, pawn))
    safe = [
        step.pawn
        for step in theirs.move.steps
        if step.kind == "forward" and step.pawn and _left(step.pawn) < HOME - ENTRY
    ]
    if safe and core.on_track(theirs.board[pawn]) and ours.board[pawn] > theirs.board[pawn]:
        yield Fact(
            "ground",
            Message("why-not-the-safe-one", place=place_words(safe[0].place), steps=HOME - ours.board[pawn]),
            _advice("not-the-safe-one", ours, pawn, other=_named(theirs, safe[0])),
        )


def _can_skip_the_lap(step: int) -> bool:
    return core.on_track(step) and counted(step, -back_count(BACK_CARD)) > step


def _opponent(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    step, other = ours.board[pawn], theirs.board[pawn]
    who = colour_words(COLOURS[core.colour_of(pawn)])
    if step < other and (hit := _only_bumped_by(ours, theirs, pawn)):
        yield _bump(min(hit, key=_left), ours)
    elif other > step:
        yield from _swap(pawn, ours, theirs)
    elif _can_skip_the_lap(other) and not _can_skip_the_lap(step):
        words = Message("why-no-short-cut", colour=who, place=_place(theirs, pawn))
        lucky = doing(theirs.view.position, theirs.move, pawn_named(theirs.board, pawn))["pawn"]
        swaps_it = lucky in [_named(ours, s.pawn) for s in ours.move.steps if s.pawn and s.kind == "swapped"]
        yield Fact("helps-opponent", words, Message("advice-no-short-cut", pawn=lucky, swaps=swaps_it))
    elif other == START and core.pawn_in_start(ours.board, core.colour_of(pawn)) == core.NOBODY:
        words = Message("why-no-reserve", colour=who)
        yield Fact("helps-opponent", words, _advice("no-reserve", theirs, pawn))
    yield from _safer(ours, theirs)


def _swap(pawn: int, ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    colour, far, near = COLOURS[core.colour_of(pawn)], HOME - ours.board[pawn], HOME - theirs.board[pawn]
    for outcome, sign in (theirs, 1), (ours, -1):
        pawns = {step.kind: (step.pawn, _gain(step)) for step in outcome.move.steps if step.pawn}
        if "swapped" in pawns and pawns["swapped"][0].colour == colour and sign * pawns["swapped"][1] > 0:
            own, other = (_named(outcome, pawns[kind][0]) for kind in ("swap", "swapped"))
            if outcome is theirs:
                words = Message("why-no-help", colour=colour_words(colour), steps=near, other=far)
                yield Fact("helps-opponent", words, Message("advice-no-help", own=own, pawn=other))
            else:
                words = Message("why-swaps", colour=colour_words(colour), steps=far, other=near)
                yield Fact("swap", words, Message("advice-swaps", pawn=other))


def _bump(victim: Pawn, ours: Outcome) -> Fact:
    left, near = _left(victim), _can_skip_the_lap(HOME - _left(victim))
    words = Message(
        "why-bumps",
        colour=colour_words(victim.colour),
        place=place_words(victim.place),
        steps=left,
        near=near,
    )
    position = ours.view.position
    left = _left(before(position, ours.move, victim))
    sides = standing(position)
    stakes = {
        "nearly-home": left <= _NEARLY_HOME,
        "short-cut": _can_skip_the_lap(HOME - left),
        "far": left < HOME / 2,
        "leader": len(sides) > 2 and victim.colour in sides[0],
        "none": True,
    }
    step = next(step for step in ours.move.steps if victim in step.bumped)
    advice = Message(
        "advice-bumps",
        pawn=_named(ours, victim),
        owner=player(victim.colour),
        way="slide" if victim.place != step.to else "sorry" if step.kind == "sorry" else "land",
        stake=next(stake for stake, applies in stakes.items() if applies),
    )
    return Fact("bump", words, advice)


def _safer(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    """Of a pawn that stands on the same square after both moves."""
    both = ours.dangers.keys() & theirs.dangers.keys()
    saved = [(theirs.dangers[pawn].chance - ours.dangers[pawn].chance, pawn) for pawn in both]
    if saved and max(saved)[0] >= _NOTABLE:
        pawn = max(saved)[1]
        risk, left = (percent_words(one.dangers[pawn].chance) for one in (theirs, ours))
        advice = Message(
            "advice-safer",
            pawn=doing(ours.view.position, ours.move, pawn)["pawn"],
            by=player(theirs.dangers[pawn].by),
            safe=not ours.dangers[pawn].chance,
        )
        yield Fact(
            "danger", Message("why-safer", place=place_words(pawn.place), risk=risk, left=left), advice
        )


def _token(code: str, token: int, outcome: Outcome, /, **params: Param) -> Message:
    """About the pawn that has a token after this move, and `already` had it if the move leaves it alone."""
    moved = any(step.kind == ("ice" if token == core.ICE else "fire") for step in outcome.move.steps)
    return _advice(code, outcome, outcome.board[token], already=not moved, **params)


def _ice(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    frozen, other = ours.board[core.ICE], theirs.board[core.ICE]
    if other != core.NOBODY and theirs.is_ours(other):
        words = Message("why-not-frozen", place=_place(theirs, other))
        yield Fact("ice", words, _token("not-frozen", core.ICE, theirs))
    if frozen != core.NOBODY and not ours.is_ours(frozen):
        who = colour_words(COLOURS[core.colour_of(frozen)])
        words = Message("why-freezes", colour=who, steps=HOME - ours.board[frozen])
        yield Fact("ice", words, _token("freezes", core.ICE, ours))
    elif frozen != core.NOBODY:
        yield Fact(
            "ice", Message("why-shields", place=_place(ours, frozen)), _token("shields", core.ICE, ours)
        )
    yield from _safer(ours, theirs)


def _fire(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    lit, other = ours.board[core.FIRE], theirs.board[core.FIRE]
    if lit != core.NOBODY and ours.is_ours(lit):
        advice = _token("fire", core.FIRE, ours, jumps=ours.jump > 0)
        yield Fact("fire", Message("why-fire", place=_place(ours, lit)), advice)
    elif other != core.NOBODY and not theirs.is_ours(other):
        words = Message("why-no-fire", colour=colour_words(COLOURS[core.colour_of(other)]))
        yield Fact("fire", words, _token("no-fire", core.FIRE, theirs))


def _card_kept(ours: Outcome, theirs: Outcome) -> Iterator[Fact]:
    kept, spent = (CARD_NUMBERS.get(one.move.card or "", 0) for one in (theirs, ours))
    if not kept or kept == spent:
        return
    pawns = [pawn for pawn in range(core.PAWNS) if ours.is_ours(pawn)]
    for feat in FEATS[:-1]:
        for pawn in pawns:
            if kept in ours.prospects.cards_for(pawn, feat) and not theirs.prospects.cards_for(pawn, feat):
                yield _with_card(pawn, feat, kept, ours, theirs)
    for pawn in pawns:
        yield from _adding_up(pawn, ours, theirs)
    if use := _use_of(kept, spent, ours):
        card = card_words(CARD_NAMES[kept])
        words = Message("why-keeps", card=card, use=use)
        yield Fact("keep-card", words, Message("advice-keeps", card=card, use=use))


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
