"""What the shell offers for the values of options."""

from collections.abc import Iterable

from sorry.bots.registry import CATALOGUE
from sorry.game.rules import EDITIONS, HOUSE_RULES, VARIATIONS


def _in_a_list(typed: str, words: Iterable[str]) -> list[str]:
    done, comma, last = typed.rpartition(",")
    return [done + comma + word for word in words if word.startswith(last)]


def complete_rules(incomplete: str) -> list[str]:
    house_rules = (f"{name}:{value}" for name, values in HOUSE_RULES.items() for value in values)
    return _in_a_list(incomplete, [*VARIATIONS, *house_rules] if "," in incomplete else EDITIONS)


def complete_bots(incomplete: str) -> list[str]:
    return _in_a_list(incomplete, (entry.name for entry in CATALOGUE))


def complete_seats(incomplete: str) -> list[str]:
    return _in_a_list(incomplete, ["person"]) + complete_bots(incomplete)
