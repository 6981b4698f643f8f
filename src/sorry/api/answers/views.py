"""What each caller sees of a table, built up from the engine's View for their seat."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any

from sorry.api.answers import describe
from sorry.api.wire import schemas
from sorry.game.explain.scores import score_words
from sorry.game.game_state import Turn
from sorry.game.move import move_words, state_before
from sorry.game.position import Position, state_of
from sorry.game.rules import Rules
from sorry.table.callers import Caller
from sorry.table.digest import Digest
from sorry.table.state import TableState, TookBack
from sorry.table.table import Table
from sorry.words.message import Message
from sorry.words.render import render

RECENT_EVENTS = 12
PAST_TURNS = 20


def score_sheet(
    table: TableState | Digest, rules: Rules, away: Collection[str], language: str
) -> dict[str, Any]:
    """Fields of a `schemas.ScoreSheet`, with the names that nobody chose put in this language."""
    people = {(colour, seat.name) for colour, seat in table.seats.items() if seat.kind != "bot"}

    def shown(colour: str, name: str) -> str:
        return describe.name(colour, name, language, of_a_bot=(colour, name) not in people)

    standings, finishes = table.standings, table.finishes
    seats = [
        schemas.Seat(
            colour=colour,
            name=shown(colour, seat.name),
            kind=seat.kind,
            bot=seat.bot,
            away=colour in away,
            lent=seat.lent,
            **dict(standings[colour]),
        )
        for colour, seat in table.seats.items()
    ]
    return {
        "rules": str(rules),
        "seats": seats,
        "results": [finish for finish in finishes if finish.place == 1],
        "finishes": [
            finish.model_copy(
                update={"names": {each: shown(each, name) for each, name in finish.names.items()}}
            )
            for finish in finishes
        ],
        "totals": table.totals if rules.points else None,
    }


def event(n: int, happened: Turn | TookBack, finished: Collection[str], language: str) -> schemas.Event:
    if isinstance(happened, Turn):
        return describe.event(n, happened, language, finished)
    return schemas.Event(
        n=n,
        colour=happened.colour,
        kind="takeback",
        move=None,
        text=render(Message("move-taken-back", move=happened.move), language),
        card=None,
        reason=None,
        steps=[],
        board=describe.board(happened.position, finished),
        pile=happened.pile,
        back_to=happened.back_to,
        turns=happened.turns,
    )


def log(
    game: int, happenings: Sequence[Turn | TookBack], finished: Collection[str], after: int, language: str
) -> schemas.Log:
    events = [
        event(n, happened, finished, language) for n, happened in enumerate(happenings[after:], after + 1)
    ]
    return schemas.Log(game=game, events=events)


def past_turn(state: TableState, keep: int, language: str) -> schemas.PastTurn:
    move = state.game.history[keep].move
    return schemas.PastTurn(
        event=state.turns.made[keep].event,
        colour=move.colour,
        text=render(move_words(move), language),
        steps=describe.steps(move, language),
        board=describe.board(Position(state_before(move)), state.finished),
        turns=state.turns.since(keep),
    )


def past_turns(state: TableState, caller: Caller, language: str) -> schemas.PastTurns:
    """The caller's latest turns that could be played again."""
    points = (keep for keep in state.turns.of(state.in_person(caller)) if keep is not None)
    return schemas.PastTurns(
        game=state.game_number,
        turns=[past_turn(state, keep, language) for keep in islice(points, PAST_TURNS)],
    )


def _take_back(state: TableState, language: str) -> schemas.TakeBack | None:
    request = state.request
    if request is None:
        return None
    further = request.keep != state.turns.latest([request.colour])
    agreed = [colour for colour in state.seats if colour in request.agreed]
    asked_for = dict(past_turn(state, request.keep, language))
    return schemas.TakeBack(id=request.id, further=further, waiting=state.awaited, agreed=agreed, **asked_for)


def table_view(table: Table, caller: Caller, language: str, events_after: int = 0) -> schemas.TableView:
    state, game, attendance = table.state, table.state.game, table.presence.attendance
    mine = state.in_person(caller)
    to_move, latest = game.turn in mine, state.turns.latest(mine)
    view = game.view(game.turn if to_move else "spectator")
    can_take_back = not state.request and (latest is not None or state.turns.last_choice(mine) is not None)
    scores = state.result.scores if game.over else None
    first_event = max(len(state.events) - RECENT_EVENTS, events_after)
    return schemas.TableView(
        **score_sheet(state, game.rules, attendance.away, language),
        id=state.id,
        status=state.status,
        game=state.game_number,
        you=schemas.You(colours=list(caller.colours), host=caller.host, can_take_back=can_take_back),
        board=describe.board(view.position, state.finished),
        version=state.version,
        era=table.era,
        place=state.place,
        can_play_on=state.can_play_on,
        paused=state.paused,
        options=describe.options(game.rules),
        position=str(view.position),
        pile=view.pile,
        discard=view.discards[-1] if view.discards else None,
        hands={colour: game.view(colour).hand for colour in state.hands_of(caller) if game.rules.points},
        moves=describe.moves(view.position, language) if to_move else [],
        parts=describe.first_parts(view.position, language) if to_move else None,
        stuck=describe.stuck(view.position, language) if to_move else {},
        events=log(state.game_number, state.events, state.finished, first_event, language).events,
        event_count=len(state.events),
        latest_turn=None if latest is None else state.turns.made[latest].event,
        takeback=_take_back(state, language),
        notice=state.news and schemas.Notice(id=state.news[0], text=render(state.news[1], language)),
        scores=scores,
        score_text=render(score_words(state_of(game.position)), language) if scores else None,
        coach=state.coach,
        code=state.code if caller.member else None,
        spectators=attendance.spectators,
        seal=game.seal,
        secret=state.secret if game.over else None,
        card_counts=describe.card_counts(game),
    )
