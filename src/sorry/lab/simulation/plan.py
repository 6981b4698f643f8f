"""What a simulation is to play: the rules, the bots, the seed, and who sits where in each game."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations
from numbers import Integral
from typing import Literal, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from sorry.bots.choosing import Bot
from sorry.bots.dispatch import EXPERT, SCORER
from sorry.bots.loading import load_bot, names_code
from sorry.bots.registry import bot_id_of, usual_name
from sorry.bots.scoring import Scorer
from sorry.core.board import TURN, set_up
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.game.names import COLOURS
from sorry.game.opening import opening, position_for
from sorry.game.position import Position, state_of
from sorry.game.rules import Rules
from sorry.support.arguments import as_list
from sorry.support.errors import SorryError, listed, quoted
from sorry.support.extras import has_numba
from sorry.support.seeds import Seed, number_from

Integers = NDArray[np.int64]
Engine = Literal["plain", "general", "tailored"]

_MOST = 10**15
_opening = cache(opening)


class Player(NamedTuple):
    """A bot that compiles has a `bot_id`. A user's has code: a callable, or the name to load one by."""

    name: str
    bot_id: int | None = None
    code: Bot | str | None = None
    key: str | int = ""
    """The same for the same code, in any process."""


class Rota(NamedTuple):
    """Game n is played as row n of these, counted round and round."""

    colours: Integers  # Each bot's colour.
    first: Integers  # The colour that begins.


@dataclass(frozen=True)
class Plan:
    rules: Rules
    players: tuple[Player, ...]
    seed: int
    position: Position | None = None
    """Where every game begins, with the bots in its colours in the order given."""
    run: str = field(default_factory=secrets.token_hex)
    """Tells two runs apart, since a scorer's globals may have changed between them."""
    engine: Engine = "general"
    """Which is to play, if the bots can be compiled. They all give the same games."""

    @property
    def start(self) -> Position:
        return self.position or _opening(self.rules, len(self.players))

    @property
    def origin(self) -> list[int]:
        """The first board, and then the cards that its mover is known to hold."""
        state = state_of(self.start)
        board, held = state.board, [state.card] if state.card else state.hand
        if self.position is None:
            # The pawns are numbered as the core sets them up, which a seed's games follow.
            set_up(state.options, board, sum(1 << colour for colour, *_ in state.seated()), board[TURN])
        return [*board, *held, *[NO_CARD] * (HAND_SIZE - len(held))]

    @property
    def rota(self) -> Rota:
        if self.position is None:
            return _rota(self.rules, len(self.players))
        colours = np.array([[*map(COLOURS.index, self.position.colours)]], np.int64)
        return Rota(colours, np.array([state_of(self.position).cells[TURN]], np.int64))

    @property
    def compiles(self) -> bool:
        return self.can_compile and has_numba() and self.engine != "plain"

    @property
    def has_scorer(self) -> bool:
        return any(player.bot_id == SCORER for player in self.players)

    @property
    def can_compile(self) -> bool:
        return all(player.bot_id is not None for player in self.players)

    @property
    def has_expert(self) -> bool:
        return any(player.bot_id == EXPERT for player in self.players)

    @property
    def chunk(self) -> int:
        """Games in one piece of work: so many that handing it out is free, so few that Ctrl-C is quick."""
        if not self.compiles:
            return 4
        if self.has_expert:
            return 16
        return 4096 // (4 if self.rules.points else 1) // (8 if self.rules.teams or self.rules.tokens else 1)


def make_plan(
    rules: str | Rules | None,
    bots: str | Iterable[str | Bot],
    seed: Seed,
    position: Position | str | None = None,
) -> Plan:
    asked = None if rules is None else Rules.parse(rules)
    if position is not None:
        position = in_play(position_for(asked, position, None, None))
    rules = position.rules if position else asked or Rules()
    if isinstance(bots, str):
        bots = [name for name in bots.split(",") if name.strip()]
    wanted = "a list of bots, each a name or a callable"
    players = tuple(map(_player, [bots] if callable(bots) else as_list("bots", bots, str | Callable, wanted)))
    if rules.teams and len(players) == 2:
        players *= 2
    if position is not None:
        players = _seated_at(position, players)
    if rules.teams and len(players) != 4:
        raise SorryError(f"Teams need four bots, or one for each team, not {len(players)}.")
    if not 2 <= len(players) <= 4:
        raise SorryError(f"Name two to four bots, as in tips,greedy, not {len(players)}.")
    return Plan(rules, players, number_from(seed), position)


def in_play(position: Position) -> Position:
    if position.turn is None:
        raise SorryError("That game is over. Give a position in which somebody is to play.")
    return position


def _seated_at(position: Position, players: tuple[Player, ...]) -> tuple[Player, ...]:
    if len(players) not in (1, len(position.colours)):
        raise SorryError(
            f"The position has {listed(position.colours)}. Name a bot for each in that order, or one for all."
        )
    return players * (len(position.colours) // len(players))


def scorer_of(player: Player) -> Scorer | None:
    if player.bot_id != SCORER:
        return None
    return cast(Scorer, load_bot(player.code) if isinstance(player.code, str) else player.code)


def whole_number(what: str, value: object) -> int:
    if not isinstance(value, Integral) or int(value) < 1:
        raise SorryError(f"{what} must be a whole number from 1 up, not {quoted(value)}.")
    if int(value) > _MOST:
        raise SorryError(f"{what} can be at most {_MOST:,}.")
    return int(value)


def _player(bot: str | Bot) -> Player:
    if callable(bot):
        return Player(getattr(bot, "__name__", type(bot).__name__), _bot_id(bot), bot, id(bot))
    name = str(bot).strip()
    if names_code(name):
        return Player(name, _bot_id(load_bot(name)), name, name)  # A mistake in the name shows now, and once.
    return Player(usual_name(name), bot_id_of(name))


def _bot_id(bot: Bot) -> int | None:
    return SCORER if isinstance(bot, Scorer) else None


@cache
def _rota(rules: Rules, players: int) -> Rota:
    """Every seating with every first player.

    The bots move one seat round from game to game, so that in any run each has each seat, and begins,
    equally often to within a game. Who follows whom changes too, but for teams, which sit as given.
    """
    seats = [COLOURS.index(colour) for colour in opening(rules, players).colours]
    followers = range(1, players)
    orders = [tuple(followers)] if rules.teams else list(permutations(followers))
    rounds = [
        ([seats[(place + shift) % players] for place in (0, *order)], first)
        for order in orders
        for first in seats
        for shift in range(players)
    ]
    colours, firsts = (np.array(column, np.int64) for column in zip(*rounds, strict=True))
    return Rota(colours, firsts)
