"""A position's one line of text. Reading refuses a position that cannot arise."""

import re
from collections.abc import Callable

from sorry.core import board as core
from sorry.core.board import Board
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.scratch import blank
from sorry.core.turn import has_won
from sorry.game.names import (
    COLOURS,
    STEPS,
    Pawn,
    colour_words,
    find_pawn,
    place_words,
    read_card,
    read_colour,
    read_place,
    short_places,
)
from sorry.game.position_state import PositionState, places_of
from sorry.game.rules import Rules, check_cards, check_seats, options_of
from sorry.support.errors import UnreadableError, quoted, unknown
from sorry.support.text import fold, words_of
from sorry.words.message import Message

EXAMPLE = "red=start,start,4,s2 yellow=start,start,16,home turn=red card=7"
_KEYS = ("rules", *COLOURS, "fire", "ice", "turn", "winner", "jumped", "card", "hand")
_Words = dict[str, list[str]]


def write_position(state: PositionState) -> str:
    pawns = " ".join(
        [f"{name}={','.join(places_of(colour, steps))}" for colour, name, steps in state.seated()]
    )
    words = {
        "fire": state.fire,
        "ice": state.ice,
        "turn": state.turn,
        "winner": ",".join(state.winners),
        "jumped": "yes" if state.cells[core.JUMPED] else None,
        "card": state.card_name,
        "hand": ",".join(state.hand_names),
    }
    return " ".join(
        [f"rules={state.rules}", pawns, *[f"{key}={value}" for key, value in words.items() if value]]
    )


def read_position(
    text: str, unnamed: Rules | None = None, read_rules: Callable[[str], Rules] = Rules.parse
) -> PositionState:
    """`unnamed` are the rules if the text names none."""
    words = split_position(text)
    rules = read_rules(" ".join(words["rules"])) if "rules" in words else unnamed or Rules()
    board = _read_pawns(rules, words)
    _read_token(rules, board, words, "fire", core.FIRE)
    _read_token(rules, board, words, "ice", core.ICE)
    _read_turn(rules, board, words)
    return PositionState(rules, board, *_read_cards(rules, words))


def split_position(text: str) -> _Words:
    before, *pairs = re.split(r"(?<![^ ,;])([^ ,;=]+) ?=", fold(text).strip("\"'`“”‘’"))
    if before.strip() or not pairs:
        raise UnreadableError(Message("position-unreadable", text=quoted(text.strip()), example=EXAMPLE))
    words: _Words = {}
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        if key not in _KEYS:
            raise unknown(Message("what-position-word"), key, _KEYS)
        if key in words:
            raise UnreadableError(Message("position-word-twice", key=key))
        words[key] = words_of((value if key == "rules" else short_places(value)).replace(";", " "))
        if not words[key]:
            raise UnreadableError(Message("position-no-value", key=key))
    return words


def _one(words: _Words, key: str) -> str:
    if len(words[key]) > 1:
        raise UnreadableError(Message("position-one-value", key=key, values=quoted(" ".join(words[key]))))
    return words[key][0]


def _read_pawns(rules: Rules, words: _Words) -> Board:
    seated = [colour for colour, name in enumerate(COLOURS) if name in words]
    check_seats(rules, len(seated))
    board = blank(core.BOARD_SIZE)
    core.set_up(options_of(rules), board, sum(1 << colour for colour in seated), seated[0])
    taken = set()
    for colour in seated:
        name = COLOURS[colour]
        if len(words[name]) != rules.pawns:
            raise UnreadableError(
                Message(
                    "position-pawn-count",
                    key=name,
                    pawns=rules.pawns,
                    rules=str(rules),
                    count=len(words[name]),
                )
            )
        for pawn, place in enumerate(map(read_place, words[name]), core.first_pawn(colour)):
            board[pawn] = STEPS[colour][place]
            square = place if core.on_track(board[pawn]) else (colour, place)
            if core.is_out(board[pawn]) and square in taken:
                raise UnreadableError(Message("position-crowded", place=place_words(place)))
            taken.add(square)
    return board


def _read_token(rules: Rules, board: Board, words: _Words, key: str, token: int) -> None:
    if key not in words:
        return
    if not rules.tokens:
        raise UnreadableError(Message("position-no-tokens", rules=str(rules), key=key))
    colour, colon, place = _one(words, key).partition(":")
    if not colon:
        raise UnreadableError(Message("position-token-form", key=key))
    pawn = find_pawn(board, Pawn(COLOURS[read_colour(colour)], read_place(place)))
    if pawn == core.NOBODY:
        raise UnreadableError(
            Message(
                "position-token-alone",
                key=key,
                colour=colour_words(COLOURS[read_colour(colour)]),
                typed=place,
            )
        )
    if not (core.on_track if token == core.ICE else core.is_out)(board[pawn]):
        raise UnreadableError(
            Message(
                "position-token-place",
                token=Message(f"token-{key}"),
                place=place_words(read_place(place)),
                key=key,
            )
        )
    board[token] = pawn


def _read_turn(rules: Rules, board: Board, words: _Words) -> None:
    won = [name for colour, name in enumerate(COLOURS) if has_won(options_of(rules), board, colour)]
    if len(won) > (2 if rules.teams else 1):
        raise UnreadableError(Message("position-two-winners", colours=tuple(map(colour_words, won))))
    if won:
        named = sorted(map(read_colour, words.get("winner", [])))
        if [COLOURS[colour] for colour in named] != won or words.keys() & {"turn", "card", "hand", "jumped"}:
            raise UnreadableError(Message("position-over", winners=",".join(won)))
        board[core.TURN] = board[core.WINNER] = named[0]
        return
    if "winner" in words:
        raise UnreadableError(Message("position-no-winner"))
    if "turn" not in words:
        raise UnreadableError(Message("position-no-turn"))
    board[core.TURN] = read_colour(_one(words, "turn"))
    if not core.is_seated(board, board[core.TURN]):
        raise UnreadableError(Message("position-turn-absent", colour=colour_words(COLOURS[board[core.TURN]])))
    if "jumped" in words:
        if words["jumped"] != ["yes"] or not rules.tokens:
            raise UnreadableError(Message("position-jumped"))
        board[core.JUMPED] = 1


def _read_cards(rules: Rules, words: _Words) -> tuple[int, tuple[int, ...]]:
    if rules.points and "card" in words:
        raise UnreadableError(Message("position-needs-hand"))
    if not rules.points and "hand" in words:
        raise UnreadableError(Message("position-needs-card"))
    hand = [read_card(word) for word in words.get("hand", [])]
    if hand and len(hand) != HAND_SIZE:
        raise UnreadableError(Message("position-hand-size", size=HAND_SIZE, count=len(hand)))
    check_cards(rules, hand)
    return read_card(_one(words, "card")) if "card" in words else NO_CARD, tuple(hand)
