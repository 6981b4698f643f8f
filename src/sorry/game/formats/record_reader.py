"""Reading a record by replaying it, so that every card and move is checked."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.game.dealer import seal_of
from sorry.game.find_move import find_move
from sorry.game.formats.notation import read_move
from sorry.game.formats.position_text import read_position
from sorry.game.formats.record_writer import HIDDEN, LATER_VERSIONS, VERSION, result_of
from sorry.game.game_state import HINT, SHUFFLE, GameState
from sorry.game.move import STOP, Quit
from sorry.game.names import CARD_NUMBERS, COLOURS, colour_words, read_card, read_colour
from sorry.game.opening import opening
from sorry.game.position import state_of
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, check_cards, rules_of_version_1
from sorry.support.errors import IllegalMoveError, SorryError, UnreadableError, message_of, quoted, unknown
from sorry.support.text import decode, fold, lines_of, words_of
from sorry.words.message import Message

_KEYS = ("rules", *COLOURS, "first", "position", "discards", "totals", "seal", "secret", "result")
_NEWEST = max(LATER_VERSIONS.values())


class _Line(NamedTuple):
    number: int
    text: str


class CardMismatchError(SorryError):
    """A record's cards or secret are not the ones that were sealed."""


def read_record(record: str | bytes) -> GameState:
    return _Reader(record).replay(check=False)


def verify_record(record: str | bytes) -> GameState:
    """Replay a record, and check its secret against its seal and every card against its secret."""
    return _Reader(record).replay(check=True)


def read_and_verify(record: str | bytes) -> tuple[GameState, CardMismatchError | None]:
    """Replay a record, and give the fault if it has a secret that does not bear it out."""
    with suppress(SorryError):  # It has no secret, or reading it again will say what is wrong.
        try:
            return verify_record(record), None
        except CardMismatchError as fault:
            return read_record(record), fault
    return read_record(record), None


@contextmanager
def _at(line: _Line) -> Iterator[str]:
    try:
        yield line.text
    except SorryError as error:
        raise type(error)(Message("record-line", line=str(line.number), problem=message_of(error))) from None


def _cards(words: list[str]) -> list[int]:
    return [NO_CARD if word == HIDDEN else read_card(word) for word in words]


class _Reader:
    def __init__(self, record: str | bytes) -> None:
        numbered = (_Line(number, text.strip()) for number, text in enumerate(lines_of(decode(record)), 1))
        lines = [line for line in numbered if fold(line.text)[:1] not in ("", "#")]
        if not lines:
            with _at(_Line(1, "")):
                raise UnreadableError(Message("record-empty", version=VERSION))
        self.first, self.last = lines[0], lines[-1]
        self.fields: dict[str, _Line] = {}
        self.hands: dict[int, tuple[_Line, bool, list[int]]] = {}
        self.moves: list[_Line] = []
        with _at(self.first) as text:
            self.read_rules = rules_of_version_1 if _version(text) == 1 else Rules.parse
        for line in lines[1:]:
            with _at(line):
                self._sort(line)

    def _sort(self, line: _Line) -> None:
        if field := re.fullmatch(r"(\w+)\s*[:：](.*)", line.text):
            key = fold(field[1])
            if key not in _KEYS:
                raise unknown(Message("what-record-field"), key, _KEYS)
            if key in self.fields:
                raise UnreadableError(Message("record-field-twice", key=key))
            self.fields[key] = _Line(line.number, field[2].strip())
        elif "result" in self.fields:
            raise UnreadableError(Message("record-after-result"))
        elif hand := re.fullmatch(r"(\w+) (holds|is dealt) (.*)", fold(line.text)):
            colour, cards = read_colour(hand[1]), _cards(words_of(hand[3]))
            if colour in self.hands or self.moves:
                raise UnreadableError(Message("record-hand-late"))
            if len(cards) != HAND_SIZE or any(cards) != all(cards):
                raise UnreadableError(Message("record-hand-size", size=HAND_SIZE))
            self.hands[colour] = line, hand[2] == "holds", cards
        else:
            self.moves.append(line)

    def _field(self, key: str) -> _Line:
        return self.fields.get(key, _Line(self.first.number, ""))

    def replay(self, *, check: bool) -> GameState:
        seal, secret = self._hex("seal"), self._hex("secret")
        if check:
            self._check_seal(seal, secret)
        game = self._set_up(secret)
        for line in [*(hand[0] for _, hand in sorted(self.hands.items())), None, *self.moves]:
            if line is None:
                game.deal_the_rest()
                continue
            with _at(line) as text:
                self._act(game, fold(text))
                if check and not game.dealer.by_the_secret:
                    raise CardMismatchError(Message("record-wrong-card"))
        self._check_result(game)
        game.read_seal = seal.hex() if seal else None, len(game.log)
        return game

    def _hex(self, key: str) -> bytes | None:
        with _at(self._field(key)) as text:
            try:
                return bytes.fromhex(text) or None
            except ValueError:
                raise UnreadableError(Message("record-not-hex", key=key)) from None

    def _check_seal(self, seal: bytes | None, secret: bytes | None) -> None:
        if not seal:
            raise SorryError(Message("record-no-seal"))
        if not secret:
            raise SorryError(Message("record-no-secret"))
        with _at(self.fields["secret"]):
            if seal_of(secret) != seal.hex():
                raise CardMismatchError(Message("record-wrong-secret"))

    def _start(self) -> PositionState:
        if "rules" not in self.fields:
            with _at(self.first):
                raise UnreadableError(Message("record-no-rules"))
        with _at(self.fields["rules"]) as text:
            rules = self.read_rules(text)
        colours = [colour for colour in COLOURS if colour in self.fields]
        with _at(self.fields["rules"]):
            start = opening(rules, colours)
        if "position" not in self.fields:
            with _at(self._field("first")) as text:
                return state_of(opening(rules, colours, text or None))
        with _at(self.fields["position"]) as text:
            position = read_position(text, rules, self.read_rules)
            if (position.rules, position.colours) != (rules, start.colours):
                raise UnreadableError(Message("record-other-position"))
            return position

    def _set_up(self, secret: bytes | None) -> GameState:
        start = self._start()
        seated = set(map(COLOURS.index, start.colours)) if start.rules.points else set()
        for colour in sorted(seated ^ self.hands.keys()):
            with _at(self.hands[colour][0] if colour in self.hands else self.fields["rules"]):
                code = "record-hand-missing" if colour in seated else "record-hand-surplus"
                raise UnreadableError(Message(code, key=COLOURS[colour]))
        given = {colour: cards for colour, (_, holds, cards) in self.hands.items() if holds and all(cards)}
        with _at(self._field("discards")) as text:
            discards = [read_card(word) for word in words_of(text)]
            out = [
                *discards,
                *filter(None, [start.card]),
                *(card for hand in given.values() for card in hand),
            ]
            check_cards(start.rules, out)
            game = GameState(start.holding(start.card), secret, discards, given)
        game.given = frozenset(colour for colour, (_, holds, _) in self.hands.items() if holds)
        game.dealer.hidden = frozenset(colour for colour, hand in self.hands.items() if not any(hand[2]))
        game.name_players({colour: self.fields[colour].text for colour in start.colours})
        with _at(self._field("totals")) as text:
            words = words_of(text)
            if len(words) % 2 or not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words[1::2]):
                raise UnreadableError(Message("record-totals"))
            game.earlier_totals = {game.seat(c): int(n) for c, n in zip(words[::2], words[1::2], strict=True)}
        return game

    def _act(self, game: GameState, text: str) -> None:
        if back := re.fullmatch(r"take ?back ([0-9]{1,9})", text):
            game.undo(int(back[1]))
            return
        if text == SHUFFLE:
            game.shuffle()
            return
        if text == HINT:
            game.note_hint()
            return
        if text == STOP:
            game.quit(None)
            return
        name, _, action = text.partition(" ")
        if name not in COLOURS:
            raise UnreadableError(Message("record-bad-line", text=quoted(text)))
        colour = COLOURS.index(name)
        if action.startswith(("holds ", "is dealt ")):
            if colour not in game.first_hands:
                game.deal(colour, self.hands[colour][2])
        elif not (turn := game.turn):
            raise IllegalMoveError(Message("record-move-after-end", colour=colour_words(name)))
        elif leaves := re.fullmatch(r"gives up(?:[ ,]+discards (.*))?", action):
            _give_up(game, game.seat(name), [read_card(word) for word in words_of(leaves[1] or "")])
        elif name != turn:
            raise IllegalMoveError(
                Message("record-out-of-turn", colour=colour_words(name), turn=colour_words(turn))
            )
        else:
            _move(game, colour, action)

    def _check_result(self, game: GameState) -> None:
        with _at(self.fields.get("result", self.last)) as text:
            if "result" not in self.fields:
                raise UnreadableError(Message("record-cut-short", result=result_of(game)))
            if fold(text) != result_of(game):
                raise UnreadableError(
                    Message("record-wrong-result", text=quoted(text), result=result_of(game))
                )


def _version(text: str) -> int:
    found = re.fullmatch(r"sorry record ([0-9]{1,9})", fold(text))
    if not found:
        raise UnreadableError(Message("record-unreadable", version=VERSION))
    if not 1 <= int(found[1]) <= _NEWEST:
        raise UnreadableError(Message("record-too-new", found=found[1], version=_NEWEST))
    return int(found[1])


def _give_up(game: GameState, colour: str, shown: list[int]) -> None:
    hand = (
        [] if Quit(state_of(game.position), colour).ends_the_game else game.dealer.hand(COLOURS.index(colour))
    )
    if len(shown) != len(hand) or (colour not in game.hidden and sorted(shown) != hand):
        raise UnreadableError(Message("record-give-up-hand"))
    game.quit(colour, shown)


def _move(game: GameState, colour: int, action: str) -> None:
    written, draws, drawn = (part.strip(" ,") for part in action.partition("draws"))
    named = _cards([drawn])[0] if draws else NO_CARD
    hidden = colour in game.dealer.hidden
    if draws and hidden == bool(named):
        raise UnreadableError(Message("record-hidden-draw"))
    if not written:
        move = game.position.find_move("draw" if draws else "")
        game.play(move, named)
        return
    typed = read_move(written, CARD_NUMBERS)
    if typed.kind == "draw" or (typed.kind != "jump" and not typed.card):
        raise UnreadableError(Message("record-no-card"))
    card = CARD_NUMBERS.get(typed.card or "", NO_CARD)
    if card and not game.rules.points and not game.position.card:
        game.play(game.position.find_move("draw"), card)
    if card and hidden:
        game.dealer.reveal(colour, card)
    # Of a hidden hand only the card played is known, so only that card can rule out a discard.
    state = state_of(game.position)
    game.play(find_move(state.holding(hand=[card] if card else []) if hidden else state, written), named)
    if bool(game.history[-1].drawn) != bool(draws):
        raise UnreadableError(Message("record-draw-surplus" if draws else "record-draw-missing"))
