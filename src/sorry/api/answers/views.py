"""What each caller sees of a table, built up from the engine's View for their seat."""

import time
from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from sorry.api.answers import describe
from sorry.api.wire import schemas
from sorry.api.wire.history import Log, Story, StoryLine
from sorry.api.wire.tables import Clock, Notice, PastTurn, PastTurns, Seat, TableView, TakeBack, You
from sorry.api.wire.tables import Request as Consent
from sorry.game.explain.rulings import score_words
from sorry.game.game import Game
from sorry.game.game_state import Turn
from sorry.game.history import scored_position
from sorry.game.move import move_words, state_before
from sorry.game.position import Position
from sorry.game.rules import Rules
from sorry.game.story import lines
from sorry.table.callers import Caller
from sorry.table.digest import Digest
from sorry.table.faces import faces_of
from sorry.table.state import Request, TableState, TookBack
from sorry.table.table import Table
from sorry.words.message import Message
from sorry.words.render import render

RECENT_EVENTS = 12
PAST_TURNS = 20

_told: WeakKeyDictionary[TableState, dict[str, dict[tuple[int, int], schemas.Event]]] = WeakKeyDictionary()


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
        "waiting_for": table.waiting_for,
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
) -> Log:
    events = [
        event(n, happened, finished, language) for n, happened in enumerate(happenings[after:], after + 1)
    ]
    return Log(game=game, events=events)


def story(
    number: int, place: int, game: Game, names: dict[str, str], events: list[int], language: str
) -> Story:
    """`events` has the log's number for each move of the game's history."""
    told = [
        StoryLine(
            kind=fact.kind,
            colour=fact.colour,
            text=render(words, language),
            n=events[fact.at - 1] if fact.at else None,
            at=fact.at,
        )
        for fact, words in lines.story(game, names, place)
    ]
    return Story(game=number, lines=told)


def past_turn(state: TableState, keep: int, language: str) -> PastTurn:
    move = state.game.history[keep].move
    return PastTurn(
        event=state.turns.made[keep].event,
        colour=move.colour,
        text=render(move_words(move), language),
        steps=describe.steps(move, language),
        board=describe.board(Position(state_before(move)), state.finished),
        turns=state.turns.since(keep),
    )


def past_turns(state: TableState, caller: Caller, language: str) -> PastTurns:
    """The caller's latest turns that could be played again."""
    points = (keep for keep in state.turns.of(state.in_person(caller)) if keep is not None)
    return PastTurns(
        game=state.game_number,
        turns=[past_turn(state, keep, language) for keep in islice(points, PAST_TURNS)],
    )


def _consent(state: TableState, request: Request) -> Consent:
    agreed = [colour for colour in state.seats if colour in request.agreed]
    return Consent(id=request.id, colour=request.colour, waiting=state.awaited, agreed=agreed)


def _take_back(state: TableState, language: str) -> TakeBack | None:
    request = state.request
    if request is None or request.keep is None:
        return None
    further = request.keep != state.turns.latest([request.colour])
    asked_for = dict(past_turn(state, request.keep, language))
    return TakeBack(further=further, **asked_for | dict(_consent(state, request)))


def table_view(table: Table, caller: Caller, language: str, events_after: int = 0) -> TableView:
    deadline, overdue = table.timing
    view = _view(table, (table.state.version, table.presence.attendance), caller, language)
    left = deadline and round(max(deadline - time.time(), 0), 1)
    return view.model_copy(
        update={
            "events": [each for each in view.events if each.n > events_after],
            "clock": table.state.clock and Clock(seconds=table.state.clock, left=left),
            "overdue": overdue,
        }
    )


@lru_cache(maxsize=64)
def _view(table: Table, moment: Hashable, caller: Caller, language: str) -> TableView:
    """Everybody at a table is sent much the same, at the same moment."""
    if caller.member:
        return _members_view(_view(table, moment, Caller(), language), table.state, caller, language)
    return _spectators_view(table, language)


def _latest_events(state: TableState, language: str) -> list[schemas.Event]:
    """Each view repeats most of the events of the last."""
    told, game, count = _told.setdefault(state, {}), state.game_number, len(state.events)
    known = told.get(language, {})
    told[language] = {
        (game, n): known.get((game, n)) or event(n, state.events[n - 1], state.finished, language)
        for n in range(max(count - RECENT_EVENTS, 0) + 1, count + 1)
    }
    return [*told[language].values()]


def _members_view(public: TableView, state: TableState, caller: Caller, language: str) -> TableView:
    game, mine = state.game, state.in_person(caller)
    latest = state.turns.latest(mine)
    can_take_back = not state.request and (latest is not None or state.turns.last_choice(mine) is not None)
    own: dict[str, object] = {
        "you": You(
            colours=list(caller.colours),
            host=caller.host,
            can_take_back=can_take_back,
            can_give_up=state.still_in(caller),
            can_stop=not state.request and state.may_stop(caller),
        ),
        "hands": {colour: game.view(colour).hand for colour in state.hands_of(caller) if game.rules.points},
        "latest_turn": None if latest is None else state.turns.made[latest].event,
        "last_choice": state.turns.last_seen(caller.colours),
        "code": state.code,
    }
    if game.turn in mine and not state.plays_itself:
        position = game.view().position
        own["position"], own["moves"] = str(position), describe.moves(position, language)
        own["parts"], own["stuck"] = (
            describe.first_parts(position, language),
            describe.stuck(position, language),
        )
    return public.model_copy(update=own)


def _spectators_view(table: Table, language: str) -> TableView:
    state, game, attendance = table.state, table.state.game, table.presence.attendance
    view, scores = game.view("spectator"), state.result.scores if game.over else None
    return TableView(
        **score_sheet(state, game.rules, attendance.away, language),
        id=state.id,
        status=state.status,
        game=state.game_number,
        you=You(colours=[], host=False),
        board=describe.board(view.position, state.finished, game.winners if game.over else None),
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
        events=_latest_events(state, language),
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
