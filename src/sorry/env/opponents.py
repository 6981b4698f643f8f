"""The other seats of a Gymnasium environment. The kernel stops at a user's own, and they are asked here."""

import copy
import inspect
from collections.abc import Callable, Iterable
from typing import Any, cast

import cloudpickle
import numpy as np

from sorry.bots.choosing import Bot
from sorry.bots.dispatch import SCORER
from sorry.bots.loading import load_bot
from sorry.bots.scoring import Scorer, function_of
from sorry.core.board import TURN
from sorry.core.move import MAX_MOVES
from sorry.core.playout import next_moves
from sorry.core.scratch import blank
from sorry.env.learner_games import CALLABLE, POLICY, SKIP, Games, choose_for_scorer
from sorry.env.policy import Policy, PolicyBot, Small
from sorry.game.find_move import find_move
from sorry.game.move import code_of
from sorry.game.position import state_of
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.simulation.plan import Integers, Player
from sorry.lab.simulation.scorers import compile_scorer
from sorry.lab.simulation.seat_view import view_at
from sorry.support.arguments import as_list, wrong_kind
from sorry.support.errors import IllegalMoveError, SorryError

Opponent = str | Bot | Policy

_PLAIN_SCORINGS = 5_000  # These take about as long as compiling the scorers does.


def one_for_each_seat(given: Opponent | Iterable[Opponent], seats: int) -> list[str | Bot]:
    if isinstance(given, str):
        given = given.split(",")
    wanted = "a bot, a bot's name, or a list of them"
    bots = as_list("opponents", [given] if callable(given) else given, str | Callable, wanted)
    if len(bots) not in (1, seats):
        raise SorryError(f"Name one bot as all the opponents, or {seats}, not {len(bots)}.")
    return [bot if isinstance(bot, str) else _as_bot(bot) for bot in bots] * (seats // len(bots))


def _as_bot(given: Any) -> Bot:
    """A bot takes one argument, and a policy two."""
    if _takes(given, 1):
        return cast(Bot, given)
    if _takes(given, 2):
        return PolicyBot(given)
    raise wrong_kind("opponents", given, "a bot that takes a view, or a policy(observation, mask)")


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # It has no signature to go by.
        return True
    return True


class Opponents:
    """Clockwise from the learner. `kinds` has each one's number for the kernel."""

    def __init__(self, rules: Rules, players: Iterable[Player]) -> None:
        self._rules, self._players = rules, tuple(players)
        self._own = [
            _as_bot(load_bot(each.code)) if isinstance(each.code, str) else each.code
            for each in self._players
        ]
        kinds = [
            POLICY if isinstance(bot, PolicyBot) else CALLABLE if player.bot_id is None else player.bot_id
            for player, bot in zip(self._players, self._own, strict=True)
        ]
        self.kinds, self.has_own = np.array(kinds, np.int64), any(bot is not None for bot in self._own)
        self._firsts = np.array([*map(self._own.index, self._own)])  # So a policy's seats make one batch.
        self._scorings, self._addresses = 0, np.zeros(len(kinds), np.int64)
        self._compiled: dict[Scorer, Any] = {}  # An address is good only while its function is kept.

    def __reduce__(self) -> tuple[object, ...]:
        """Plain pickle refuses a lambda, and a function whose name a decorator has taken."""
        return _unpickled, (cloudpickle.dumps((self._rules, self._players)),)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Opponents":
        return Opponents(self._rules, copy.deepcopy(self._players, memo))

    def addresses(self, kernel: Kernel) -> Integers:
        """Each one's compiled scorer, or 0 if it is to be asked."""
        if self._scorings > _PLAIN_SCORINGS and not self._compiled and kernel.is_loaded:
            scorers = {bot for bot in self._own if isinstance(bot, Scorer)}
            self._compiled = {bot: compile_scorer(function_of(bot)) for bot in scorers}
            self._addresses[:] = [
                self._compiled[bot].address if isinstance(bot, Scorer) else 0 for bot in self._own
            ]
        return self._addresses

    def answer(self, games: Games, asking: Integers, observations: Small, masks: Small) -> Integers:
        """An action for each game that is asking, whose observation and mask are then wiped."""
        actions = np.full(len(games.boards), SKIP, np.int64)
        movers = games.facts[asking, games.boards[asking, TURN]]
        firsts = self._firsts[movers]
        for index in sorted({*firsts.tolist()}):
            bot, rows = self._own[index], asking[firsts == index]
            if isinstance(bot, PolicyBot):
                actions[rows] = bot.actions_for(observations[rows], masks[rows])
                observations[rows], masks[rows] = 0, 0
            else:
                choose = self._score if self.kinds[index] == SCORER else self._ask
                # The move may be none that the kernel lists, so it is handed over as a choice of its own.
                games.choices[rows, 0], actions[rows] = [choose(index, games, row) for row in rows], 0
        return actions

    def _score(self, index: int, games: Games, row: int) -> int:
        """Just as the kernel would, so that compiling the scorer changes no game."""
        rules, board, deck = options_of(self._rules), games.boards[row].tolist(), games.decks[row].tolist()
        moves, score = blank(MAX_MOVES), function_of(cast(Scorer, self._own[index]))
        count = next_moves(rules, board, deck, cells(games.rngs[row, 0]), moves)
        self._scorings += 1
        return moves[choose_for_scorer(rules, board, deck, moves, count, cells(games.rngs[row, 1]), score)]

    def _ask(self, index: int, games: Games, row: int) -> int:
        board = games.boards[row].tolist()
        view = view_at(self._rules, board, games.decks[row].tolist(), board[TURN])
        state, answer = state_of(view.position), cast(Bot, self._own[index])(view)
        games.boards[row] = state.board
        try:
            return code_of(find_move(state, answer))
        except SorryError as error:
            raise IllegalMoveError(
                f"The opponent {self._players[index].name} gave an illegal move. {error}\n"
                f"It was at this position:\n{view.position}"
            ) from None


def _unpickled(pickled: bytes) -> Opponents:
    return Opponents(*cloudpickle.loads(pickled))
