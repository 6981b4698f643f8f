"""Simulated games on the plain-Python engine: those with a user's bot, and any that is replayed."""

import random
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import cast

import numpy as np

from sorry.bots import dispatch, registry
from sorry.bots.choosing import Bot, new_rng
from sorry.bots.loading import load_bot
from sorry.bots.scoring import Scorer, choose_by_score, function_of
from sorry.core import dealing
from sorry.core.board import BOARD_SIZE, NOBODY, TURN, WINNER
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.move import MAX_MOVES
from sorry.core.scratch import blank
from sorry.game.find_move import find_move
from sorry.game.game import View
from sorry.game.move import code_of
from sorry.game.position import state_of
from sorry.game.rules import options_of
from sorry.lab.simulation import bookkeeping
from sorry.lab.simulation.plan import Integers, Plan, scorer_of
from sorry.lab.simulation.seat_view import view_at
from sorry.support.errors import SorryError

# The global generators belong to the whole process, and a Dask worker has several threads.
_lent = threading.RLock()


class PlainGame:
    """Game `number` of a plan, counted from 0, a move at a time."""

    def __init__(self, plan: Plan, number: int) -> None:
        self._plan, self._number, self._rules = plan, number, options_of(plan.rules)
        colours, firsts = plan.rota
        row = number % len(firsts)
        self.players = dict(zip(colours[row].tolist(), plan.players, strict=True))
        self.board, self._deck, self._moves = blank(BOARD_SIZE), blank(dealing.DECK_SIZE), blank(MAX_MOVES)
        self._card_rng = new_rng(bookkeeping.card_stream(plan.seed, number))
        self._choice_rng = new_rng(bookkeeping.choice_stream(plan.seed, number))
        self._outcome = blank(bookkeeping.OUTCOME_SIZE)
        self.counts = blank(bookkeeping.COUNTS_SIZE)
        self._bots: dict[int, Bot] = {}
        bookkeeping.begin(
            self._rules, plan.origin, int(firsts[row]), self.board, self._deck, self._card_rng, self._outcome
        )
        bookkeeping.count_standing(self.board, 1, self.counts)

    def hand(self, colour: int) -> list[int]:
        hand = blank(HAND_SIZE)
        dealing.copy_hand(self._deck, colour, hand)
        return hand

    def play(self, script: Integers | None = None) -> Iterator[tuple[int, int]]:
        """Make each move, the bots' or the script's, and then yield it with the card that it drew."""
        rules, board, deck = self._rules, self.board, self._deck
        for made in range(bookkeeping.MOST_MOVES):
            if board[WINNER] != NOBODY:
                return
            bot_id = self.players[board[TURN]].bot_id
            count = dispatch.moves_for(
                dispatch.SCORER if bot_id is None else bot_id, rules, board, deck, self._card_rng, self._moves
            )
            move = self._choose(count) if script is None else int(script[made])
            bookkeeping.note(board, move, self._outcome)
            yield move, bookkeeping.make_counted_move(rules, board, deck, self._card_rng, move, self.counts)

    def outcome(self) -> list[int]:
        for _ in self.play():
            pass
        bookkeeping.count_standing(self.board, -1, self.counts)
        bookkeeping.finish(self._rules, self.board, self._outcome)
        return self._outcome

    def _choose(self, count: int) -> int:
        colour = self.board[TURN]
        name, bot_id, code, _ = self.players[colour]
        if bot_id == dispatch.SCORER:
            return self._moves[self._score(name, count)]
        if bot_id is not None and bot_id != dispatch.EXPERT:
            return self._moves[
                dispatch.pick(bot_id, self._rules, self.board, self._moves, count, self._choice_rng)
            ]
        if colour not in self._bots:
            given = registry.bot(name) if code is None else code
            self._bots[colour] = load_bot(given) if isinstance(given, str) else given
        view = self._view()
        # A position numbers the pawns in its own order, and so do its moves.
        self.board[:] = state_of(view.position).cells
        return self._ask(name, self._bots[colour], view)

    def _score(self, name: str, count: int) -> int:
        colour, unseen = self.board[TURN], blank(CARD_LIMIT)
        if colour not in self._bots:
            self._bots[colour] = cast(Scorer, scorer_of(self.players[colour]))
        hand, score = self.hand(colour), function_of(cast(Scorer, self._bots[colour]))
        dealing.count_unseen(self._rules, self._deck, hand, unseen)
        with self._reporting(name, skip=4):
            return choose_by_score(
                self._rules, self.board, hand, unseen, self._moves, count, self._choice_rng, score
            )

    def _view(self) -> View:
        return view_at(self._plan.rules, self.board, self._deck, self.board[TURN])

    def _ask(self, name: str, bot: Bot, view: View) -> int:
        with self._reporting(name, skip=2):
            answer = bot(view)
        try:
            return code_of(find_move(state_of(view.position), answer))
        except SorryError as error:
            raise self._fault(name, view, f"gave an illegal move. {error}") from None

    @contextmanager
    def _reporting(self, name: str, skip: int) -> Iterator[None]:
        """`skip` is how many of the traceback's frames are ours."""
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = "".join(traceback.format_tb(error.__traceback__)[skip:][-5:])
            raise self._fault(
                name, self._view(), f"raised {type(error).__name__}: {error}\n{frames}"
            ) from error

    def _fault(self, name: str, view: View, what: str) -> SorryError:
        where = f"It was in game {self._number + 1} of seed {self._plan.seed}, at this position:"
        return SorryError(f"The bot {name} {what.rstrip()}\n{where}\n{view.position}")


@contextmanager
def lent_to_bots(plan: Plan, number: int) -> Iterator[None]:
    """Seed the global generators for one game, so that a bot that uses them repeats itself.

    What a bot prints goes to standard error, where it cannot spoil the results.
    """
    with _lent, redirect_stdout(sys.stderr):
        pythons, numpys = random.getstate(), np.random.get_state()
        seed = bookkeeping.choice_stream(plan.seed, number)
        random.seed(seed)
        np.random.seed(seed % (1 << 32))
        try:
            yield
        finally:
            random.setstate(pythons)
            np.random.set_state(numpys)


def play_plain(plan: Plan, start: int, games: int) -> tuple[Integers, Integers]:
    """These games' outcomes, and their counts."""
    outcomes, counts = [], np.zeros(bookkeeping.COUNTS_SIZE, np.int64)
    for number in range(start, start + games):
        with lent_to_bots(plan, number):
            game = PlainGame(plan, number)
            outcomes.append(game.outcome())
        counts += game.counts
    return np.array(outcomes, np.int64), counts
