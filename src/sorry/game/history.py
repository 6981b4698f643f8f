"""What has happened in a game, beyond its `history`: deals, hints, and moves that were taken back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sorry.game import race
from sorry.game.game import Game, View, game_from, state_of_game
from sorry.game.game_state import HINT, Turn
from sorry.game.move import Move, Quit
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.position import Position

Ended = Literal["home", "gave-up", "stopped"]


class Attempt(NamedTuple):
    """`n` is its place in the history as it then was, and `number` counts moves as people do."""

    n: int
    number: int
    move: Move
    view: View
    hinted: bool
    taken_back: bool


def attempts(game: Game) -> Iterator[Attempt]:
    """Every move that was tried, those taken back first. A hint is remembered if play returns to it."""
    state = state_of_game(game)
    past: list[Turn] = []
    made: list[Attempt] = []
    hints: set[tuple[int, object]] = set()
    for entry in state.log:
        moment = len(past), past[-1].position if past else game.start
        if entry == HINT:
            hints.add(moment)
        elif isinstance(entry, int):
            yield from (attempt._replace(taken_back=True) for attempt in made[-entry:])
            del past[-entry:], made[-entry:]
        elif isinstance(entry, Turn):
            number = made[-1].number + (made[-1].move.kind != "draw") if made else 1
            view = game_from(state.after(past)).view()
            made.append(Attempt(len(past) + 1, number, entry.move, view, moment in hints, False))
            past.append(entry)
    yield from made


def log_of(game: Game) -> Sequence[Turn | int | str]:
    """Each move, hint and shuffle, with a number for each take-back of that many moves."""
    return state_of_game(game).log


def take_backs(game: Game) -> int:
    return sum(isinstance(entry, int) for entry in log_of(game))


def ended(game: Game) -> Ended:
    """How a game that is over came to its end."""
    return "home" if game.position.winners else "gave-up" if game.winners else "stopped"


def scored_position(game: Game) -> Position:
    return state_of_game(game).decided


def gave_up(game: Game) -> list[str]:
    """In the order that they did."""
    return [colour for side in _sides_that_gave_up(game) for colour in side]


def standing(game: Game) -> list[tuple[str, ...]]:
    """From first to last: by how far they have come, and then those who gave up, the latest first."""
    out = _sides_that_gave_up(game)
    return [*([game.winners] if ended(game) == "gave-up" else race.standing(game.position)), *reversed(out)]


def _sides_that_gave_up(game: Game) -> list[tuple[str, ...]]:
    if game.position.colours == game.start.colours and not state_of_game(game).ending:
        return []  # A table asks after every move.
    return [turn.move.losers for turn in game.history if isinstance(turn.move, Quit) and turn.move.losers]


def known_colours(game: Game) -> list[str]:
    """Those whose cards its record did not hide."""
    return [colour for colour in game.start.colours if colour not in state_of_game(game).hidden]


def was_dealt(game: Game, colour: str) -> bool:
    """Whether that colour's first hand came from the deck, and was not set out."""
    given = state_of_game(game).given
    return game.rules.points and bool(game.start.turn) and COLOURS.index(colour) not in given


def cards_drawn(game: Game) -> dict[str, Counter[str]]:
    """By colour, with the first hands."""
    drawn: dict[str, Counter[str]] = {colour: Counter() for colour in game.start.colours}
    for colour, hand in state_of_game(game).first_hands.items():
        drawn[COLOURS[colour]].update(CARD_NAMES[card] for card in hand)
    for turn in game.history:
        if turn.drawn:
            drawn[turn.move.colour][turn.drawn] += 1
    return drawn


def is_rematch(game: Game) -> bool:
    return bool(state_of_game(game).earlier_totals)


def carry_totals(game: Game, totals: dict[str, int]) -> None:
    """Make it a rematch of games that came to these totals."""
    state_of_game(game).earlier_totals = totals


class Try(NamedTuple):
    """A move that was chosen but never played, as a log would have it, and its place in that log."""

    at: int
    entries: list[Turn | int | Literal["shuffle", "hint"]]


def try_move(game: Game, move: str) -> Try:
    trial, at = game.copy(), len(log_of(game))
    trial.play(move)
    trial.undo()
    return Try(at, state_of_game(trial).log[at:])


def note_tries(game: Game, tries: Sequence[Try]) -> None:
    """Put them in its record, as moves that were taken back."""
    for at, entries in reversed(tries):
        state_of_game(game).log[at:at] = entries
