"""The coach's answers, in a few lines that fit under the board."""

from collections.abc import Iterator
from fractions import Fraction

from sorry import View
from sorry.cli.english import percent, place_in_words
from sorry.cli.terminal.menu import Menu


def hint_lines(view: View, menu: Menu) -> Iterator[str]:
    from sorry.coach.hint import hint

    found = hint(view)
    numbers = {entry: str(number) for number, (_, entry) in enumerate(menu.entries, 1)}
    typed = numbers.get(found.move, found.move)
    yield f"Hint: type {typed} for a {percent(Fraction(found.chance))} chance to win. {found.advice.text}"
    if found.reason != found.advice.text:
        yield found.reason
    if found.move not in numbers:
        yield f"That is: {found.move.text}."


def danger_lines(view: View) -> Iterator[str]:
    from sorry.coach.threats import threats

    found = [threat for threat in threats(view, [view.seat or ""]) if threat.chance]
    for threat in found:
        risks = {"bump": threat.bump, "swap": threat.swap}
        words = (
            f"{name} {'at least ' * bool(risk.margin)}{percent(risk.chance)} ({risk.text})"
            for name, risk in risks.items()
            if risk.chance
        )
        yield f"On {place_in_words(threat.pawn.place)}, {threat.by} can {', '.join(words)}."
    if not found:
        yield "No opponent can reach your pawns where they stand."
