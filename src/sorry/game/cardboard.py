"""A game on a cardboard board, followed from the cards and moves that somebody enters."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from sorry.core.cards import HAND_SIZE
from sorry.game.find_move import find_move
from sorry.game.game import game_from
from sorry.game.game_state import HINT, SHUFFLE, GameState
from sorry.game.move import Move, code_of
from sorry.game.names import CARD_NAMES, COLOURS, card_words, read_card
from sorry.game.position import Position, state_of
from sorry.game.position_state import PositionState
from sorry.game.rules import check_cards
from sorry.support.errors import SorryError
from sorry.support.text import fold
from sorry.words.message import Message

Wanted = Literal["hand", "card", "move", "replacement", "nothing"]


class Following:
    """With hands, only the `owner`'s is known. Of the others, a card is seen as it is played."""

    def __init__(self, start: Position, owner: str, names: dict[str, str]) -> None:
        self.game = GameState(state_of(start), seed=0)
        self.game.name_players(names)
        self.owner = self.game.seat(owner)
        self.game.dealer.by_the_secret = False
        self.dealt: list[int] = []
        self._shown = 0
        """The card that a hidden hand is playing."""
        self._waiting: Move | None = None
        """The owner's move, until the card that replaces it is named."""
        if not start.rules.points:
            self.game.deal_the_rest()

    @property
    def _is_dealing(self) -> bool:
        return self.game.rules.points and len(self.dealt) < HAND_SIZE

    @property
    def _is_hidden(self) -> bool:
        return self.game.position.turn in self.game.hidden

    @property
    def position(self) -> PositionState:
        """As the board on the table shows it, with the card or cards that may be played now."""
        state = state_of(self.game.position)
        if self._waiting:
            return state.after(code_of(self._waiting))
        return state.holding(hand=filter(None, [self._shown])) if self._is_hidden else state

    @property
    def playable(self) -> Position:
        """The same, to be written. A hand of one card cannot be, but it splits alike when it is drawn."""
        state = self.position
        if len(state.hand) == 1:
            state = PositionState(replace(state.rules, points=False), state.board, state.hand[0])
        return Position(state)

    @property
    def wanted(self) -> Wanted:
        if self._is_dealing:
            return "hand"
        if self._waiting:
            return "replacement"
        if self.position.turn is None:
            return "nothing"
        return "move" if self.position.card or self.position.hand else "card"

    @property
    def last_move(self) -> Move | None:
        made = (turn.move for turn in reversed(self.game.history) if turn.move.kind != "draw")
        return self._waiting or next(made, None)

    @property
    def hand(self) -> list[str]:
        held = self.dealt if self._is_dealing else self.game.dealer.hand(COLOURS.index(self.owner))
        names = [CARD_NAMES[card] for card in sorted(held)]
        if self._waiting and self._waiting.card:
            names.remove(self._waiting.card)
        return names

    @property
    def cards_left(self) -> dict[str, int]:
        """How many of each card could come next."""
        view = game_from(self.game).view(self.owner)
        left = Counter(view.unseen)
        left.subtract(CARD_NAMES[card] for card in self.dealt if self._is_dealing)
        if not view.pile and not self._is_hidden:
            left.update(filter(None, (*view.discards, self._waiting.card if self._waiting else None)))
        return dict(left)

    def enter(self, entry: str) -> None:
        """`card 7`, `shuffle`, `hint`, or a move. A move that its card forces is made at once."""
        word, _, card = fold(entry).partition(" ")
        if word == SHUFFLE:
            self.game.shuffle()
        elif word == HINT:
            self.game.note_hint()
        elif word == "card" and self.wanted in ("hand", "card", "replacement"):
            self._name(read_card(card))
        elif self.wanted in ("card", "move") and word != "card":
            self._play(find_move(self.position, entry))
        else:
            raise SorryError(Message("follow-out-of-step"))

    def _name(self, card: int) -> None:
        if self._is_dealing:
            return self._deal(card)
        if self.cards_left[CARD_NAMES[card]] <= 0:
            raise SorryError(Message("follow-card-gone", card=card_words(CARD_NAMES[card])))
        if self._waiting:
            move, self._waiting = self._waiting, None
            return self.game.play(move, card)
        if self._is_hidden:
            self.game.dealer.reveal(COLOURS.index(self.position.turn or ""), card)
            self._shown = card
        else:
            self.game.play(find_move(self.position, "draw"), card)
        moves = [move for move in Position(self.position).moves if move.card] if len(self.moves) == 1 else []
        return self._play(moves[0]) if len(moves) == 1 else None

    @property
    def moves(self) -> list[Move]:
        """Drawing is entered by naming the card, and a jump comes before a card is shown."""
        left_out = ("draw", "jump") if self._shown else ("draw",)
        return [move for move in Position(self.position).shortlist if move.kind not in left_out]

    def _deal(self, card: int) -> None:
        check_cards(self.game.rules, [*self.dealt, card])
        self.dealt.append(card)
        if not self._is_dealing:
            owner = COLOURS.index(self.owner)
            self.game.deal(owner, self.dealt)
            self.game.dealer.hidden = frozenset(map(COLOURS.index, self.game.position.colours)) - {owner}
            self.game.deal_the_rest()

    def _play(self, move: Move) -> None:
        if move.kind == "draw":
            raise SorryError(Message("follow-out-of-step"))
        goes_on = self.position.after(code_of(move)).turn
        if self.game.rules.points and move.card and goes_on and not self._is_hidden:
            self._waiting = move
        else:
            self._shown = 0
            self.game.play(move)
