"""The inside of a `Game`: every card and all that has happened, for the package's own use."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from sorry.core.board import TURN
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.dealing import DISCARD_SIZE, DISCARDS, PILE_SIZE, hand_cell
from sorry.core.move import DISCARD, card_of, kind_of
from sorry.game.dealer import Dealer, LastCards, Snapshot, seal_of, with_last_card
from sorry.game.move import Move, Quit, code_of
from sorry.game.names import CARD_NAMES, COLOURS, colour_words, read_card, read_colour
from sorry.game.position import Position, state_of, without, won_by
from sorry.game.position_state import DRAW_CODE, PositionState
from sorry.support.arguments import wrong_kind
from sorry.support.errors import IllegalMoveError, SorryError, quoted
from sorry.support.seeds import Seed, secret_from
from sorry.support.text import clean_name
from sorry.words.message import Message

SHUFFLE: Final = "shuffle"
HINT: Final = "hint"


@dataclass(frozen=True, slots=True)
class Turn:
    """A move that was made, the card that it drew, if any, and the position that followed."""

    move: Move
    drawn: str | None
    position: Position
    _cards: Snapshot = field(repr=False, compare=False)


def ending_of(turn: Turn) -> Quit | None:
    """Its move, if that ended the game before anybody was Home. The position is then left as it stood."""
    return turn.move if isinstance(turn.move, Quit) and turn.move.ends_the_game else None


def pile_after(turn: Turn) -> int:
    """The size of the draw pile."""
    return turn._cards[0][PILE_SIZE]


def discards_after(turn: Turn) -> tuple[str, ...]:
    deck = turn._cards[0]
    return tuple(CARD_NAMES[card] for card in deck[DISCARDS : DISCARDS + deck[DISCARD_SIZE]])


def hands_after(turn: Turn) -> dict[str, list[str]]:
    cells = {name: turn._cards[0][hand_cell(colour, 0) :][:HAND_SIZE] for colour, name in enumerate(COLOURS)}
    return {
        name: [CARD_NAMES[card] for card in sorted(hand) if card] for name, hand in cells.items() if any(hand)
    }


class GameState:
    """Colours and cards are the core's numbers. It is ready to play once `deal_the_rest` has been called."""

    def __init__(
        self,
        start: PositionState,
        seed: Seed,
        discards: Sequence[int] = (),
        hands: Mapping[int, list[int]] | None = None,
    ) -> None:
        known = dict(hands or {})
        if start.turn and start.hand:
            known[COLOURS.index(start.turn)] = [*start.hand]
        out = [card for hand in (*known.values(), [start.card]) for card in hand if card]
        self.dealer = Dealer(start.options, secret_from(seed), discards, out)
        for colour, hand in known.items():
            for card in hand:
                self.dealer.give(colour, card)
        self.rules, self.colours = start.rules, start.colours
        self.start = self.position = Position(start)
        self.turn = start.turn
        """The colour to play, and None once the game is over, however it ended."""
        self.ending: Quit | None = None
        self.first_discards = tuple(discards)
        self.first_hands = known
        self.given = frozenset(known)
        """The colours whose first hands were set out, and not dealt."""
        self.names: dict[str, str] = {}
        self.earlier_totals: dict[str, int] = {}
        self.is_seeded = False
        """Whether somebody asked for luck that repeats. A secret that a record shows is not that."""
        self.history: list[Turn] = []
        self.log: list[Turn | int | Literal["shuffle", "hint"]] = []
        """Everything that happened, a number standing for a take-back of that many moves."""
        self.read_seal: tuple[str | None, int] | None = None
        """A record's seal, and how long its log was: the seal holds until play goes on without its secret."""

    @classmethod
    def resumed(
        cls,
        start: Position,
        seed: Seed,
        discards: Iterable[str],
        hands: Mapping[str, Iterable[str]],
        last_cards: LastCards = (),
    ) -> GameState:
        """A game from the middle, with these discards face up and these hands known."""
        known = {COLOURS.index(colour): [*map(read_card, hand)] for colour, hand in hands.items()}
        game = cls(state_of(start), seed, [*map(read_card, discards)], known)
        game.dealer.last_cards = last_cards
        game.deal_the_rest()
        return game

    @property
    def hidden(self) -> set[str]:
        """The colours whose cards its record hid."""
        return {COLOURS[colour] for colour in self.dealer.hidden}

    @property
    def decided(self) -> Position:
        """The position that has the winners and the scores, so that giving up denies nobody their points."""
        return (
            won_by(self.position, ending.winners)
            if (ending := self.ending) and ending.winners
            else self.position
        )

    def seal_and_secret(self) -> tuple[str | None, str | None]:
        """As far as a record may vouch for them. The secret waits until the game is over."""
        own = seal_of(self.dealer.secret)
        if self.read_seal:
            seal, length = self.read_seal
            if seal != own:
                return seal if length == len(self.log) else None, None
        elif not self.dealer.by_the_secret:
            return None, None
        return own, None if self.turn else self.dealer.secret.hex()

    def seat(self, name: str) -> str:
        colour, colours = COLOURS[read_colour(name)], self.colours
        if colour not in colours:
            raise SorryError(
                Message("not-seated", name=quoted(name), colours=tuple(map(colour_words, colours)))
            )
        return colour

    def name_players(self, names: Mapping[str, str]) -> None:
        if not isinstance(names, Mapping) or not all(
            isinstance(each, str) for each in (*names, *names.values())
        ):
            raise wrong_kind("names", names, "a dictionary from colours to names")
        self.names = {self.seat(colour): text for colour, name in names.items() if (text := clean_name(name))}

    def deal(self, colour: int, named: Sequence[int] = (NO_CARD,) * HAND_SIZE) -> None:
        self.first_hands[colour] = []
        for card in named:
            self.first_hands[colour].append(self.dealer.draw(card))
            self.dealer.give(colour, self.first_hands[colour][-1])

    def deal_the_rest(self) -> None:
        """Deal the hands that are missing, five at a time in seating order, and so finish setting up."""
        for colour in map(COLOURS.index, self.position.colours):
            if self.rules.points and colour not in self.first_hands:
                self.deal(colour)
        self.start = self.position = self._with_hand(state_of(self.position))
        self._first_cards = self.dealer.snapshot()

    def play(self, move: Move, named: int = NO_CARD) -> None:
        """Make a legal move. A record, or a simulation, has `named` the card that it draws."""
        state, code, dealer = state_of(self.position), code_of(move), self.dealer
        if code == DRAW_CODE:
            drawn = dealer.draw(named)
            return self._note(move, drawn, Position(state.drawing(drawn)))
        colour, drawn, points = state.cells[TURN], NO_CARD, state.options.points
        state = state.after(code)
        if card := card_of(code):
            dealer.discard(colour, card, from_hand=points)
            if points:
                use = "discarded" if kind_of(code) == DISCARD else "played"
                dealer.last_cards = with_last_card(dealer.last_cards, COLOURS[colour], use)
            if points and state.turn:
                drawn = dealer.draw(named)
                dealer.give(colour, drawn)
        self.turn = state.turn
        return self._note(move, drawn, self._with_hand(state) if points else Position(state))

    def quit(self, colour: str | None, shown: Sequence[int] = ()) -> None:
        """A colour gives up or, with None, everybody stops. A record has `shown` the hand laid down."""
        self.must_be_in_play()
        if colour and colour not in self.position.colours:
            raise IllegalMoveError(Message("given-up-already", colour=colour_words(colour)))
        before = state_of(self.position)
        move = Quit(before, colour)
        if colour and not move.ends_the_game:
            leaving = COLOURS.index(colour)
            if before.turn == colour and before.card:
                self.dealer.discard(leaving, before.card, from_hand=False)
            for card in sorted(shown) or self.dealer.hand(leaving):
                self.dealer.reveal(leaving, card)
                self.dealer.discard(leaving, card, from_hand=True)
            self.position = self._with_hand(state_of(without(self.position, colour)))
        self._note(move, NO_CARD, self.position)
        self._follow_history()

    def must_be_in_play(self) -> None:
        if not self.turn:
            raise IllegalMoveError(Message("game-over"))

    def _note(self, move: Move, drawn: int, position: Position) -> None:
        self.position = position
        turn = Turn(move, CARD_NAMES.get(drawn), position, self.dealer.snapshot())
        self.history.append(turn)
        self.log.append(turn)

    def shuffle(self) -> None:
        """Put the discards back into the pile early. It becomes part of the last move."""
        if not self.history:
            raise SorryError(Message("record-shuffle-first"))
        self.dealer.shuffle_in_discards()
        last, self.history[-1] = self.history[-1], replace(self.history[-1], _cards=self.dealer.snapshot())
        self.log = [self.history[-1] if entry is last else entry for entry in self.log]
        self.log.append(SHUFFLE)

    def note_hint(self) -> None:
        """The player to move has been shown the best move."""
        if self.log[-1:] != [HINT] and self.turn:
            self.log.append(HINT)

    def undo(self, moves: int) -> None:
        if not 1 <= moves <= len(self.history):
            raise SorryError(Message("undo-too-far", moves=str(moves), made=str(len(self.history))))
        del self.history[-moves:]
        self.log.append(moves)
        self._follow_history()

    def after(self, history: list[Turn]) -> GameState:
        """The game as it stood after these turns of its log, to be looked at and not played."""
        other = copy.copy(self)
        other.dealer, other.history = self.dealer.copy(), history
        other._follow_history()
        return other

    def _follow_history(self) -> None:
        last = self.history[-1] if self.history else None
        self.position = last.position if last else self.start
        self.ending = ending_of(last) if last else None
        self.turn = None if self.ending else self.position.turn
        self.dealer.restore(last._cards if last else self._first_cards)

    def copy(self) -> GameState:
        other = copy.copy(self)
        other.dealer, other.history, other.log = self.dealer.copy(), self.history.copy(), self.log.copy()
        return other

    def _with_hand(self, state: PositionState) -> Position:
        if self.rules.points and state.turn:
            state = state.holding(hand=self.dealer.hand(COLOURS.index(state.turn)))
        return Position(state)
