"""`sorry odds`: the odds of a fresh deck, or the danger to each pawn in a position."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from sorry import Position, Rules, SorryError, View
from sorry.cli.english import cards_in_words, percent, place_in_words
from sorry.cli.inputs import JsonFlag, RulesOption, SeenCards, position_text
from sorry.cli.output import WIDTH
from sorry.coach.as_json import plain
from sorry.coach.odds import DeckOdds, Draw, deck_odds
from sorry.coach.position_view import view_of

if TYPE_CHECKING:
    from sorry.coach.threats import Threat


def command(
    position: Annotated[
        list[str] | None,
        typer.Argument(metavar="POSITION", help="A position as text, or - for standard input."),
    ] = None,
    rules: RulesOption = None,
    seen: SeenCards = "",
    exact: Annotated[
        bool, typer.Option("--exact", help="Follow every run of 2s, even if Fire makes that take minutes.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give exact odds: of a fresh deck, or of each pawn being bumped or swapped.

    For a position, the board is taken as it stands, each opponent aims for that one pawn on their next
    turn, and only what the player to move may know is used.

    \b
    Examples:
      sorry odds --rules fire-ice
      sorry odds red=start,start,4,20 yellow=start,start,19,40 turn=red --seen 1,1,7
    """
    if not position:
        if seen:
            raise SorryError("--seen goes with a position. Without one, the odds are those of a fresh deck.")
        odds = deck_odds(rules or "classic")
        print(json.dumps(plain(odds)) if as_json else "\n".join(_deck_lines(odds)))
        return
    from sorry.coach.threats import LIMIT, threats

    view = view_of(_read(position_text(position), rules), seen)
    found = threats(view, limit=None if exact else LIMIT)
    answer = {"position": view.position, "unseen": view.unseen, "threats": found}
    print(json.dumps(plain(answer)) if as_json else "\n".join(_threat_lines(view, found)))


def _read(text: str, rules: str | None) -> Position:
    if rules and not re.search(r"rules\s*=", text, re.IGNORECASE):
        text = f"rules={Rules.parse(rules)} {text}"
    position = Position.parse(text)
    if rules and position.rules != Rules.parse(rules):
        raise SorryError(f"The position says rules={position.rules}, and --rules differs. Keep one.")
    return position


def _deck_lines(odds: DeckOdds) -> Iterator[str]:
    def named(question: str, draw: Draw) -> tuple[str, Fraction]:
        many = len(draw.cards) > 4
        return (
            f"{question} ({f'{len(draw.cards)} kinds' if many else cards_in_words(draw.cards)})",
            draw.chance,
        )

    yield f"A fresh deck of {odds.rules.deck} cards, rules {odds.rules}\n"
    for question, value in (
        named("A card can start a pawn", odds.start),
        ("A Sorry! card", odds.sorry.chance),
        ("None of the first 3 cards starts a pawn", odds.no_start_in_3),
        ("None of the first 5 cards starts a pawn", odds.no_start_in_5),
        ("Cards until one starts a pawn, on average", odds.cards_to_start),
        named("A card reaches anywhere on the track", odds.anywhere),
        named("A card moves backward", odds.backward),
        ("A pawn 1 behind hits you with a plain count", odds.distances[0].plain.chance),
    ):
        yield f"  {question:52}{f'{float(value):.1f} ' if value > 1 else percent(value):>6}  {value}"
    yield "\nThe chance that one card hits you\n"
    yield f"  {'from':12}{'with a plain count':32}or with a split 7"
    for row in odds.distances:
        cells = (
            f"{percent(draw.chance):>5}  {draw.chance!s:6} {cards_in_words(draw.cards):18}"
            for draw in (row.plain, row.split)
        )
        yield f"  {row.distance:2} {row.side:9}{''.join(cells)}".rstrip()
    yield "\nSlides, swaps, Sorry! and a 2's next card reach more. For those, add a position."


def _threat_lines(view: View, threats: list[Threat]) -> Iterator[str]:
    if view.seat is None:
        yield "The game is over, so no pawn is in danger."
        return
    unseen = sum(view.unseen.values())
    yield f"Danger on each opponent's next turn, as {view.seat} sees it ({unseen} cards unseen)."
    for pawn in dict.fromkeys(threat.pawn for threat in threats):
        yield f"\n{pawn.colour.title()} on {place_in_words(pawn.place)}"
        for threat in threats:
            if threat.pawn == pawn:
                yield from _one_threat(threat)
    yield f"\n{'Every other pawn is safe' if threats else 'Every pawn is safe'}: in Start, Safety or Home."
    if any(threat.margin or threat.bump.margin for threat in threats):
        yield "A range leaves out the longest runs of 2s. Add --exact to follow them all."


def _one_threat(threat: Threat) -> Iterator[str]:
    risks = {"bump": threat.bump, "swap": threat.swap}
    rows = [(name, risk.chance, risk.margin, risk.text) for name, risk in risks.items()]
    rows = [row for row in rows if row[1] or row[2]]
    if len(rows) > 1:
        rows.append(("either", threat.chance, threat.margin, ""))
    if not rows:
        yield f"  {threat.by:7} cannot reach it"
    for index, (name, chance, margin, text) in enumerate(rows):
        figure = f"to {percent(chance + margin)}" if margin else f" {chance}"
        lead = f"  {'' if index else threat.by:7} {name:7}{percent(chance):>6} {figure:16} "
        yield textwrap.fill(text, WIDTH, initial_indent=lead, subsequent_indent=" " * 41) or lead.rstrip()
