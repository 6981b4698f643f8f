"""How good a choice was, on what its player could know."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from sorry.bots.expert.opinion import glances
from sorry.coach.advice import Say, advice_in
from sorry.coach.explain import as_advice, grounds_for, in_words
from sorry.coach.facts import Fact
from sorry.coach.hint import NEAR_TIE, among_candidates, ranked
from sorry.coach.review_results import Ground, Judgement
from sorry.game.game import View
from sorry.game.history import Attempt
from sorry.game.move import Move, Quit

# Each grade begins at this much winning chance given away.
GRADES = {"best": 0.0, "good": NEAR_TIE, "slip": 0.02, "mistake": 0.05, "blunder": 0.1}


class Judged(NamedTuple):
    """A judgement in no language yet, and the `facts` that speak for the best move."""

    attempt: Attempt
    choice: Judgement
    facts: Sequence[Fact]

    @property
    def theme(self) -> str:
        return theme_of(self.facts)

    def in_words(self, say: Say) -> Judgement:
        if not self.choice.better:
            return self.choice
        return replace(
            self.choice,
            reason=say(in_words(self.facts)),
            advice=advice_in(as_advice(self.facts, self.attempt.view, self.choice.better), say),
            grounds=tuple(Ground(fact.kind, say(fact.words)) for fact in self.facts),
        )


def theme_of(facts: Sequence[Fact]) -> str:
    return facts[0].kind if facts else "other"


def judge_all(tried: Iterable[Attempt]) -> list[Judged]:
    """Of several tries at one position the worst counts, so that no take-back can raise a player's skill."""
    judged = [
        Judged(attempt, *judge(attempt.view, attempt.move))
        for attempt in tried
        if not isinstance(attempt.move, Quit) and attempt.view.position.has_choice
    ]
    best_first = (each.attempt for each in sorted(judged, key=lambda each: each.choice.loss))
    worst = {(each.n, each.view.position): each for each in best_first if not each.hinted}

    def left_out(attempt: Attempt) -> str | None:
        if attempt.hinted:
            return "hinted"
        return None if attempt is worst[attempt.n, attempt.view.position] else "retried"

    return [each._replace(choice=replace(each.choice, left_out=left_out(each.attempt))) for each in judged]


def judge(view: View, move: Move) -> tuple[Judgement, list[Fact]]:
    moves, move = among_candidates(view, move)
    # Looking ahead is most of a review's work, so it is kept for the moves that look doubtful.
    rough = glances(view, moves)
    gaps = [_beyond_a_tie(max(rough) - chance) for chance in rough]
    if not gaps[moves.index(move)]:
        return Judgement(grade="best", loss=0.0, stake=fmean(gaps)), []
    options = ranked(view, moves)
    losses = {option.move: _beyond_a_tie(option.loss) for option in options}
    grade = max((least, name) for name, least in GRADES.items() if losses[move] >= least)[1]
    choice, best = Judgement(grade=grade, loss=losses[move], stake=fmean(losses.values())), options[0]
    if choice.loss < GRADES["slip"]:
        return choice, []
    return replace(choice, better=best.move, chance=best.chance), grounds_for(
        view, best.move, move, choice.loss
    )


def _beyond_a_tie(loss: float) -> float:
    return loss if loss >= NEAR_TIE else 0.0
