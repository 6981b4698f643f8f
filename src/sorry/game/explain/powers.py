"""What each card can do under some rules, as a list and in words. The core's `cards` decides all of it."""

from dataclasses import dataclass

from sorry.core import cards
from sorry.game.names import CARD_NUMBERS
from sorry.game.rules import Rules, options_of
from sorry.words.message import Message


@dataclass(frozen=True)
class Power:
    """`count` is the squares of a forward or back, and the most pawns that may share a split."""

    kind: str
    count: int | None = None


_WITH_ANY_CHOICE = ("ice", "fire", "again")


def powers_of(rules: Rules, card: str) -> list[Power]:
    """The card's choices, and then what comes with any of them: ice, fire or again."""
    options, number = options_of(rules), CARD_NUMBERS[card]
    held = {
        Power("bump"): cards.bumps_from_start(number),
        Power("start"): cards.starts_a_pawn(options, number),
        Power("forward", cards.forward_count(options, number)): cards.forward_count(options, number),
        Power("back", cards.back_count(number)): cards.back_count(number),
        Power("split", cards.most_parts(options)): cards.splits(number),
        Power("swap"): cards.swaps(number),
        Power("ice"): cards.moves_ice(options, number),
        Power("fire"): cards.moves_fire(options, number),
        Power("again"): cards.draws_again(options, number),
    }
    return [power for power, has in held.items() if has]


def card_rule(rules: Rules, card: str) -> Message:
    powers = {power.kind: power.count for power in powers_of(rules, card)}
    choices = (
        Message(f"power-{kind}", count=powers[kind] or 0) for kind in powers if kind not in _WITH_ANY_CHOICE
    )
    token = next((kind for kind in ("ice", "fire") if kind in powers), "none")
    rule = Message("card-rule", token=token, choices=tuple(choices))
    if "again" not in powers:
        return rule
    return Message("card-rule-play-again" if rules.points else "card-rule-draw-again", rule=rule)
