"""The coach. It is given the caller's View or record, and nothing else."""

import json
from dataclasses import asdict, replace
from functools import cache, partial

from sorry.coach.progress import progress
from sorry.coach.puzzles import PUZZLES
from sorry.game.names import COLOURS
from sorry.table.answers import coach, describe
from sorry.table.answers.following import followed_json
from sorry.table.decisions import playing
from sorry.table.errors import RefusedError
from sorry.table.operations.history import get_record, record_in
from sorry.table.operations.visit import Visit
from sorry.table.tables import Tables
from sorry.table.wire import forms
from sorry.table.wire.coach import Analyse, AskProgress, Follow
from sorry.words.message import Message
from sorry.words.render import render


def _must_be_allowed(visit: Visit) -> None:
    if not visit.table.state.coach:
        raise RefusedError("forbidden", Message("coach-off"))


async def get_hint(visit: Visit, move: str | None = None) -> str:
    _must_be_allowed(visit)
    view = visit.game_view
    if view.seat is None or view.seat != view.position.turn:
        raise RefusedError("conflict", Message("hint-out-of-turn"))
    hint = await visit.tables.runner.compute("advice", coach.hint_json, view, visit.language, move)
    await visit.table.act(visit.key, partial(playing.hinted, position=view.position))
    return hint


async def get_odds(visit: Visit, danger: bool) -> str:
    _must_be_allowed(visit)
    return await visit.tables.runner.compute(
        "advice", coach.odds_json, visit.game_view, danger, visit.language
    )


async def get_review(visit: Visit, game: int | None, shared: bool) -> str:
    state = visit.table.state
    if game in (None, state.game_number) and state.status != "over" and not state.coach:
        raise RefusedError("forbidden", Message("review-too-soon"))
    record = await get_record(visit, game, shared)
    return await visit.tables.runner.compute(
        "review", coach.review_json, record, visit.language, visit.peoples_names
    )


async def review_record(tables: Tables, form: forms.OpenRecord, language: str) -> str:
    record = record_in(form)
    seal = await tables.runner.compute("analysis", coach.seal_if_unfinished, record)
    if seal and any(
        not (state.coach or state.game.over) and state.game.seal == seal for state in tables.states()
    ):
        raise RefusedError("forbidden", Message("review-too-soon"))
    return await tables.runner.compute("review", coach.review_json, record, language)


async def analyse_position(tables: Tables, form: Analyse, language: str) -> str:
    return await tables.runner.compute(
        "analysis", coach.analysis_json, form.position, form.seen, language, form.move
    )


async def follow_game(tables: Tables, form: Follow, language: str) -> str:
    return await tables.runner.compute("replay", followed_json, form, language)


def sum_up(form: AskProgress, language: str) -> str:
    def shown(name: str) -> str:
        return describe.name(
            name.lower() if name.lower() in COLOURS else "red", name, language, of_a_bot=True
        )

    games = [replace(game, opponents=tuple(map(shown, game.opponents))) for game in form.games]
    return json.dumps(asdict(progress(games, partial(render, language=language))))


@cache
def list_puzzles() -> str:
    return PUZZLES.read_text(encoding="utf-8")
