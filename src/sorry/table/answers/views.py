"""What each caller sees of a table, built up from the engine's View for their seat."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from sorry.game.game import View
from sorry.game.game_state import Turn
from sorry.game.move import move_words, state_before
from sorry.game.position import Position, state_of
from sorry.game.scores import score_words
from sorry.table.answers import describe, quick
from sorry.table.callers import Caller
from sorry.table.presence import Attendance
from sorry.table.state import TableState, TookBack
from sorry.table.wire import schemas
from sorry.words.message import Message
from sorry.words.render import render

RECENT_EVENTS = 12
PAST_TURNS = 20


def seats(state: TableState, away: Collection[str]) -> list[schemas.Seat]:
    found, won = [], [result for result in state.finishes if result.place == 1]
    for colour, seat in state.seats.items():
        own = [result for result in won if state.played_by_sitter(colour, result.game, result.names)]
        found.append(
            schemas.Seat(
                colour=colour,
                name=seat.name,
                kind=seat.kind,
                bot=seat.bot,
                away=colour in away,
                lent=seat.lent,
                since=state.seated_at[colour],
                wins=sum(colour in result.winners for result in own),
                points=sum(result.scores[colour] for result in own if result.scores),
            )
        )
    return found


def with_names(
    seats: Sequence[schemas.Seat], finishes: Iterable[schemas.Finish], language: str
) -> dict[str, Any]:
    """The `seats` and `finishes` of an answer, with the names that nobody chose put in this language."""
    people = {(seat.colour, seat.name) for seat in seats if seat.kind != "bot"}

    def shown(colour: str, name: str) -> str:
        return describe.name(colour, name, language, of_a_bot=(colour, name) not in people)

    return {
        "seats": [seat.model_copy(update={"name": shown(seat.colour, seat.name)}) for seat in seats],
        "finishes": [
            finish.model_copy(
                update={"names": {colour: shown(colour, name) for colour, name in finish.names.items()}}
            )
            for finish in finishes
        ],
    }


def results(state: TableState) -> list[schemas.Result]:
    won = (finish for finish in state.finishes if finish.place == 1)
    return [schemas.Result(game=each.game, winners=each.winners, scores=each.scores) for each in won]


def totals(state: TableState) -> dict[str, int] | None:
    return state.totals if state.game.rules.points else None


def finished(state: TableState) -> list[str]:
    return [colour for colour in state.seats if colour not in state.colours]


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
) -> str:
    """A `schemas.Log`, as JSON."""
    events = [
        event(n, happened, finished, language) for n, happened in enumerate(happenings[after:], after + 1)
    ]
    return schemas.Log(game=game, events=events).model_dump_json()


def past_turn(state: TableState, keep: int, language: str) -> schemas.PastTurn:
    move = state.game.history[keep].move
    return schemas.PastTurn(
        event=state.turns.made[keep].event,
        colour=move.colour,
        text=render(move_words(move), language),
        steps=describe.steps(move, language),
        board=describe.board(Position(state_before(move)), finished(state)),
        turns=state.turns.since(keep),
    )


def past_turns(state: TableState, caller: Caller, language: str) -> schemas.PastTurns:
    """The caller's latest turns that could be played again."""
    points = (keep for keep in state.turns.of(state.in_person(caller)) if keep is not None)
    return schemas.PastTurns(
        game=state.game_number,
        turns=[past_turn(state, keep, language) for keep in islice(points, PAST_TURNS)],
    )


def _fields(part: schemas.Answer) -> str:
    return part.model_dump_json()[1:-1]


def _take_back(state: TableState, language: str) -> schemas.TakeBack | None:
    request = state.request
    if request is None:
        return None
    further = request.keep != state.turns.latest([request.colour])
    agreed = [colour for colour in state.seats if colour in request.agreed]
    asked_for = dict(past_turn(state, request.keep, language))
    return schemas.TakeBack(id=request.id, further=further, waiting=state.awaited, agreed=agreed, **asked_for)


def _setting(state: TableState, attendance: Attendance, era: str, language: str) -> schemas.Setting:
    game = state.game
    scores = state.result.scores if game.over else None
    return schemas.Setting(
        id=state.id,
        era=era,
        status=state.status,
        game=state.game_number,
        place=state.place,
        can_play_on=state.can_play_on,
        paused=state.paused,
        rules=str(game.rules),
        options=describe.options(game.rules),
        **with_names(seats(state, attendance.away), state.finishes, language),
        scores=scores,
        score_text=render(score_words(state_of(game.position)), language) if scores else None,
        totals=totals(state),
        results=results(state),
        takeback=_take_back(state, language),
        notice=state.news and schemas.Notice(id=state.news[0], text=render(state.news[1], language)),
        coach=state.coach,
        spectators=attendance.spectators,
        seal=game.seal,
        secret=state.secret if game.over else None,
        card_counts=describe.card_counts(game),
    )


class _Moment:
    """A table between two changes. Several people are sent it, so each part is written only once."""

    def __init__(self, state: TableState) -> None:
        view = state.game.view("spectator")
        self.version = state.version
        self.board = quick.board(view.position, finished(state))
        discard = quick.word(view.discards[-1] if view.discards else None)
        self.progress = (
            f'"version":{state.version},"board":{self.board},"pile":{view.pile},"discard":{discard},'
            f'"event_count":{len(state.events)}'
        )
        self.for_the_others = f'"position":"{view.position}","moves":[],"parts":null,"stuck":{{}}'
        self.for_callers: dict[tuple[Caller, str], str] = {}


@lru_cache(maxsize=256)
def _you(caller: Caller, can_take_back: bool) -> str:
    return schemas.You(
        colours=list(caller.colours), host=caller.host, can_take_back=can_take_back
    ).model_dump_json()


class Views:
    """Parts are kept as JSON, which is quick to join and no work for the garbage collector."""

    def __init__(self, state: TableState, era: str) -> None:
        self._state = state
        self._era = era
        self._moment: _Moment | None = None
        # Both are by language.
        self._settings: dict[str, tuple[object, str]] = {}
        self._recent: dict[str, dict[int, str]] = {}
        self._recent_game = state.game_number

    def game_view(self, caller: Caller) -> View:
        state = self._state
        own = state.hands_of(caller)
        return state.game.view(state.mover if state.mover in own else own[0] if own else "spectator")

    def table(self, caller: Caller, attendance: Attendance, language: str, events_after: int) -> str:
        """A `schemas.TableView`."""
        state, moment = self._state, self._moment
        if moment is None or moment.version != state.version:
            moment = self._moment = _Moment(state)
        key, setting = self._settings.get(language, (None, ""))
        if key != (now := (state.last_upheaval, attendance)):
            setting = _fields(_setting(state, attendance, self._era, language))
            self._settings[language] = now, setting
        if (own := moment.for_callers.get((caller, language))) is None:
            own = moment.for_callers[caller, language] = self._own(moment, caller, language)
        return (
            f'{{{moment.progress},{setting},{own},"events":[{self._events(moment, events_after, language)}]}}'
        )

    def _own(self, moment: _Moment, caller: Caller, language: str) -> str:
        """The fields of a `schemas.TurnView` and a `schemas.OwnView`."""
        state, game = self._state, self._state.game
        mine = state.in_person(caller)
        turn = (
            quick.turn_fields(game.view().position, language) if game.turn in mine else moment.for_the_others
        )
        latest = state.turns.latest(mine)
        can_take_back = state.request is None and (
            latest is not None or state.turns.last_choice(mine) is not None
        )
        hands = "{}"
        if game.rules.points:
            hands = quick.value({colour: game.view(colour).hand for colour in state.hands_of(caller)})
        return (
            f'{turn},"you":{_you(caller, can_take_back)},"hands":{hands},'
            f'"latest_turn":{"null" if latest is None else state.turns.made[latest].event},'
            f'"code":{quick.value(state.code) if caller.member else "null"}'
        )

    def _events(self, moment: _Moment, after: int, language: str) -> str:
        state = self._state
        if self._recent_game != state.game_number:
            self._recent, self._recent_game = {}, state.game_number
        last, recent = len(state.events), self._recent.setdefault(language, {})
        texts = []
        for n in range(max(last - RECENT_EVENTS, after, 0) + 1, last + 1):
            if n not in recent:
                happened, done = state.events[n - 1], finished(state)
                if isinstance(happened, Turn):
                    board = moment.board if n == last else quick.board(happened.position, done)
                    recent[n] = quick.event(n, happened, language, board)
                else:
                    recent[n] = event(n, happened, done, language).model_dump_json()
                if len(recent) > RECENT_EVENTS:
                    del recent[min(recent)]
            texts.append(recent[n])
        return ",".join(texts)
