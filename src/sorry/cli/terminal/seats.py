"""Who sits where: people and bots, from `--seats` or from the names in a record."""

import re
from typing import NamedTuple

from sorry import Game, Rules, SorryError, bot
from sorry.bots.characters import BOT_OF, FAMILIES, free_character
from sorry.bots.choosing import Bot
from sorry.bots.loading import load_bot, names_code
from sorry.bots.registry import CATALOGUE, DEFAULT, NAMES, usual_name
from sorry.game.names import COLOURS, read_colour
from sorry.support.errors import UnreadableError, listed, unknown
from sorry.support.text import fold

PERSON = "person"
_PEOPLE = (PERSON, "human", "here", "me")
_BOTS = {entry.label: entry.name for entry in CATALOGUE} | BOT_OF


class Seat(NamedTuple):
    """`player` is PERSON or a bot's name. `colour` and `name` are empty unless they were given."""

    player: str
    colour: str = ""
    name: str = ""


def read_seats(text: str) -> list[Seat]:
    """Read `person:Ann,greedy` or `blue=person,green=bots/mine.py:choose`."""
    seats = [_read_seat(item.strip()) for item in text.split(",") if item.strip()]
    if len({bool(seat.colour) for seat in seats}) > 1:
        raise SorryError("Give a colour to every seat or to none, as in red=person,blue=greedy.")
    return seats


def _read_seat(item: str) -> Seat:
    coloured = re.fullmatch(r"(\w+)\s*=\s*(.*)", item)
    colour, player = (COLOURS[read_colour(coloured[1])], coloured[2]) if coloured else ("", item)
    kind, _, name = player.partition(":")
    if fold(kind) in _PEOPLE:
        return Seat(PERSON, colour, name)
    if names_code(player):
        return Seat(player, colour, player.rpartition(":")[2])
    try:
        bot(player)
    except UnreadableError:
        error = unknown("player", player, [PERSON, *NAMES])
        raise SorryError(f"{error} A person with a name is written person:Ann.") from None
    name = usual_name(player)
    return Seat(name, colour, "" if name in FAMILIES else name)


def by_colour(game: Game, seats: list[Seat]) -> dict[str, Seat]:
    colours = game.start.colours
    seated = {seat.colour or colour: seat for seat, colour in zip(seats, colours, strict=False)}
    if len(seats) != len(colours) or set(seated) != set(colours):
        raise SorryError(f"This game needs one seat each for {listed(colours)}. Correct --seats.")
    return seated


def seats_in(game: Game) -> dict[str, Seat]:
    """A record has only names. A seat with that of a built-in bot or a character is that bot."""
    return {colour: Seat(_BOTS.get(game.names.get(colour, ""), PERSON)) for colour in game.start.colours}


def bots_for(seats: dict[str, Seat], seed: int | None) -> dict[str, Bot]:
    return {
        colour: load_bot(player)
        if names_code(player)
        else bot(player, None if seed is None else seed + COLOURS.index(colour))
        for colour, (player, _, _) in seats.items()
        if player != PERSON
    }


def new_game(
    rules: Rules, seats: list[Seat], players: int | None, first: str | None, seed: int | None
) -> tuple[Game, list[Seat]]:
    colours = [seat.colour for seat in seats if seat.colour]
    if players is None:
        players = len(seats) if colours or len(seats) > 1 else 4 if rules.teams else 2
    if players < len(seats) or (colours and players != len(seats)):
        raise SorryError(f"--seats names {len(seats)} players, but --players says {players}. Leave that out.")
    game = Game(rules, colours or players, seed, first=first)
    seats = seats or read_seats(PERSON)
    return game, seats + read_seats(DEFAULT) * (players - len(seats))


def names_for(game: Game, seated: dict[str, Seat]) -> dict[str, str]:
    """A seat keeps its name in the record unless its player changes. A new bot is a character."""
    before = seats_in(game)
    names = {
        colour: name for colour, name in game.names.items() if before[colour].player == seated[colour].player
    }
    names |= {colour: seat.name for colour, seat in seated.items() if seat.name}
    for colour, seat in seated.items():
        if seat.player in FAMILIES:
            names.setdefault(colour, free_character(seat.player, names.values()))
    return names
