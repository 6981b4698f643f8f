"""Work on a whole record. Anybody may send a long one, so it is the runner's to do."""

from collections.abc import Collection
from typing import NamedTuple

from sorry.api.answers import describe
from sorry.api.wire.history import Replay, ReplayEvent
from sorry.game.formats.record_reader import read_and_verify
from sorry.game.game import Game, game_from
from sorry.game.game_state import discards_after, hands_after
from sorry.game.history import ended, gave_up, standing, take_backs
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.position import Position, without_hand
from sorry.support.errors import SorryError, message_of
from sorry.support.text import decode
from sorry.words.render import render


class Point(NamedTuple):
    """What play needs in order to go on from the middle of a game."""

    position: str
    discards: list[str]
    hands: dict[str, list[str]]


def point_in(record: str, at: int | None) -> Point:
    game = Game.from_record(record)
    length = len(game.history)
    if at is not None and at > length:
        raise SorryError(f"That record has only {length} moves, so 'at' can be {length} at most.")
    if at is not None and at < length:
        game.undo(length - at)
    holders = game.position.colours if game.rules.points and game.position.turn else ()
    hands = {colour: list(game.view(colour).hand) for colour in holders}
    return Point(str(game.position), list(game.view().discards), hands)


def names_in(game: Game, language: str, people: Collection[str]) -> dict[str, str]:
    """A record does not say who was a bot, but a table knows the names of its `people`."""
    names = {colour: game.names.get(colour, colour.title()) for colour in game.start.colours}
    return {
        colour: describe.name(colour, name, language, of_a_bot=name not in people)
        for colour, name in names.items()
    }


def replay(record: str | bytes, language: str, people: Collection[str] = ()) -> Replay:
    """Built from the record alone, so it can show no more than the record does."""
    state, fault = read_and_verify(record)
    game = game_from(state)
    hidden, (seal, secret) = state.hidden, state.seal_and_secret()
    first_hands = {
        COLOURS[colour]: [CARD_NAMES[card] for card in sorted(hand)]
        for colour, hand in state.first_hands.items()
    }

    def shown(hands: dict[str, list[str]]) -> dict[str, list[str]]:
        return {colour: hand for colour, hand in hands.items() if colour not in hidden}

    def written(position: Position) -> str:
        return str(without_hand(position) if position.turn in hidden else position)

    return Replay(
        rules=str(game.rules),
        options=describe.options(game.rules),
        box=describe.box(game.rules),
        names=names_in(game, language, people),
        position=written(game.start),
        seen=",".join(CARD_NAMES[card] for card in state.first_discards),
        hands=shown(first_hands),
        board=describe.board(game.start),
        events=[
            ReplayEvent(
                **dict(describe.event(n, turn, language)),
                position=written(turn.position),
                seen=",".join(discards_after(turn)),
                hands=shown(hands_after(turn)),
            )
            for n, turn in enumerate(game.history, 1)
        ],
        winners=game.winners,
        ended=ended(game) if game.over else None,
        gave_up=gave_up(game),
        standing=standing(game),
        scores=game.scores or None,
        seal=seal,
        secret=secret,
        card_counts=None if hidden else describe.card_counts(game),
        # Written afresh, a record would lose a secret that does not match, and so look innocent.
        record=decode(record) if fault else game.record(),
        taken_back=take_backs(game),
        seal_check="broken" if fault else "matches" if secret else "no-secret" if seal else "no-seal",
        seal_fault=render(message_of(fault), language) if fault else None,
    )
