"""The coach. It is given the caller's View or record, and nothing else."""

from dataclasses import replace
from functools import cache, partial

from sorry.api.answers import coach, describe
from sorry.api.answers.following import followed
from sorry.api.host import Call, Host
from sorry.api.operation import PLAYER, operation
from sorry.api.operations.history import Shared, at_game, record_of
from sorry.api.visit import Visit
from sorry.api.wire import forms
from sorry.api.wire.coach import (
    Analyse,
    Analysis,
    AskProgress,
    CheckMove,
    Follow,
    Followed,
    Hint,
    Odds,
    Puzzles,
    Review,
    Verdict,
)
from sorry.bots.match import in_match
from sorry.coach.progress import Progress, progress
from sorry.coach.puzzles import PUZZLES
from sorry.game.game import View
from sorry.game.names import COLOURS
from sorry.table.decisions import playing
from sorry.table.errors import RefusedError
from sorry.words.message import Message
from sorry.words.render import render


def _view_for_the_coach(visit: Visit) -> View:
    if not visit.state.coach:
        raise RefusedError("forbidden", Message("coach-off"))
    return visit.state.view_of(visit.caller)


def _view_to_move(visit: Visit) -> View:
    view = _view_for_the_coach(visit)
    if view.seat is None or view.seat != visit.state.game.turn:
        raise RefusedError("conflict", Message("hint-out-of-turn"))
    return in_match(view, visit.state.match_score)


@operation("GET tables/{id}/hint", limit="advice")
async def get_hint(visit: Visit, move: forms.Line | None = None) -> Hint:
    """The caller's moves ranked, with a reason for the best, or for why not `move`."""
    view = _view_to_move(visit)
    hint = await visit.runner.compute("advice", coach.hint, view, visit.language, move)
    await visit.store(lambda state, _: playing.hinted(state, view.position))
    return hint


@operation("POST tables/{id}/check", caller=PLAYER, limit="advice")
async def check_move(visit: Visit, form: CheckMove) -> Verdict:
    """Whether a move that the caller is about to play is a big mistake. If so, it counts as their choice."""
    playing.must_be_current(visit.state, form.version)
    view = _view_to_move(visit)
    move = str(view.position.find_move(form.move))
    verdict = await visit.runner.compute("advice", coach.verdict, view, move)
    if verdict.mistake:
        await visit.store(lambda state, _: playing.hinted(state, view.position, mistake=move))
    return verdict


@operation("GET tables/{id}/odds", limit="advice")
async def get_odds(visit: Visit, danger: bool = True) -> Odds:
    """Each side's chance, the cards not yet seen and each pawn's danger, as the caller may know them."""
    return await visit.runner.compute(
        "advice", coach.odds, _view_for_the_coach(visit), danger, visit.language
    )


@operation("GET tables/{id}/review", limit="reviews")
async def get_review(visit: Visit, game: int | None = None, shared: Shared = False) -> Review:
    """A review of a game at this table. An unfinished one needs the coach to be allowed."""
    state = visit.state
    if game in (None, state.game_number) and state.status != "over" and not state.coach:
        raise RefusedError("forbidden", Message("review-too-soon"))
    then = await at_game(visit, game)
    record = await record_of(visit, then, shared)
    return await visit.runner.compute(
        "review", coach.review, record.text, visit.language, state.peoples_names, then.match_score
    )


@operation("POST reviews", limit="reviews")
async def review_record(call: Call[Host], form: forms.OpenRecord) -> Review:
    """A review of a record, unless its seal is that of a game being played here without the coach."""
    tables, record = call.host.tables, form.content()
    seal = await tables.runner.compute("analysis", coach.seal_if_unfinished, record)
    if seal and any(
        not (state.coach or state.game.over) and state.game.seal == seal for state in tables.states()
    ):
        raise RefusedError("forbidden", Message("review-too-soon"))
    return await tables.runner.compute("review", coach.review, record, call.language)


@operation("POST analysis", limit="advice")
async def analyse_position(call: Call[Host], form: Analyse) -> Analysis:
    """Every legal move of a position ranked, why pawns cannot move, and the odds."""
    return await call.host.tables.runner.compute("analysis", coach.analysis, form, call.language)


@operation("POST following", limit="advice")
async def follow_game(call: Call[Host], form: Follow) -> Followed:
    """Where a game on a cardboard board stands after these entries. Nothing is stored."""
    return await call.host.tables.runner.compute("replay", followed, form, call.language)


@operation("POST progress", limit="advice")
async def sum_up(call: Call[Host], form: AskProgress) -> Progress:
    """One player's results, skill, luck and habits, from the `performances` of their reviews."""

    def shown(name: str) -> str:
        colour = name.lower() if name.lower() in COLOURS else "red"
        return describe.name(colour, name, call.language, of_a_bot=True)

    games = [replace(game, opponents=tuple(map(shown, game.opponents))) for game in form.games]
    return progress(games, partial(render, language=call.language))


@operation("GET puzzles")
async def list_puzzles(_: Call[Host]) -> Puzzles:
    """Positions that have one clearly best move."""
    return _puzzles()


@cache
def _puzzles() -> Puzzles:
    return Puzzles.model_validate_json(PUZZLES.read_bytes())
