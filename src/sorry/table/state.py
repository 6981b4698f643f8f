"""A table as its log leaves it. Applying an action never refuses: that was decided before it was stored."""

import copy
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from sorry.bots.match import MatchScore
from sorry.game.game import Game, View, game_from, next_first
from sorry.game.game_state import GameState, Turn
from sorry.game.history import Try, carry_totals, ended, gave_up, note_tries, standing, try_move
from sorry.game.move import move_words
from sorry.game.position import Position
from sorry.table import actions
from sorry.table.actions import (
    Action,
    Answered,
    CoachSet,
    GaveUp,
    Hinted,
    Moved,
    Occupant,
    Opened,
    PlayedOn,
    Rematched,
    Seated,
    StopAsked,
    TakeBackAsked,
    Warned,
    WithinAGame,
)
from sorry.table.callers import Caller, holder
from sorry.table.errors import unknown_token
from sorry.table.match import Match, match_so_far
from sorry.table.results import Finish, Standing, Status
from sorry.table.store import LogEntry
from sorry.table.turns import Made, Turns
from sorry.words.message import Message

_TIMEOUTS_IN_A_ROW = 2


class TookBack(NamedTuple):
    colour: str
    move: Message
    position: Position
    pile: int
    back_to: int
    """The first event that it undid."""
    turns: int


class Request(NamedTuple):
    """A take-back or a stop that waits for consent. It gets a new `id` whenever play goes on."""

    id: int
    first_id: int
    colour: str
    keep: int | None
    """How many of the game's moves a take-back leaves. A stop has None."""
    agreed: frozenset[str]
    asks_again: bool

    @property
    def is_to_stop(self) -> bool:
        return self.keep is None


def first_game(opened: Opened) -> Game:
    if opened.position is not None:
        return _resumed(opened, opened.hands)
    return Game(opened.rules, list(opened.seats), bytes.fromhex(opened.secret), first=opened.first)


def _resumed(dealt: Opened | PlayedOn, hands: dict[str, list[str]]) -> Game:
    position = Position.parse(dealt.position or "")
    return game_from(GameState.resumed(position, bytes.fromhex(dealt.secret), dealt.discards, hands))


def _is_renamed(colour: str, old: Occupant, new: Occupant) -> bool:
    """Whether the same person has a new name. At a shared screen, a new name may be a new person."""
    return old.key is not None and old.key == new.key and (new.kind == "remote" or old.name == colour.title())


def _is_same_person(colour: str, old: Occupant, new: Occupant) -> bool:
    """A new token, unlike a new name at a shared screen, makes nobody a new person."""
    is_same_screen = old.kind == "here" and old.name in (new.name, colour.title())
    return bool(old.key and new.key) and (new.kind == "remote" or is_same_screen)


class TableState:
    def __init__(self, table_id: str, opened: Opened, time: float) -> None:
        self.id = table_id
        self.version = self.changed_at = 1
        """A hint raises only the first, so that a move chosen before it can still be posted."""
        self.sheet_at = 1
        """The version at which a seat, a score or a result may last have changed."""
        self.created = self.updated = time
        self.host = opened.host
        self.code = opened.code
        self.coach = opened.coach
        self.pace, self.clock, self.lend_after = opened.pace, opened.clock, opened.lend_after
        self.goal = opened.match
        self.is_from_the_start = opened.position is None
        """Whether the first game was dealt, and not played on from somewhere."""
        self.seats = dict(opened.seats)
        self.taken_at = dict.fromkeys(self.seats, self.version)
        """The version at which each seat last went to somebody else."""
        self.seated_at = dict.fromkeys(self.seats, self.version)
        """The version at which each seat last changed."""
        self._vacated_after = dict.fromkeys(self.seats, 0)
        self.started = not self.open_seats
        self.news: tuple[int, Message | str] | None = None
        """The latest, and the version that brought it."""
        self.request: Request | None = None
        self.earlier: list[Finish] = []
        self._played_on: PlayedOn | None = None
        self._gave_up_earlier: list[str] = []
        """In the games that this one plays on from."""
        self.warned: str | None = None
        """The move that the coach has just warned against, until it is known whether that was heeded."""
        self._warnings: list[Try] = []
        self._deal(first_game(opened), opened.secret)
        self.turn_began = time
        if opened.hinted:
            self.game.note_hint()

    @classmethod
    def from_log(cls, log: Sequence[LogEntry], game: int | None = None) -> Self:
        """The table now, or as it stood when that game ended."""
        story = [actions.read(entry.action) for entry in log]
        if not isinstance(story[0], Opened) or log[-1].version != len(log):
            raise ValueError("Part of the log is missing.")
        deals = [
            index for index, action in enumerate(story) if isinstance(action, Opened | Rematched | PlayedOn)
        ]
        game = len(deals) if game is None else game
        dealt, end = [*deals, len(log)][game - 1 : game + 1]
        state = cls(log[0].table_id, story[0], log[0].time)
        for index in range(1, end):
            if index > dealt or not isinstance(story[index], WithinAGame):
                state.apply(story[index], log[index])
        return state

    @property
    def status(self) -> Status:
        return "lobby" if not self.started else "over" if self.game.over else "playing"

    @property
    def game_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def place(self) -> int:
        """The place that this game decides: 1, unless those behind the winner are playing on."""
        return len(self.finished) + 1

    @property
    def result(self) -> Finish:
        game, pawns = self.game, self.game.position.pawns
        return Finish(
            game=self.game_number,
            winners=game.winners,
            scores=(game.scores or None) if self.place == 1 else None,
            place=self.place,
            ended=ended(game),
            gave_up=gave_up(game),
            standing=standing(game),
            names={colour: self._names.get(colour) or colour.title() for colour in self.colours},
            home={colour: places.count("home") for colour, places in pawns.items()},
        )

    @property
    def finishes(self) -> list[Finish]:
        return [*self.earlier, self.result] if self.game.over else self.earlier

    @property
    def totals(self) -> dict[str, int]:
        return self._played_on.totals if self._played_on else self.game.totals

    @property
    def standings(self) -> dict[str, Standing]:
        found, won = {}, [result for result in self.finishes if result.place == 1]
        for colour, since in self.seated_at.items():
            own = [result for result in won if self.played_by_sitter(colour, result.game, result.names)]
            wins = sum(colour in result.winners for result in own)
            points = sum(result.scores[colour] for result in own if result.scores)
            found[colour] = Standing(since=since, wins=wins, points=points)
        return found

    @property
    def match(self) -> Match | None:
        if self.goal is None:
            return None
        return match_so_far(
            self.goal, self.seats, self.finishes, self.game_number, self.place, teams=self.game.rules.teams
        )

    @property
    def match_score(self) -> MatchScore | None:
        """What the expert and the coach play for in a match to a total: the points before this game."""
        if not (self.goal and self.goal.points and self.place == 1 and (match := self.match)):
            return None
        gained = self.game.scores
        return MatchScore(
            {each: total - gained.get(each, 0) for each, total in match.scores.items()}, self.goal.points
        )

    @property
    def finished(self) -> list[str]:
        """The colours that were Home before this game for a later place began."""
        return [colour for colour in self.seats if colour not in (*self.colours, *self._gave_up_earlier)]

    @property
    def gave_up(self) -> list[str]:
        """Those who are out until the rematch."""
        return [*self._gave_up_earlier, *gave_up(self.game)]

    @property
    def peoples_names(self) -> list[str]:
        return [seat.name for seat in self.seats.values() if seat.kind != "bot"]

    @property
    def next_first(self) -> str:
        return self._played_on.first if self._played_on else next_first(self.game)

    @property
    def can_play_on(self) -> bool:
        position = self.game.position
        return bool(position.winners) and not position.rules.teams and len(position.colours) > 2

    @property
    def open_seats(self) -> list[str]:
        return [colour for colour, seat in self.seats.items() if seat.kind == "open"]

    @property
    def mover(self) -> str | None:
        return self.game.turn if self.started else None

    @property
    def paused(self) -> bool:
        """Bots stand in for people among other people, and never play the game out by themselves."""
        return (
            not self.people
            and self.status == "playing"
            and any(
                self.seats[colour].lent or self.seats[colour].kind == "open"
                for colour in self.game.position.colours
            )
        )

    @property
    def bot_to_move(self) -> str | None:
        return self.seats[mover].bot if (mover := self.mover) and not self.paused else None

    @property
    def keeps_time(self) -> bool:
        return self.pace == "whenever" or self.clock is not None

    @property
    def plays_itself(self) -> bool:
        """Whether a person's move is made for them, so that each visit to the table is a real decision."""
        return self.pace == "whenever" and self.mover in self.people and not self.game.position.has_choice

    @property
    def seconds_allowed(self) -> int | None:
        """For this turn. The clock stops once everybody seems to have left, or it would play the game out."""
        if not self.clock or self.mover not in self.people or self.plays_itself:
            return None
        return self.clock if any(self._timeouts[each] < _TIMEOUTS_IN_A_ROW for each in self.people) else None

    @property
    def waiting_for(self) -> list[str]:
        """The people who have a move to make or a request to answer."""
        to_move = [mover] if (mover := self.mover) and mover in self.people and not self.plays_itself else []
        return [*dict.fromkeys([*to_move, *self.awaited])]

    @property
    def awaited(self) -> list[str]:
        """The people who have yet to agree to the request."""
        return [colour for colour in self.people if self.request and colour not in self.request.agreed]

    def caller(self, key: str | None) -> Caller:
        if key not in self._callers:
            raise unknown_token()
        return self._callers[key]

    def admits(self, key: str) -> bool:
        return key in self._callers

    def played_by_sitter(self, colour: str, game: int, names: dict[str, str]) -> bool:
        """Whether whoever has the seat now played that game. A colour's name says nothing of who it was."""
        name = self.seats[colour].name
        return names.get(colour) == name and (name != colour.title() or game > self._vacated_after[colour])

    def hands_of(self, caller: Caller) -> list[str]:
        """The colours whose cards the caller may see."""
        return [colour for colour in caller.colours if self.started and colour in self.colours]

    def view_of(self, caller: Caller) -> View:
        """All that the caller may know of the game: the mover's View on their turn."""
        own = [colour for colour in self.hands_of(caller) if colour in self.game.position.colours]
        return self.game.view(self.mover if self.mover in own else own[0] if own else "spectator")

    def in_person(self, caller: Caller) -> list[str]:
        """The colours that the caller is playing in a game that goes on."""
        return [colour for colour in self.people if colour in caller.colours] if self.mover else []

    def still_in(self, caller: Caller) -> list[str]:
        """The same, with any that are lent."""
        return (
            [colour for colour in self.game.position.colours if colour in caller.colours]
            if self.mover
            else []
        )

    def may_stop(self, caller: Caller) -> bool:
        """It is for those who are playing to ask. If nobody is, any member may."""
        return bool(self.in_person(caller) if self.people else self.mover and caller.member)

    def last_changed_for(self, colours: Collection[str]) -> int:
        """The version of these players' last move, or of a later deal or take-back."""
        return max(version for key, version in self._moved_at.items() if key is None or key in colours)

    def after(self, action: Action, entry: LogEntry) -> Self:
        """A copy with that action applied."""
        other = copy.copy(self)
        vars(other).update({name: copy.copy(value) for name, value in vars(self).items()})
        other.apply(action, entry)
        return other

    def apply(self, action: Action, entry: LogEntry) -> None:
        self.version, self.updated = entry.version, entry.time
        if self.warned:
            self._settle_warning(self.warned, action)
        if isinstance(action, Warned):
            self.warned = action.move
        elif isinstance(action, Hinted):
            self.game.note_hint()
        else:
            turn = self._turn
            self._change(action)
            if self._turn != turn:
                self.turn_began = self.updated
            # Until then the record would show a card that is still in a hand, and the deck's next.
            if self._warnings and self.game.over:
                note_tries(self.game, self._warnings)
                self._warnings = []

    def _settle_warning(self, move: str, action: Action) -> None:
        """A move that is played anyway is an ordinary mistake: nothing was taken back, and nothing helped."""
        self.warned = None
        if not (isinstance(action, Moved) and action.move == move):
            self._warnings.append(try_move(self.game, move))
            if not isinstance(action, Hinted):
                self.game.note_hint()

    @property
    def _turn(self) -> tuple[object, ...]:
        """It differs whenever a person's clock is to start afresh."""
        return self.game_number, self._cards_done, self.mover, self.mover in self.people, self.seconds_allowed

    def _change(self, action: Action) -> None:
        self.changed_at = self.version
        if news := action.news or action.notice:
            self.news = self.version, news
        match action:
            case Moved():
                self._move(action)
            case Seated():
                self._seat(action)
            case CoachSet():
                self.coach = action.allowed
            case TakeBackAsked() if not 0 <= action.keep < len(self.game.history):
                raise ValueError("A take-back names a move that was never made.")
            case TakeBackAsked():
                self.request = Request(
                    self.version,
                    self.version,
                    action.colour,
                    action.keep,
                    frozenset([action.colour]),
                    action.asks_again,
                )
            case StopAsked():
                agreed = frozenset([action.colour])
                self.request = Request(self.version, self.version, action.colour, None, agreed, True)
            case GaveUp():
                self._give_up(action)
            case Answered() if self.request and action.agree:
                self.request = self.request._replace(agreed=self.request.agreed.union(action.colours))
            case Answered():
                self.request = None
            case Rematched() | PlayedOn():
                self._next_game(action)
        if self.request and not self.awaited:
            self._grant(self.request)
        if self.game.over or not isinstance(action, Moved):
            self.sheet_at = self.version

    def _seat(self, action: Seated) -> None:
        for colour, seat in action.seats.items():
            if action.renamed or _is_renamed(colour, self.seats[colour], seat):
                self._rename_in_results(colour, seat.name)
            elif not _is_same_person(colour, self.seats[colour], seat):
                self.taken_at[colour] = self.version
            if action.vacated_after is not None:
                self._vacated_after[colour] = action.vacated_after
            self.seats[colour], self.seated_at[colour] = seat, self.version
        self.started |= action.start
        self.host = action.host or self.host
        self._note_players()
        if self.request and (action.lapses or not self.seats[self.request.colour].plays_in_person):
            self.request = None

    def _rename_in_results(self, colour: str, name: str) -> None:
        for index, result in enumerate(self.earlier):
            if self.played_by_sitter(colour, result.game, result.names):
                self.earlier[index] = result.model_copy(update={"names": result.names | {colour: name}})
        if self.played_by_sitter(colour, self.game_number, self._names):
            self._names[colour] = name

    def _next_game(self, action: Rematched | PlayedOn) -> None:
        # Version 1 stored no names with a result, and older logs do not say that a game was left.
        result = action.result
        known = {"names": result.names or self._names, "ended": result.ended if result.winners else "stopped"}
        self.earlier.append(result.model_copy(update=known))
        self.news = None  # Loading skips most of an earlier game, and would bring back older news.
        if isinstance(action, PlayedOn):
            game, self._played_on = _resumed(action, hands={}), action
            self._gave_up_earlier += result.gave_up
        else:
            game = Game(self.game.rules, list(self.seats), bytes.fromhex(action.secret), first=action.first)
            carry_totals(game, action.totals)
            self._played_on, self._gave_up_earlier = None, []
        self._deal(game, action.secret)

    def _deal(self, game: Game, secret: str) -> None:
        self.game = game
        self.colours = game.start.colours
        self.secret = secret
        self.events: list[Turn | TookBack] = []
        self.request = None
        self.turns = Turns()
        self._warnings = []
        self._cards_done = 0
        self._timeouts = Counter[str]()
        self._moved_at: dict[str | None, int] = {None: self.version}
        self._note_players()

    def _note_players(self) -> None:
        self.people = [colour for colour in self.game.position.colours if self.seats[colour].plays_in_person]
        """The colours in this game that a person is playing just now."""
        keys = {None, self.host, *(seat.key for seat in self.seats.values())}
        self._callers = {key: holder(key, self.host, self.seats) for key in keys}
        # A finished game keeps the names of those who played it.
        if not self.game.over:
            self._names = {colour: name for colour in self.colours if (name := self.seats[colour].name)}
        self.game.names = self._names

    def _move(self, action: Moved) -> None:
        by_hand = not (action.timed_out or self.plays_itself)
        chosen, move = self.game.position.has_choice, self.game.play(action.move)
        colour = move.colour
        self._note_move(chosen=chosen, timed_out=action.timed_out)
        if by_hand and colour in self.people:
            self._timeouts.clear()
        if move.kind not in ("draw", "jump"):
            self._cards_done += 1
            self._timeouts[colour] += action.timed_out
        self._moved_at[colour] = self.version
        if self.request and (self.game.over or (chosen and colour == self.request.colour)):
            self.request = None
        elif self.request and self.request.asks_again and move.kind != "draw":
            self.request = self.request._replace(id=self.version, agreed=frozenset([self.request.colour]))

    def _note_move(self, *, chosen: bool = False, timed_out: bool = False) -> None:
        self.events.append(turn := self.game.history[-1])
        colour = turn.move.colour
        in_person = colour in self.people and not timed_out
        self.turns.made.append(Made(len(self.events), colour, turn.move.kind, in_person, chosen))

    def _give_up(self, action: GaveUp) -> None:
        self.game.give_up(action.colour)
        self._note_move()
        if action.stops and not self.game.over:
            self._stop()
        self.turns.final = len(self.turns.made)
        self._moved_at[None], self.request = self.version, None
        self._note_players()

    def _stop(self) -> None:
        self.game.stop()
        self._note_move()

    def _grant(self, request: Request) -> None:
        if request.keep is None:
            self._stop()
        else:
            self._take_back(request.colour, request.keep)
        self._moved_at[None], self.request = self.version, None

    def _take_back(self, colour: str, keep: int) -> None:
        move, turns = move_words(self.game.history[keep].move), self.turns.since(keep)
        back_to = self.turns.made[keep].event
        self.game.undo(len(self.game.history) - keep)
        del self.turns.made[keep:]
        self._cards_done += 1
        view = self.game.view("spectator")
        self.events.append(TookBack(colour, move, view.position, view.pile, back_to, turns))
