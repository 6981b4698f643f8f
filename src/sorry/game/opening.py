"""The position that a game begins from."""

from collections.abc import Iterable
from numbers import Integral

from sorry.core.board import BOARD_SIZE, set_up
from sorry.core.scratch import blank
from sorry.game.names import COLOURS, check_colour, colour_words, read_colour
from sorry.game.position import Position, read_under
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, check_seats, options_of
from sorry.support.arguments import as_list
from sorry.support.errors import SorryError, listed
from sorry.words.message import Message

_USUAL_SEATS = {2: ("red", "yellow"), 3: ("red", "blue", "yellow"), 4: COLOURS}


def opening(rules: Rules, players: int | Iterable[str] | None, first: str | None = None) -> Position:
    """The position before the first card, for a number of players or for these colours."""
    if first is not None:
        check_colour("first", first)
    if players is None:
        players = 4 if rules.teams else 2
    if isinstance(players, int | Integral) or (isinstance(players, str) and players.strip().isdecimal()):
        check_seats(rules, int(players))
        players = _USUAL_SEATS[int(players)]
    if isinstance(players, str):
        players = players.replace(",", " ").split()
    names = as_list("players", players, str, "a whole number or a list of colours")
    seats = sorted(map(read_colour, names))
    if len(set(seats)) < len(seats):
        raise SorryError("Each player needs a colour of their own.")
    check_seats(rules, len(seats))
    begins = seats[0] if first is None else read_colour(first)
    if begins not in seats:
        raise SorryError(Message("first-not-seated", colour=colour_words(COLOURS[begins])))
    board = blank(BOARD_SIZE)
    set_up(options_of(rules), board, sum(1 << seat for seat in seats), begins)
    return Position(PositionState(rules, board))


def position_for(
    rules: Rules | None, given: Position | str, players: int | Iterable[str] | None, first: str | None
) -> Position:
    """The position to play on from, which must agree with whatever else was asked for."""
    position = read_under(rules, given)
    if rules and position.rules != rules:
        raise SorryError(f"The position's rules are {position.rules}, not {rules}. Name the rules only once.")
    is_counted = players is None or (isinstance(players, Integral) and players == len(position.colours))
    if not is_counted and opening(position.rules, players).colours != position.colours:
        raise SorryError(
            f"The position has {listed(position.colours)}. Leave out the players, or name those."
        )
    if first is not None:
        check_colour("first", first)
        if COLOURS[read_colour(first)] != position.turn:
            raise SorryError("The position says whose turn it is. Leave out who is first.")
    return position
