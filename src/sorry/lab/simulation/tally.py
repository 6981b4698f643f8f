"""Sums over many games. They are whole numbers, so the order of adding never changes them."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorry.core.board import NOBODY, partner_of
from sorry.lab.simulation.bookkeeping import BUMPED, CARDS, SCORES, WON_BY
from sorry.lab.simulation.plan import Integers, Plan


@dataclass(frozen=True)
class Tally:
    games: int
    unfinished: int
    first_wins: int
    # By bot.
    wins: Integers
    bumped: Integers
    scores: Integers
    squared_scores: Integers
    # Landings and bumps, as `bookkeeping` counts them.
    counts: Integers
    # How many games had each number of cards.
    lengths: Integers
    # The cards in the longest game, and minus its number, so that the earliest wins a tie.
    longest: tuple[int, int]

    def __add__(self, other: Tally) -> Tally:
        short, long = sorted((self.lengths, other.lengths), key=len)
        lengths = long.copy()
        lengths[: len(short)] += short
        sums = {
            field.name: getattr(self, field.name) + getattr(other, field.name) for field in fields(self)[:-2]
        }
        return Tally(**sums, lengths=lengths, longest=max(self.longest, other.longest))


def who_won(plan: Plan, start: int, outcomes: Integers) -> NDArray[np.bool_]:
    """For each game and each bot, whether it won."""
    return _is_winner(plan, in_rota(plan.rota.colours, start, len(outcomes)), outcomes)


def tally_of(plan: Plan, start: int, outcomes: Integers, counts: Integers) -> Tally:
    games, cards = len(outcomes), outcomes[:, CARDS]
    colours, firsts = in_rota(plan.rota.colours, start, games), in_rota(plan.rota.first, start, games)
    scores, bumped = (np.take_along_axis(outcomes, cell + colours, axis=1) for cell in (SCORES, BUMPED))
    return Tally(
        games=games,
        unfinished=int((outcomes[:, WON_BY] == NOBODY).sum()),
        first_wins=int(_is_winner(plan, firsts[:, None], outcomes).sum()),
        wins=_is_winner(plan, colours, outcomes).sum(axis=0),
        bumped=bumped.sum(axis=0),
        scores=scores.sum(axis=0),
        squared_scores=(scores * scores).sum(axis=0),
        counts=counts,
        lengths=np.bincount(cards),
        longest=(int(cards.max()), -(start + int(cards.argmax()))),
    )


def in_rota(table: NDArray[Any], start: int, games: int) -> NDArray[Any]:
    """The rows of a rota's table for these games."""
    return table[np.arange(start, start + games) % len(table)]


def _is_winner(plan: Plan, colours: Integers, outcomes: Integers) -> NDArray[np.bool_]:
    winner = outcomes[:, WON_BY, None]
    won: NDArray[np.bool_] = colours == winner
    return won | (colours == partner_of(winner)) if plan.rules.teams else won  # type: ignore[arg-type]
