"""Looking back on a game: the winning chances, the turning points, and luck apart from skill."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import NormalDist

from sorry.bots.match import MatchScore, in_match
from sorry.coach.advice import Say
from sorry.coach.chances import Luck, chances, luck_of_card, luck_of_deal
from sorry.coach.grading import GRADES, Judged, judge_all
from sorry.coach.lessons import best_found, lesson, most_useful
from sorry.coach.review_results import (
    Judgement,
    Moment,
    Report,
    Review,
    TurningPoint,
    Undone,
    luck_words,
    skill_words,
)
from sorry.game.game import Game, View
from sorry.game.history import Attempt, attempts, known_colours, take_backs, was_dealt
from sorry.game.move import Quit
from sorry.support.arguments import check_kind
from sorry.words.render import render

_TURNING_POINTS = 5
_SWING = 0.08

_Views = dict[str, View]


def review(game: Game | str | bytes | os.PathLike[str], *, match: MatchScore | None = None) -> Review:
    """Review a game, finished or not: a `Game`, a record's text or bytes, or a `Path` to one.

    With a `match`, the choices are judged for that.
    """
    check_kind("game", game, Game | str | bytes | os.PathLike, "a Game, a record's text, or a Path to one")
    check_kind("match", match, MatchScore | None, "a MatchScore")
    return Study(game if isinstance(game, Game) else Game.from_record(game), match).review()


class Study:
    """A review's figures and facts, which are slow to find, and can then be put in any language."""

    def __init__(self, game: Game, match: MatchScore | None = None) -> None:
        """In a `match`, choices are judged for that. The chances are still those of this game."""
        self.game, known, tried = game, known_colours(game), [*attempts(game)]
        views = _views(game, known, [attempt for attempt in tried if not attempt.taken_back])
        self._lucks = {
            colour: [luck_of_deal(views[0][colour])] if was_dealt(game, colour) else [] for colour in known
        }
        self._judged = judge_all(
            each._replace(view=in_match(each.view, match)) for each in tried if each.move.colour in known
        )
        standing = {each.attempt.n: each.choice for each in self._judged if not each.attempt.taken_back}
        self._start = chances([*views[0].values()])
        self._moments = tuple(_moments(game, views, self._lucks, standing))
        self._found = {colour: best_found(self._counted(colour)) for colour in known}

    def review(self, say: Say = render) -> Review:
        game, judged = self.game, self._judged
        standing = {each.attempt.n: each.in_words(say) for each in judged if not each.attempt.taken_back}
        return Review(
            names={colour: game.names.get(colour, colour.title()) for colour in game.start.colours},
            winners=game.winners,
            taken_back=take_backs(game),
            start=self._start,
            moments=tuple(replace(moment, choice=standing.get(moment.n)) for moment in self._moments),
            undone=tuple(
                _undone(each.attempt, each.in_words(say))
                for each in judged
                if each.attempt.taken_back and not each.choice.left_out
            ),
            turning_points=_turning_points(self._start, self._moments),
            players={
                colour: self._report(colour, say) if colour in self._lucks else None
                for colour in game.start.colours
            },
        )

    def _counted(self, colour: str) -> list[Judged]:
        return [
            each for each in self._judged if each.attempt.move.colour == colour and not each.choice.left_out
        ]

    def _report(self, colour: str, say: Say) -> Report:
        counted, lucks, found = self._counted(colour), self._lucks[colour], self._found[colour]
        choices = [each.choice for each in counted]
        grades, loss = (
            Counter(choice.grade for choice in choices),
            sum((choice.loss for choice in choices), 0.0),
        )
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
            hinted=sum(each.attempt.hinted and each.attempt.move.colour == colour for each in self._judged),
            grades={grade: grades[grade] for grade in GRADES},
            skill=skill,
            skill_text=say(skill_words(skill)),
            lessons=tuple(lesson(each, each.choice.loss, say) for each in most_useful(counted)),
            best_move=lesson(*found, say) if found else None,
        )


def _views(game: Game, known: list[str], made: list[Attempt]) -> list[_Views]:
    """What the seats knew before each move, and after the last. Without hands, the mover's will do."""
    past = game.copy()

    def seen(movers: _Views) -> _Views:
        seats = [seat for seat in known if seat in past.position.colours] or ["spectator"]
        return {seat: movers.get(seat) or past.view(seat) for seat in seats}

    found = [seen({})]
    for attempt in reversed(made):
        movers = {attempt.view.seat or "": attempt.view}
        if game.rules.points:
            past.undo()
        found.append(seen(movers) if game.rules.points else movers)
    return found[::-1]


def _moments(
    game: Game, views: list[_Views], lucks: dict[str, list[Luck]], choices: dict[int, Judgement]
) -> Iterator[Moment]:
    """A forced draw is folded into the move that plays the card. Each card's luck is added to `lucks`."""
    number, luck = 1, None
    for n, turn in enumerate(game.history, 1):
        move, colour = turn.move, turn.move.colour
        before, choice = views[n - 1].get(colour), choices.get(n)
        if before and turn.drawn:
            lucks[colour].append(luck_of_card(before, views[n].get(colour, before), turn.drawn, move.card))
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


def _undone(attempt: Attempt, choice: Judgement) -> Undone:
    return Undone(
        number=attempt.number,
        colour=attempt.move.colour,
        position=attempt.view.position,
        seen=",".join(attempt.view.discards),
        move=attempt.move,
        choice=choice,
    )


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
