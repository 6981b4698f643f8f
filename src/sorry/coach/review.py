"""Looking back on a game: the winning chances, the turning points, and luck apart from skill."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import NormalDist, fmean

from sorry.coach.chances import Luck, chances, glances, luck_of_card, luck_of_deal
from sorry.coach.explain import grounds_for, in_words
from sorry.coach.hint import NEAR_TIE, among_candidates, ranked
from sorry.coach.review_results import (
    Ground,
    Judgement,
    Moment,
    Report,
    Review,
    TurningPoint,
    Undone,
    counted,
    luck_words,
    skill_words,
)
from sorry.game.game import Game, View
from sorry.game.history import Attempt, attempts, known_colours, take_backs, was_dealt
from sorry.game.move import Move, Quit
from sorry.words.message import Message
from sorry.words.render import render

# Each grade begins at this much winning chance given away.
GRADES = {"best": 0.0, "good": NEAR_TIE, "slip": 0.02, "mistake": 0.05, "blunder": 0.1}
_TURNING_POINTS = 5
_SWING = 0.08

_Views = dict[str, View]
_Say = Callable[[Message], str]


def review(game: Game | str | bytes | os.PathLike[str]) -> Review:
    """Review a game, finished or not: a `Game`, a record's text or bytes, or a `Path` to one."""
    return review_in_words(game if isinstance(game, Game) else Game.from_record(game), render)


def review_in_words(game: Game, say: _Say) -> Review:
    known = known_colours(game)
    views = _views(game, known)
    lucks: dict[str, list[Luck]] = {
        colour: [luck_of_deal(views[0][colour])] if was_dealt(game, colour) else [] for colour in known
    }
    judged = _judge_all(game, known, say)
    standing = {attempt.n: choice for attempt, choice in judged if not attempt.taken_back}
    start, moments = chances([*views[0].values()]), tuple(_moments(game, views, lucks, standing))
    undone = tuple(_undone(*each) for each in judged if each[0].taken_back and not each[1].left_out)
    hinted = Counter(attempt.move.colour for attempt, _ in judged if attempt.hinted)
    return Review(
        names={colour: game.names.get(colour, colour.title()) for colour in game.start.colours},
        winners=game.winners,
        taken_back=take_backs(game),
        start=start,
        moments=moments,
        undone=undone,
        turning_points=_turning_points(start, moments),
        players={
            colour: _report(counted((*moments, *undone), colour), hinted[colour], lucks[colour], say)
            if colour in known
            else None
            for colour in game.start.colours
        },
    )


def _views(game: Game, known: list[str]) -> list[_Views]:
    """What each seat knew before each move, and after the last."""
    past, found = game.copy(), []
    while True:
        seats = [seat for seat in known if seat in past.position.colours]
        found.append({seat: past.view(seat) for seat in seats or ["spectator"]})
        if not past.history:
            return found[::-1]
        past.undo()


def _moments(
    game: Game, views: list[_Views], lucks: dict[str, list[Luck]], choices: dict[int, Judgement]
) -> Iterator[Moment]:
    """A forced draw is folded into the move that plays the card. Each card's luck is added to `lucks`."""
    number, luck = 1, None
    for n, turn in enumerate(game.history, 1):
        move, colour = turn.move, turn.move.colour
        before, choice = views[n - 1].get(colour), choices.get(n)
        if before and turn.drawn:
            lucks[colour].append(luck_of_card(before, views[n][colour], turn.drawn, move.card))
            luck = lucks[colour][-1].gain
        goes_on = move.kind == "draw" and n < len(game.history)
        quits, won = isinstance(move, Quit), move.winners if isinstance(move, Quit) else ()
        if choice or not goes_on:
            odds = dict.fromkeys(won, 1.0) or chances([*views[n - goes_on].values()])
            yield Moment(
                number=number,
                n=n,
                colour=colour,
                move=move,
                chances=dict.fromkeys(game.start.colours, 0.0) | odds,
                luck=None if goes_on or quits else luck,
                choice=choice,
            )
        if not goes_on:
            number, luck = number + 1, luck if quits and turn.position.card else None


def _judge_all(game: Game, known: list[str], say: _Say) -> list[tuple[Attempt, Judgement]]:
    """Of several tries at one position the worst counts, so that no take-back can raise a player's skill."""
    judged = [
        (attempt, _judge(attempt.view, attempt.move, say))
        for attempt in attempts(game)
        if attempt.move.colour in known
        and not isinstance(attempt.move, Quit)
        and attempt.view.position.has_choice
    ]
    best_first = sorted(judged, key=lambda each: each[1].loss)
    worst = {(each.n, each.view.position): each for each, _ in best_first if not each.hinted}

    def left_out(attempt: Attempt) -> str | None:
        if attempt.hinted:
            return "hinted"
        return None if attempt is worst[attempt.n, attempt.view.position] else "retried"

    return [(attempt, replace(choice, left_out=left_out(attempt))) for attempt, choice in judged]


def _undone(attempt: Attempt, choice: Judgement) -> Undone:
    return Undone(
        number=attempt.number,
        colour=attempt.move.colour,
        position=attempt.view.position,
        seen=",".join(attempt.view.discards),
        move=attempt.move,
        choice=choice,
    )


def _judge(view: View, move: Move, say: _Say) -> Judgement:
    """How good a move was, on the View that its player had."""
    moves, move = among_candidates(view, move)
    # Looking ahead is most of a review's work, so it is kept for the moves that look doubtful.
    rough = glances(view, moves)
    gaps = [_beyond_a_tie(max(rough) - chance) for chance in rough]
    if not gaps[moves.index(move)]:
        return Judgement(grade="best", loss=0.0, stake=fmean(gaps))
    options = ranked(view, moves)
    losses = {option.move: _beyond_a_tie(option.loss) for option in options}
    grade = max((least, name) for name, least in GRADES.items() if losses[move] >= least)[1]
    choice, best = Judgement(grade=grade, loss=losses[move], stake=fmean(losses.values())), options[0]
    if choice.loss < GRADES["slip"]:
        return choice
    facts = grounds_for(view, best.move, move, choice.loss)
    grounds = tuple(Ground(fact.kind, say(fact.words)) for fact in facts)
    return replace(choice, better=best.move, chance=best.chance, reason=say(in_words(facts)), grounds=grounds)


def _beyond_a_tie(loss: float) -> float:
    return loss if loss >= NEAR_TIE else 0.0


def _turning_points(start: dict[str, float], moments: Sequence[Moment]) -> tuple[TurningPoint, ...]:
    found = []
    for before, moment in zip([start, *(moment.chances for moment in moments)], moments, strict=False):
        swings = {colour: moment.chances[colour] - chance for colour, chance in before.items()}
        # The mover's own swing is the one to tell, unless somebody else's is far greater.
        colour = max(swings, key=lambda each: abs(swings[each]) * (1.5 if each == moment.colour else 1))
        if abs(swings[colour]) >= _SWING and not isinstance(moment.move, Quit):
            found.append(
                TurningPoint(
                    number=moment.number,
                    n=moment.n,
                    colour=colour,
                    before=before[colour],
                    after=moment.chances[colour],
                    cause=_cause(moment, swings[moment.colour]),
                )
            )
    found.sort(key=lambda point: -abs(point.after - point.before))
    return tuple(sorted(found[:_TURNING_POINTS], key=lambda point: point.n))


def _cause(moment: Moment, swing: float) -> str | None:
    """What accounts for at least half of the mover's swing."""
    parts = {"choice": -moment.choice.loss if moment.choice else 0, "card": moment.luck or 0}
    return next((cause for cause, part in parts.items() if swing and part / swing >= 0.5), None)


def _report(numbered: list[tuple[int, Judgement]], hinted: int, lucks: list[Luck], say: _Say) -> Report:
    choices = [choice for _, choice in numbered]
    grades, loss = Counter(choice.grade for choice in choices), sum((choice.loss for choice in choices), 0.0)
    luck, spread = sum((one.gain for one in lucks), 0.0), sqrt(sum(one.variance for one in lucks))
    percentile = NormalDist().cdf(luck / spread) if spread else 0.5
    stake = sum(choice.stake for choice in choices)
    skill = max(0.0, 1 - loss / stake) if stake else None
    return Report(
        luck=luck,
        luck_percentile=percentile,
        luck_text=say(luck_words(percentile)),
        loss=loss,
        choices=len(choices),
        hinted=hinted,
        grades={grade: grades[grade] for grade in GRADES},
        skill=skill,
        skill_text=say(skill_words(skill)),
    )
