"""What each caller sees of a table, built up from the engine's View for their seat."""

from collections.abc import Collection, Sequence
from functools import cached_property

from sorry import View
from sorry.game.game import Turn
from sorry.server import describe, schemas
from sorry.server.tables.callers import Caller
from sorry.server.tables.state import TableState, TookBack

RECENT_EVENTS = 12


def seats(state: TableState, away: Collection[str]) -> list[schemas.Seat]:
    return [
        schemas.Seat(
            colour=colour, name=seat.name, kind=seat.kind, bot=seat.bot, away=colour in away, lent=seat.lent
        )
        for colour, seat in state.seats.items()
    ]


def totals(state: TableState) -> dict[str, int] | None:
    return state.game.totals if state.game.rules.points else None


def event(n: int, happened: Turn | TookBack) -> schemas.Event:
    if isinstance(happened, Turn):
        return describe.event(n, happened)
    return schemas.Event(
        n=n,
        colour=happened.colour,
        kind="takeback",
        move=None,
        text=f"Take back: {happened.text}",
        card=None,
        reason=None,
        steps=[],
        board=describe.board(happened.position),
    )


def events(happenings: Sequence[Turn | TookBack], after: int) -> list[schemas.Event]:
    return [event(n, happened) for n, happened in enumerate(happenings[after:], after + 1)]


class _Moment:
    """One version of a table. A move is sent to several people, and most of what they get is the same."""

    def __init__(self, state: TableState) -> None:
        self.version = state.version
        self.public = state.game.view("spectator")
        self._state = state

    @cached_property
    def for_everyone(self) -> schemas.TableView:
        state, game, view = self._state, self._state.game, self.public
        return schemas.TableView(
            id=state.id,
            version=state.version,
            status=state.status,
            game=state.game_number,
            rules=str(game.rules),
            options=describe.options(game.rules),
            position=str(view.position),
            board=describe.board(view.position),
            seats=seats(state, away=()),
            you=schemas.You(colours=[], host=False),
            hands={},
            pile=view.pile,
            discard=view.discards[-1] if view.discards else None,
            moves=[],
            stuck={},
            events=[],
            event_count=len(state.events),
            scores=game.scores or None,
            totals=totals(state),
            results=state.results,
            takeback=self._takeback(),
            notice=state.notice,
            coach=state.coach,
            code=None,
            spectators=0,
            seal=game.seal,
            secret=state.secret if game.over else None,
            card_counts=describe.card_counts(game),
        )

    @cached_property
    def for_the_mover(self) -> dict[str, object]:
        position = self._state.game.view().position
        return {
            "position": str(position),
            "moves": describe.moves(position),
            "stuck": describe.stuck(position),
        }

    def _takeback(self) -> schemas.TakeBack | None:
        state, request = self._state, self._state.request
        if request is None:
            return None
        text = state.game.history[request.keep].move.text
        return schemas.TakeBack(id=request.id, colour=request.colour, text=text, waiting=state.awaited)


class Views:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._moment = _Moment(state)
        self._recent: dict[int, schemas.Event] = {}
        self._recent_game = state.game_number

    def game_view(self, caller: Caller) -> View:
        state = self._state
        if not state.started or not caller.colours:
            return state.game.view("spectator")
        return state.game.view(state.mover if state.mover in caller.colours else caller.colours[0])

    def table(
        self, caller: Caller, away: Collection[str], spectators: int, events_after: int
    ) -> schemas.TableView:
        state = self._state
        if self._moment.version != state.version:
            self._moment = _Moment(state)
        own: dict[str, object] = {"spectators": spectators, "events": self._events(events_after)}
        if away:
            own["seats"] = seats(state, away)
        if caller.member:
            can_take_back = state.request is None and state.last_choice(caller) is not None
            own["you"] = schemas.You(
                colours=list(caller.colours), host=caller.host, can_take_back=can_take_back
            )
            own["code"] = state.code
        if state.started and state.game.rules.points:
            own["hands"] = {colour: list(state.game.view(colour).hand) for colour in caller.colours}
        if state.mover in caller.colours and not state.bot_to_move:
            own |= self._moment.for_the_mover
        return self._moment.for_everyone.model_copy(update=own)

    def _events(self, after: int) -> list[schemas.Event]:
        happenings = self._state.events
        oldest = max(len(happenings) - RECENT_EVENTS, 0) + 1
        if self._recent_game != self._state.game_number:
            self._recent, self._recent_game = {}, self._state.game_number
        wanted = range(max(oldest, after + 1), len(happenings) + 1)
        if missing := [n for n in wanted if n not in self._recent]:
            self._recent = {n: kept for n, kept in self._recent.items() if n >= oldest}
            self._recent.update({n: event(n, happenings[n - 1]) for n in missing})
        return [self._recent[n] for n in wanted]
