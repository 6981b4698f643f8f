"""What a review opens with: a player's most useful mistakes, and the best move that they found."""

from collections.abc import Sequence

from sorry.coach.advice import Say, advice_in
from sorry.coach.explain import as_advice, grounds_for, in_words
from sorry.coach.grading import GRADES, Judged
from sorry.coach.hint import NEAR_TIE, among_candidates, ranked
from sorry.coach.review_results import Lesson
from sorry.game.position import result_of

_LESSONS = 3
_CONTENDERS = 3  # Each needs the expert's lookahead.


def most_useful(choices: Sequence[Judged]) -> list[Judged]:
    """The costliest mistakes, but a theme comes twice only when there is no other to teach."""
    mistakes = sorted((each for each in choices if each.choice.better), key=lambda each: -each.choice.loss)
    themes = [each.theme for each in mistakes]
    fresh_first = sorted(range(len(mistakes)), key=lambda at: themes[at] in themes[:at])
    return [mistakes[at] for at in sorted(fresh_first[:_LESSONS])]


def best_found(choices: Sequence[Judged]) -> tuple[Judged, float] | None:
    """Of the best moves with most at stake, the one furthest ahead of the next best, and by how much.

    A move that wins at once takes no finding.
    """
    right = [each for each in choices if not each.choice.loss and not result_of(each.attempt.move).winners]
    leads = []
    for each in sorted(right, key=lambda each: -each.choice.stake)[:_CONTENDERS]:
        moves, move = among_candidates(each.attempt.view, each.attempt.move)
        options = ranked(each.attempt.view, moves)
        loss = next(option.loss for option in options if option.move == move)
        rival = next((option for option in options if option.loss >= NEAR_TIE), None)
        if rival and rival.loss - loss >= GRADES["slip"]:
            leads.append((rival.loss - loss, each, move, rival.move))
    if not leads:
        return None
    lead, each, move, other = max(leads, key=lambda found: found[0])
    return each._replace(facts=grounds_for(each.attempt.view, move, other, lead)), lead


def lesson(judged: Judged, worth: float, say: Say) -> Lesson:
    attempt = judged.attempt
    return Lesson(
        number=attempt.number,
        position=attempt.view.position,
        seen=",".join(attempt.view.discards),
        move=attempt.move,
        better=judged.choice.better,
        worth=worth,
        theme=judged.theme,
        advice=advice_in(as_advice(judged.facts, attempt.view, judged.choice.better or attempt.move), say),
        reason=say(in_words(judged.facts)),
    )
