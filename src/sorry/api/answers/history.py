"""What has happened at a table: its log, its story, and the turns that can be taken back."""

from collections.abc import Collection, Sequence
from itertools import islice

from sorry.api.answers import describe
from sorry.api.wire import schemas
from sorry.api.wire.history import Story, StoryLine
from sorry.api.wire.tables import PastTurn, PastTurns
from sorry.game.game import Game
from sorry.game.game_state import Turn
from sorry.game.move import move_words, state_before
from sorry.game.position import Position
from sorry.game.story import lines
from sorry.table.callers import Caller
from sorry.table.state import TableState, TookBack
from sorry.words.message import Message
from sorry.words.render import render

PAST_TURNS = 20


def _event(n: int, happened: Turn | TookBack, finished: Collection[str], language: str) -> schemas.Event:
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


def events(
    happenings: Sequence[Turn | TookBack], finished: Collection[str], after: int, language: str
) -> list[schemas.Event]:
    return [_event(n, each, finished, language) for n, each in enumerate(happenings[after:], after + 1)]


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
