"""What a notification says. It is made of names alone, so it can show no hand."""

import json
from typing import Literal, NamedTuple

from sorry.table.keys import fingerprint
from sorry.table.names import name_words
from sorry.table.state import TableState
from sorry.words.message import Message
from sorry.words.render import render


class Notice(NamedTuple):
    title: Message
    body: Message
    table: str
    urgency: Literal["normal", "high"]
    seconds: int
    """How long it is worth delivering."""

    @property
    def topic(self) -> str:
        """A newer notice replaces one that the service still holds. The id would let the service watch."""
        return fingerprint(f"topic {self.table}")[:32]

    def payload(self, language: str, waiting: int) -> bytes:
        """For web/service-worker.js."""
        words = {"title": render(self.title, language), "body": render(self.body, language)}
        rest = {"language": language, "table": self.table, "waiting": waiting}
        return json.dumps(words | rest, ensure_ascii=False).encode()


def notice_for(state: TableState, key: str, seconds: float) -> Notice:
    if state.status == "over":
        return Notice(*_ending(state, key), state.id, "normal", int(seconds))
    is_urgent = state.pace == "together" or state.clock
    return Notice(*_turn(state, key), state.id, "high" if is_urgent else "normal", int(seconds))


def awaited(state: TableState, key: str) -> list[str]:
    return [colour for colour in state.waiting_for if state.seats[colour].key == key]


def _name(state: TableState, colour: str) -> Message | str:
    seat = state.seats[colour]
    return name_words(colour, seat.name or colour.title(), of_a_bot=seat.kind == "bot")


def _others(state: TableState, key: str) -> tuple[Message | str, ...]:
    return tuple(_name(state, colour) for colour, seat in state.seats.items() if seat.key != key)


def _turn(state: TableState, key: str) -> tuple[Message, Message]:
    colour = awaited(state, key)[0]
    name = _name(state, colour)
    if (request := state.request) and colour in state.awaited:
        asks = "push-asks-stop" if request.is_to_stop else "push-asks-take-back"
        return Message("push-your-answer", name=name), Message(asks, name=_name(state, request.colour))
    own = [each for each, seat in state.seats.items() if seat.key == key]
    seen = state.turns.last_seen(own)
    moved = dict.fromkeys(made.colour for made in state.turns.made if made.event > seen)
    if movers := tuple(_name(state, each) for each in moved if each not in own):
        body = Message("push-moved", names=movers, count=len(movers))
    else:
        body = Message("push-waits", names=_others(state, key))
    return Message("push-your-turn", name=name), body


def _ending(state: TableState, key: str) -> tuple[Message, Message]:
    winners = tuple(_name(state, colour) for colour in state.game.winners)
    title = Message("they-win", names=winners, count=len(winners)) if winners else Message("game-stopped")
    return title, Message("push-over", names=_others(state, key))
