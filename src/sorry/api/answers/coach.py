"""The coach's answers, for the runner to call."""

from collections.abc import Collection
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from sorry.api.answers import describe
from sorry.api.answers.records import names_in
from sorry.api.wire import coach as schemas
from sorry.bots.match import MatchScore, in_match
from sorry.coach.as_json import as_json
from sorry.coach.position_view import view_of
from sorry.coach.progress import performance
from sorry.coach.review_results import Moment, Undone
from sorry.coach.threats import risk_words, threats
from sorry.game.formats.record_reader import read_record
from sorry.game.game import Game, View
from sorry.game.history import log_of
from sorry.game.move import move_words
from sorry.game.position import Position
from sorry.support.errors import SorryError
from sorry.support.shell import sorry_command
from sorry.table.match import Stakes
from sorry.words.message import Message
from sorry.words.render import render

if TYPE_CHECKING:
    from sorry.coach.review import Study

REVIEWED_MOVES = 4000


def analysis(form: schemas.Analyse, language: str) -> schemas.Analysis:
    position = Position.parse(form.position)
    view = view_of(position, form.seen)
    for_hint = in_match(view, MatchScore(**dict(form.match)) if form.match else None)
    may_jump = not position.rules.points and position.has_choice
    return schemas.Analysis(
        options=describe.options(position.rules),
        box=describe.box(position.rules),
        board=describe.board(position),
        hand=position.hand,
        hint=hint(for_hint, language, form.move) if position.card or position.hand or may_jump else None,
        moves=describe.moves(position, language),
        parts=describe.first_parts(position, language),
        stuck=describe.stuck(position, language),
        odds=odds(view, True, language),
    )


def review(
    record: str | bytes, language: str, people: Collection[str] = (), match: MatchScore | None = None
) -> schemas.Review:
    study = _study(record, match)
    say = partial(render, language=language)
    game, found = study.game, study.review(say)
    answer = schemas.Review.model_validate_json(as_json(found, say))
    answer.names = names_in(game, language, people)
    answer.match = Stakes.model_validate(match, from_attributes=True) if match else None
    judged: list[Moment | Undone] = [*found.moments, *found.undone]
    entries: list[schemas.Moment | schemas.Undone] = [*answer.moments, *answer.undone]
    for moment, sent in zip(judged, entries, strict=True):
        if sent.choice and moment.choice and (better := moment.choice.better):
            sent.choice.better_steps = describe.steps(better, language)
    for colour in found.players:
        if played := performance(game, found, colour):
            answer.performances[colour] = played
    return answer


def seal_if_unfinished(record: str | bytes) -> str | None:
    game = read_record(record)
    return game.seal_and_secret()[0] if game.turn else None


# Everybody at a table asks for the same review as their game ends, each in their own language.
@lru_cache(maxsize=4)
def _study(record: str | bytes, match: MatchScore | None) -> "Study":
    from sorry.coach.review import Study

    game = Game.from_record(record)
    if len(log_of(game)) > REVIEWED_MOVES:
        raise SorryError(Message("review-too-long", command=sorry_command("review", "FILE")))
    return Study(game, match)


def hint(view: View, language: str, move: str | None) -> schemas.Hint:
    from sorry.coach.hint import hint as find_hint

    found = find_hint(view, partial(render, language=language), move)
    options = [
        schemas.RatedMove(
            move=str(option.move),
            text=render(move_words(option.move), language),
            kind=option.move.kind,
            card=option.move.card,
            steps=describe.steps(option.move, language),
            chance=option.chance,
            loss=option.loss,
            near_tie=option.near_tie,
        )
        for option in found.options
    ]
    return schemas.Hint(
        position=str(view.position),
        reason=found.reason,
        advice=found.advice,
        rival=str(found.rival) if found.rival else None,
        grounds=[*found.grounds],
        asked=str(found.asked) if found.asked else None,
        options=options,
        shortlist=found.shortlist,
    )


def verdict(view: View, move: str) -> schemas.Verdict:
    """By a review's own judgement, so that the two cannot disagree."""
    from sorry.coach.grading import GRADES, judge, theme_of

    if not view.position.has_choice:
        return schemas.Verdict(mistake=False, theme=None)
    choice, facts = judge(view, view.position.find_move(move))
    is_mistake = choice.loss >= GRADES["mistake"]
    return schemas.Verdict(mistake=is_mistake, theme=theme_of(facts) if is_mistake else None)


def odds(view: View, danger: bool, language: str) -> schemas.Odds:
    from sorry.coach.chances import chances

    dangers = [
        schemas.Danger(
            pawn=str(threat.pawn),
            by=threat.by,
            bump=float(threat.bump.chance),
            margin=float(threat.bump.margin),
            cards=render(risk_words(threat.bump), language),
            swap=float(threat.swap.chance),
        )
        for threat in (threats(view) if danger else ())
    ]
    return schemas.Odds(
        position=str(view.position), chances=chances([view]), unseen=view.unseen, dangers=dangers
    )
