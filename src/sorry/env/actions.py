"""The actions: every choice that a rule set could ever allow, in a fixed order. `layout` explains slots."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from sorry.core import board as core
from sorry.core import move as packed
from sorry.core.cards import (
    FIRE_CARD,
    ICE_CARD,
    NO_CARD,
    back_count,
    bumps_from_start,
    forward_count,
    splits,
    starts_a_pawn,
    swaps,
)
from sorry.core.options import SPLIT_ANY, Options
from sorry.core.scratch import blank
from sorry.core.splits import SEVEN
from sorry.env.choices import BACK, BUMP, ENTER, PART, key_of, list_choices, pack_action
from sorry.game.names import CARD_NAMES, CARD_NUMBERS
from sorry.game.position_state import PositionState


class Action(NamedTuple):
    """What an action number means. docs/learning.md has each kind's fields."""

    kind: str
    card: str | None = None
    pawn: int | None = None
    other: int | None = None
    part: int | None = None
    token: int | None = None
    escort: int | None = None


_KINDS = {
    "draw": packed.DRAW,
    "jump": packed.JUMP,
    "discard": packed.DISCARD,
    "pass": packed.PASS,
    "forward": packed.LAND,
    "split": packed.SPLIT,
    "swap": packed.SWAP,
    "back": BACK,
    "start": ENTER,
    "sorry": BUMP,
    "part": PART,
}


@cache
def actions_of(rules: Options) -> tuple[Action, ...]:
    slots = [slot for slot in range(core.PAWNS) if slot % 4 < rules.pawns]
    own = [slot for slot in slots if core.same_side(rules, 0, core.colour_of(slot))]
    takers = {ICE_CARD: [slot for slot in slots if slot not in own], FIRE_CARD: own} if rules.tokens else {}
    actions = [Action("draw"), Action("jump")]
    for card, name in CARD_NAMES.items():
        for token, action in product([None, *takers.get(card, [])], _plays(rules, card, own, slots)):
            may_escort = rules.tokens and action.kind in ("forward", "split", "part")
            for escort in [None, *range(rules.pawns * may_escort)]:
                actions.append(action._replace(token=token, escort=escort))
        actions += [Action("discard", name)] * rules.points
    return tuple(actions)


def _plays(rules: Options, card: int, own: list[int], slots: list[int]) -> Iterator[Action]:
    name = CARD_NAMES[card]
    starts = [slot for slot in own if slot % 4 == 0]
    yield Action("pass", name)
    if starts_a_pawn(rules, card):
        yield from (Action("start", name, pawn) for pawn in starts)
    if forward_count(rules, card):
        yield from (Action("forward", name, pawn) for pawn in own)
    if back_count(card):
        yield from (Action("back", name, pawn) for pawn in own)
    if splits(card) and rules.split == SPLIT_ANY:
        yield from (Action("part", name, pawn, part=part) for pawn, part in product(own, range(1, SEVEN)))
    elif splits(card):
        for (pawn, other), part in product(permutations(own, 2), range(1, SEVEN)):
            yield Action("split", name, pawn, other, part)
    if swaps(card) or bumps_from_start(card):
        for pawn, other in product(own if swaps(card) else starts, slots):
            if core.colour_of(pawn) != core.colour_of(other):
                yield Action("swap" if swaps(card) else "sorry", name, pawn, other)


@cache
def numbers_of(rules: Options) -> dict[int, int]:
    """Each action's number, by its key."""
    numbers = {}
    for number, (kind, card, *fields) in enumerate(actions_of(rules)):
        slots = (core.NOBODY if field is None else field for field in fields)
        numbers[pack_action(_KINDS[kind], CARD_NUMBERS.get(card or "", NO_CARD), *slots)] = number
    return numbers


def legal_actions(state: PositionState, begun: int) -> dict[int, int]:
    """Each legal action's choice, once the parts of a split in `begun` have been chosen."""
    rules, board, listed = state.options, state.board, state.shortlist()
    choices, numbers = [*listed, *blank(packed.MAX_MOVES * (rules.split == SPLIT_ANY))], numbers_of(rules)
    count = list_choices(rules, board, begun, choices, len(listed))
    return {numbers[key_of(rules, board, choice)]: choice for choice in choices[:count]}
