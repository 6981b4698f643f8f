"""`sorry hint`: the best move, and what every other is worth."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from sorry import Position, SorryError
from sorry.cli.inputs import JsonFlag, PositionWords, SeenCards, position_text
from sorry.cli.output import WIDTH

if TYPE_CHECKING:
    from sorry.coach.hint import Hint, RatedMove


def command(
    position: PositionWords,
    seen: SeenCards = "",
    rollouts: Annotated[
        int, typer.Option(metavar="N", help="For a second opinion, play each move out N times.")
    ] = 0,
    seed: Annotated[str, typer.Option(metavar="S", help="The seed of the rollouts' cards.")] = "0",
    move: Annotated[str | None, typer.Option(metavar="M", help="Ask why not this move.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the best move, the reason for it, and every move's chance of winning.

    \b
    Examples:
      sorry hint red=start,4,20,s2 yellow=start,start,17,40 turn=red card=4
      sorry hint red=start,4,20,s2 yellow=start,start,17,40 turn=red card=7 --rollouts 2000
      sorry hint red=start,4,20,s2 yellow=start,start,17,40 turn=red card=4 --move "4 20-16"
    """
    from sorry.lab.simulation.hint import hint

    found = Position.parse(position_text(position))
    if found.turn is None:
        raise SorryError("This game is over, so there is no move to choose.")
    if [move.kind for move in found.shortlist] == ["draw"]:
        raise SorryError("A hint needs the card that was drawn. Add it to the position, as in card=7.")
    advice = hint(found, seen=seen, rollouts=rollouts, seed=seed, move=move)
    print(advice.to_json() if as_json else "\n".join(_lines(advice)))


def _lines(hint: Hint) -> Iterator[str]:
    yield textwrap.fill(f"Best: {hint.move.text}.", WIDTH)
    said = [hint.advice.text] * (hint.advice.text != hint.reason)
    if asked := next((option for option in hint.options[1:] if option.move == hint.asked), None):
        # The advice says "this move" of the best one, unless the other is as good.
        said.insert(0 if asked.near_tie else 1, f"Why not: {asked.move.text}?")
    yield from (textwrap.fill(line, WIDTH) for line in said)
    yield textwrap.fill(hint.reason, WIDTH)
    width = max(len("move"), *(len(str(option.move)) for option in hint.options))
    first = hint.options[0].rollout
    yield f"\n{'move':{width}}    wins    loss" + f"{'':12}{'rolled out':22}loss" * bool(first)
    for option in hint.options:
        loss = "" if option is hint.options[0] else f"{100 * option.loss:.1f}"
        tie = "near-tie" if option.near_tie else ""
        row = f"{option.move!s:{width}}  {option.chance:6.1%}  {loss:>6}  {tie:8}"
        yield (row + _rolled_out(option, with_loss=bool(loss))).rstrip()
    yield "\nA loss is in points of winning chance."
    if hint.shortlist:
        yield "Of the splits among three pawns or more, only those that gain most are weighed."
    if first:
        yield f"Each move was played out {first.games:,} times, on the same cards. Intervals are 95%."
        yield _verdict(hint)


def _rolled_out(option: RatedMove, *, with_loss: bool) -> str:
    if (found := option.rollout) is None:
        return ""
    chance = f"{found.chance:.1%} ({100 * found.interval[0]:.1f} to {100 * found.interval[1]:.1f})"
    loss = f"{100 * found.loss:.1f} ± {100 * (found.loss_interval[1] - found.loss):.1f}"
    return f"  {chance:22}{loss * with_loss}"


def _verdict(hint: Hint) -> str:
    rivals = [(option.rollout, option.move) for option in hint.options[1:] if option.rollout]
    if better := [(found.loss, str(move)) for found, move in rivals if found.loss_interval[1] < 0]:
        return f"The rollouts disagree with the hint, and prefer {min(better)[1]}."
    if close := sum(found.loss_interval[0] <= 0 for found, _ in rivals):
        return f"The rollouts cannot tell the hint from {close} other move{'s' * (close > 1)}."
    return "The rollouts agree with the hint."
