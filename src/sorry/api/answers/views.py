"""What each caller sees of a table, built up from the engine's View for their seat."""

import time
from bisect import bisect
from collections.abc import Collection
from functools import cached_property
from operator import attrgetter
from typing import Any, Self
from weakref import WeakKeyDictionary

from sorry.api.answers import describe, history
from sorry.api.wire import schemas
from sorry.api.wire.tables import Clock, Notice, Seat, TableView, TakeBack, You
from sorry.api.wire.tables import Request as Consent
from sorry.game.explain.rulings import score_words
from sorry.game.history import scored_position
from sorry.game.rules import Rules
from sorry.table.callers import Caller
from sorry.table.digest import Digest
from sorry.table.faces import faces_of
from sorry.table.state import Request, TableState
from sorry.table.table import Table
from sorry.words.render import render

RECENT_EVENTS = 12


def score_sheet(
    table: TableState | Digest, rules: Rules, away: Collection[str], language: str
) -> dict[str, Any]:
    """Fields of a `ScoreSheet`, with the names that nobody chose put in this language."""
    people = {(colour, seat.name) for colour, seat in table.seats.items() if seat.kind != "bot"}

    def shown(colour: str, name: str) -> str:
        return describe.name(colour, name, language, of_a_bot=(colour, name) not in people)

    standings, finishes, faces = table.standings, table.finishes, faces_of(table.seats)
    seats = [
        Seat(
            colour=colour,
            name=shown(colour, seat.name),
            face=faces[colour],
            kind=seat.kind,
            bot=seat.bot,
            away=colour in away,
            lent=seat.lent,
            gave_up=colour in table.gave_up,
            **dict(standings[colour]),
        )
        for colour, seat in table.seats.items()
    ]
    return {
        "rules": str(rules),
        "seats": seats,
        "results": [finish for finish in finishes if finish.place == 1 and finish.winners],
        "finishes": [
            finish.model_copy(
                update={"names": {each: shown(each, name) for each, name in finish.names.items()}}
            )
            for finish in finishes
        ],
        "totals": table.totals if rules.points else None,
        "match": table.match,
        "pace": table.pace,
    }


def _consent(state: TableState, request: Request) -> Consent:
    agreed = [colour for colour in state.seats if colour in request.agreed]
    return Consent(id=request.id, colour=request.colour, waiting=state.awaited, agreed=agreed)


def _take_back(state: TableState, language: str) -> TakeBack | None:
    request = state.request
    if request is None or request.keep is None:
        return None
    further = request.keep != state.turns.latest([request.colour])
    asked_for = dict(history.past_turn(state, request.keep, language))
    return TakeBack(further=further, **asked_for | dict(_consent(state, request)))


class _Shared:
    """What the readers of one language have in common at one moment. Much of it is as it was `before`."""

    def __init__(self, table: Table, language: str, before: Self | None) -> None:
        state, attendance = table.state, table.presence.attendance
        self._state, self._language = state, language
        self.moment = state.version, attendance
        self.sheet_moment = state.sheet_at, attendance
        if before and before.sheet_moment == self.sheet_moment:
            self.sheet: dict[str, Any] = before.sheet
        else:
            self.sheet = score_sheet(state, state.game.rules, attendance.away, language)
        events = _latest_events(state, language, before.view if before else None)
        self.view: TableView = _spectators_view(table, self.sheet, events, language)

    @cached_property
    def movers_fields(self) -> dict[str, object]:
        position, language = self._state.game.view().position, self._language
        return {
            "position": str(position),
            "moves": describe.moves(position, language),
            "parts": describe.first_parts(position, language),
            "stuck": describe.stuck(position, language),
        }


_shared: WeakKeyDictionary[Table, dict[str, _Shared]] = WeakKeyDictionary()


def table_view(table: Table, caller: Caller, language: str, events_after: int = 0) -> TableView:
    state, by_language = table.state, _shared.setdefault(table, {})
    shared = by_language.get(language)
    if not shared or shared.moment != (state.version, table.presence.attendance):
        shared = by_language[language] = _Shared(table, language, shared)
    events, (deadline, overdue) = shared.view.events, table.timing
    left = deadline and round(max(deadline - time.time(), 0), 1)
    own: dict[str, object] = {
        "events": events[bisect(events, events_after, key=attrgetter("n")) :],
        "clock": state.clock and Clock(seconds=state.clock, left=left),
        "overdue": overdue,
    }
    if caller.member:
        mine = state.in_person(caller)
        own |= _members_fields(state, caller, mine)
        if state.mover in mine and not state.plays_itself:
            own |= shared.movers_fields
    return shared.view.model_copy(update=own)


def _latest_events(state: TableState, language: str, before: TableView | None) -> list[schemas.Event]:
    known = before.events if before and before.game == state.game_number else []
    after = max(len(state.events) - RECENT_EVENTS, known[-1].n if known else 0)
    new = history.events(state.events, state.finished, after, language)
    return [*known, *new][-RECENT_EVENTS:]


def _members_fields(state: TableState, caller: Caller, mine: list[str]) -> dict[str, object]:
    game, latest = state.game, state.turns.latest(mine)
    can_take_back = not state.request and (latest is not None or state.turns.last_choice(mine) is not None)
    return {
        "you": You(
            colours=list(caller.colours),
            host=caller.host,
            can_take_back=can_take_back,
            can_give_up=state.still_in(caller),
            can_stop=not state.request and state.may_stop(caller),
        ),
        "hands": {each: game.view(each).hand for each in state.hands_of(caller)} if game.rules.points else {},
        "latest_turn": None if latest is None else state.turns.made[latest].event,
        "last_choice": state.turns.last_seen(caller.colours),
        "code": state.code,
    }


def _spectators_view(
    table: Table, sheet: dict[str, Any], events: list[schemas.Event], language: str
) -> TableView:
    state, game, attendance = table.state, table.state.game, table.presence.attendance
    view, scores = game.view("spectator"), state.result.scores if game.over else None
    return TableView(
        **sheet,
        id=state.id,
        status=state.status,
        game=state.game_number,
        you=You(colours=[], host=False),
        board=events[-1].board if events else describe.board(view.position, state.finished),
        waiting_for=state.waiting_for,
        version=state.version,
        era=table.era,
        place=state.place,
        can_play_on=state.can_play_on,
        paused=state.paused,
        clock=None,
        lend_after=state.lend_after,
        overdue=None,
        options=describe.options(game.rules),
        position=str(view.position),
        pile=view.pile,
        discard=view.discards[-1] if view.discards else None,
        hands={},
        moves=[],
        parts=None,
        stuck={},
        events=events,
        event_count=len(state.events),
        latest_turn=None,
        last_choice=0,
        takeback=_take_back(state, language),
        stop=_consent(state, state.request) if state.request and state.request.is_to_stop else None,
        notice=state.news and Notice(id=state.news[0], text=render(state.news[1], language)),
        scores=scores,
        score_text=render(score_words(scored_position(game)), language) if scores else None,
        coach=state.coach,
        code=None,
        spectators=attendance.spectators,
        seal=game.seal,
        secret=state.secret if game.over else None,
        card_counts=describe.card_counts(game),
    )
