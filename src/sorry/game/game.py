"""A game, and the view of it that one seat has. Each makes the other, so they share a file."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sorry.core.dealing import PILE_SIZE
from sorry.game.dealer import seal_of
from sorry.game.drawing.svg import draw
from sorry.game.find_move import find_move
from sorry.game.formats.record_reader import read_record
from sorry.game.formats.record_writer import write_record
from sorry.game.game_state import GameState, Turn
from sorry.game.move import Move, Quit
from sorry.game.names import CARD_NAMES, COLOURS, check_colour
from sorry.game.opening import opening, position_for
from sorry.game.position import Position, state_of, without_hand
from sorry.game.position_state import PositionState
from sorry.game.race import standing
from sorry.game.rules import Rules
from sorry.support.arguments import as_flag, as_integer, as_list, as_path, wrong_kind
from sorry.support.errors import SorryError, quoted
from sorry.support.files import read_file, write_file
from sorry.support.seeds import Seed
from sorry.support.text import fold


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat may know. Bots, hints, browsers and spectators get this and nothing else.

    Get one from `Game.view`. `seat` is None for a spectator.
    `position` has a hand only if it is this seat's, on its turn.
    `discards` are those since the last shuffle, oldest first, and `pile` is the size of the draw pile.
    With hands, `last_cards` pairs each colour with what it did with its latest card: "played" or "discarded".
    """

    seat: str | None
    position: Position
    hand: tuple[str, ...]
    discards: tuple[str, ...]
    pile: int
    last_cards: tuple[tuple[str, str], ...] = ()
    _ended: bool = field(default=False, repr=False)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves; none unless it is this seat's turn."""
        return self.position.moves if self.seat == self.position.turn and not self._ended else ()

    @property
    def unseen(self) -> dict[str, int]:
        """How many of each card are in the draw pile and the other hands together."""
        seen = Counter((*self.discards, *self.hand, self.position.card))
        return {card: copies - seen[card] for card, copies in self.position.rules.cards.items()}

    @property
    def chances(self) -> dict[str, float]:
        """Each card's chance of being the next one drawn. An empty pile is made again from the discards."""
        counts = self.unseen if self.pile else Counter(filter(None, (*self.discards, self.position.card)))
        total = sum(counts.values())
        return {card: counts[card] / total for card in self.position.rules.cards}

    def _repr_svg_(self) -> str:
        return draw(state_of(self.position), self.hand)

    def sample(self, seed: Seed = None) -> Game:
        """A whole game that agrees with this view, with the unseen cards dealt at random."""
        hands = {self.seat: self.hand} if self.seat and self.hand else {}
        game = GameState.resumed(self.position, seed, self.discards, hands, self.last_cards)
        game.is_seeded = seed is not None
        return game_from(game)


def has_ended_early(view: View) -> bool:
    """By giving up or stopping, which leaves the position as it stood."""
    return view._ended


def state_to_move_in(view: View) -> PositionState:
    """For whatever chooses a move. It refuses a view that has none, and anything that is not a view."""
    if not isinstance(view, View):
        raise wrong_kind("view", view, "a View, such as game.view()")
    state = state_of(view.position)
    if view._ended or state.turn is None:  # After giving up or stopping, the position still names a turn.
        raise SorryError("This view has no move to choose, because the game is over.")
    if view.seat != state.turn:
        raise SorryError("This view has no move to choose, because it is another colour's turn.")
    return state


class Game:
    """A game under `rules`, for a number of `players` or a list of colours, or onward from `position`.

    The rules are by default the position's, or else classic.
    The same seed and moves give the same game; with no seed, the shuffles come from a new secret.
    A game knows every card, so hand a bot only its `view()`.
    """

    def __init__(
        self,
        rules: str | Rules | None = None,
        players: int | Iterable[str] | None = None,
        seed: Seed = None,
        *,
        first: str | None = None,
        names: Mapping[str, str] | None = None,
        position: Position | str | None = None,
    ) -> None:
        asked = None if rules is None else Rules.parse(rules)
        if position is None:
            start = opening(asked or Rules(), players, first)
        else:
            start = position_for(asked, position, players, first)
        self._state = GameState(state_of(start), seed)
        self._state.is_seeded = seed is not None
        self._state.name_players({} if names is None else names)
        self._state.deal_the_rest()

    @classmethod
    def from_record(cls, record: str | bytes | os.PathLike[str]) -> Game:
        """Replay a record. Raises a `SorryError` with the line and the reason if it is damaged or illegal."""
        if isinstance(record, os.PathLike):
            return cls.load(record)
        if not isinstance(record, str | bytes):
            raise SorryError(f"{quoted(repr(record))} is not a record. Give its text, or a Path to its file.")
        return game_from(read_record(record))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Game:
        """Replay the record in a file."""
        return cls.from_record(read_file(path))

    @property
    def rules(self) -> Rules:
        return self._state.position.rules

    @property
    def position(self) -> Position:
        """The position now, with the card or hand of the colour to play.

        When a game ends by giving up or stopping, this stays as it stood, and still names a turn.
        """
        return self._state.position

    @property
    def turn(self) -> str | None:
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.turn is None

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over, and if it was stopped."""
        return self._state.decided.winners

    @property
    def names(self) -> dict[str, str]:
        """The players' names by colour, for those who have one."""
        return dict(self._state.names)

    @names.setter
    def names(self, names: Mapping[str, str]) -> None:
        self._state.name_players(names)

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._state.start

    @property
    def history(self) -> Sequence[Turn]:
        """The moves so far, without those taken back."""
        return self._state.history

    @property
    def scores(self) -> dict[str, int]:
        """This game's scores, once a points game is won. Whoever gave up has 0."""
        scores, ending = self._state.decided.scores, self._state.ending
        if not scores:
            return {}
        scores |= dict.fromkeys(ending.losers if ending else (), 0)
        return {colour: scores.get(colour, 0) for colour in self._state.colours}

    @property
    def totals(self) -> dict[str, int]:
        """Running scores over rematches: points in a points game, otherwise games won."""
        gained = self.scores or dict.fromkeys(self.winners, 1)
        earlier = self._state.earlier_totals
        return {colour: earlier.get(colour, 0) + gained.get(colour, 0) for colour in self.start.colours}

    @property
    def seal(self) -> str:
        """The hash of the secret behind every shuffle. It is safe to show before the first card."""
        return seal_of(self._state.dealer.secret)

    def view(self, seat: str | None = None) -> View:
        """What a colour may know: by default the one to play. "spectator" gives what everyone may."""
        game = self._state
        position, dealer = game.position, game.dealer
        state = state_of(position)
        if seat is None:
            seat = game.turn
        elif not isinstance(seat, str):
            raise wrong_kind("seat", seat, "a colour or 'spectator'")
        elif seat == "spectator":
            seat = None
        elif seat not in game.colours:
            seat = None if fold(str(seat)) == "spectator" else game.seat(seat)
        if seat != state.turn and state.hand:
            position = Position(state.holding())
        hand: tuple[str, ...] = ()
        if seat and state.options.points:
            hand = tuple(map(CARD_NAMES.__getitem__, dealer.hand(COLOURS.index(seat))))
        view = object.__new__(View)  # A frozen class's own way to set its fields is three times as slow.
        fields = view.__dict__
        fields["seat"], fields["position"], fields["hand"] = seat, position, hand
        fields["discards"], fields["pile"] = dealer.face_up(), dealer.deck[PILE_SIZE]
        fields["last_cards"], fields["_ended"] = dealer.last_cards, game.ending is not None
        return view

    def play(self, move: Move | str) -> Move:
        """Make a move, given as one of `view().moves` or in notation. An illegal one changes nothing."""
        game = self._state
        if isinstance(move, Quit):  # From another game's history.
            game.quit(move.colour if move.losers else None)
            return self.history[-1].move
        if game.ending:
            game.must_be_in_play()
        found = find_move(state_of(game.position), move)
        game.play(found)
        return found

    def give_up(self, colour: str) -> None:
        """That colour loses, with any partner. Its pawns leave the board if two others can play on."""
        check_colour("colour", colour)
        self._state.quit(self._state.seat(colour))

    def stop(self) -> None:
        """End the game as it stands, with no winner."""
        self._state.quit(None)

    def note_hint(self) -> None:
        """Note that the player to move has been shown the best move. A review leaves that choice out."""
        self._state.note_hint()

    def undo(self, moves: int = 1) -> None:
        """Take back moves; drawing a card is one. The deck keeps its order, and the record shows it."""
        self._state.undo(as_integer("moves", moves))

    def rematch(self, seed: Seed = None) -> Game:
        """The next game: the winner begins, or the leader if it was stopped, and the totals carry on.

        Without a seed of its own, the rematch of a seeded game has new cards that follow from that seed.
        """
        if not self.over:
            raise SorryError("A rematch follows a finished game, and this one is not over.")
        if seed is None and self._state.is_seeded:
            seed = f"rematch of {self._state.dealer.secret.hex()}"
        game = Game(self.rules, self.start.colours, seed, first=next_first(self), names=self.names)
        game._state.earlier_totals = self.totals
        return game

    def copy(self) -> Game:
        """An independent game with the same past and the same cards to come."""
        return game_from(self._state.copy())

    __copy__ = copy

    def record(self, seen_by: Iterable[str] | None = None) -> str:
        """The game as text. Until it is over, `seen_by` hides the hands of all but those colours."""
        if seen_by is not None:
            seen_by = (
                [seen_by]
                if isinstance(seen_by, str)
                else as_list("seen_by", seen_by, str, "a list of colours")
            )
        if seen_by is None or self.over:
            return write_record(self._state, self.start.colours)
        return write_record(self._state, [*map(self._state.seat, seen_by)])

    def save(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Write the record to a file. Without `replace`, it writes over only an earlier save of this game."""
        file = as_path("path", path)
        if not as_flag("replace", replace) and _would_lose(file, self._state):
            raise SorryError(
                f"{os.fspath(path)!r} holds something else, which would be lost. "
                "Choose another path, or pass replace=True."
            )
        write_file(path, self.record())

    def __repr__(self) -> str:
        return f"<Game at {without_hand(self.position)}>"

    def _repr_svg_(self) -> str:
        return draw(state_of(self.position))


def next_first(game: Game) -> str:
    """Who begins after a finished game. Of two partners who came Home, it is the one who moved last."""
    if game.history and not game._state.ending:
        return game.history[-1].move.colour
    return (game.winners or standing(game.position)[0])[0]


def _would_lose(path: Path, game: GameState) -> bool:
    """Whether the file holds anything but an earlier save of the game."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return False
        earlier = _story(read_record(read_file(path)))
    except (OSError, SorryError):
        return True
    return earlier != _story(game)[: len(earlier)]


def _story(game: GameState) -> list[object]:
    """What has happened, without the hands, which a record may hide."""
    moves = ((entry.move.colour, str(entry.move)) if isinstance(entry, Turn) else entry for entry in game.log)
    return [state_of(game.start).holding(), *moves]


def state_of_game(game: Game) -> GameState:
    """Every card, for the game's own modules. A member would be public, and so could never change."""
    return game._state


def game_from(state: GameState) -> Game:
    game = object.__new__(Game)
    game._state = state
    return game
