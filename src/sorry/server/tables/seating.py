"""Who may sit where. Each function refuses, or returns the action to store, or None if all is so already."""

from collections.abc import Callable

from sorry.server.errors import RefusedError
from sorry.server.tables.actions import CoachSet, Occupant, Seated
from sorry.server.tables.callers import Caller
from sorry.server.tables.state import TableState
from sorry.server.thinking.roster import Roster


def occupant(colour: str, player: str, name: str, host: str, roster: Roster) -> Occupant:
    if player == "here":
        return Occupant(kind="here", name=name or colour.title(), key=host)
    if player == "open":
        return Occupant(kind="open", name=name)
    bot = roster.offer(player)
    return Occupant(kind="bot", name=name or bot.label, bot=bot.name)


def join(state: TableState, colour: str | None, name: str, key: str) -> Seated:
    if not state.open_seats:
        raise RefusedError(409, "Every seat is taken. You can still watch, or ask the host to open a seat.")
    colour = colour or state.open_seats[0]
    seat = _seat(state, colour)
    if seat.kind != "open":
        raise RefusedError(409, f"The {colour} seat is taken. Choose {' or '.join(state.open_seats)}.")
    guest = Occupant(kind="remote", name=name or seat.name or colour.title(), key=key)
    return _change(state, colour, guest, f"{guest.name} took the {colour} seat.")


def start(state: TableState, caller: Caller, bot: str | None, roster: Roster) -> Seated | None:
    caller.must_be_host("start the game")
    if state.started:
        return None
    if state.open_seats and bot is None:
        raise RefusedError(
            409, f"Nobody has taken {' or '.join(state.open_seats)} yet. Wait, or seat a bot there."
        )
    name = roster.offer(bot).name
    return Seated(
        seats={colour: occupant(colour, name, "", state.host, roster) for colour in state.open_seats},
        start=True,
    )


def fill(state: TableState, caller: Caller, colour: str, player: str, name: str, roster: Roster) -> Seated:
    caller.must_be_host("change who sits where")
    _seat(state, colour)
    seat = occupant(colour, player, name, state.host, roster)
    news = {
        "here": "moved to the host's screen",
        "open": "is open again",
        "bot": f"went to {seat.name}, a bot",
    }
    return _change(state, colour, seat, f"The {colour} seat {news[seat.kind]}.")


def rename(state: TableState, caller: Caller, colour: str, name: str) -> Seated:
    seat = _seat(state, colour)
    caller.must_manage(colour, "rename that seat")
    return Seated(seats={colour: seat.model_copy(update={"name": name or colour.title()})})


def reissue(state: TableState, caller: Caller, colour: str, key: str) -> Seated:
    seat = _seat(state, colour)
    caller.must_manage(colour, "get a new link for that seat")
    if seat.key is None:
        raise RefusedError(409, f"Nobody sits in the {colour} seat. Open it, and send the invitation.")
    moved = seat.model_copy(update={"kind": "remote", "key": key})
    # Everyone is told, because whoever holds the new token sees the seat's hand.
    asker = seat.name if colour in caller.colours else "The host"
    return _change(state, colour, moved, f"{asker} made a new link for the {colour} seat.")


def lend(
    state: TableState, caller: Caller, colour: str, bot: str, is_away: Callable[[Occupant], bool]
) -> Seated | None:
    seat = _seat(state, colour)
    caller.must_be_member("lend a seat")
    if seat.bot:
        return None
    if state.status != "playing":
        raise RefusedError(409, "A seat can be lent only while a game is being played.")
    if not (is_away(seat) or seat.kind == "open" or colour in caller.colours):
        raise RefusedError(409, f"{seat.name} is here. A seat can be lent only while its player is away.")
    return _change(
        state, colour, seat.model_copy(update={"bot": bot}), f"A bot is playing for {seat.name or colour}."
    )


def reclaim(state: TableState, caller: Caller, colour: str | None = None) -> Seated | None:
    """End the loan of one of the caller's seats, or of all of them."""
    if colour is not None:
        _seat(state, colour)
        caller.must_be_seated("take a seat back")
        if colour not in caller.colours:
            raise RefusedError(403, f"Only {colour}'s own player can take that seat back.")
    lent = [each for each in caller.colours if state.seats[each].lent and colour in (None, each)]
    seats = {each: state.seats[each].model_copy(update={"bot": None}) for each in lent}
    return Seated(seats=seats, notice=f"{seats[lent[0]].name} is back.") if seats else None


def allow_coach(state: TableState, caller: Caller, allowed: bool) -> CoachSet | None:
    caller.must_be_host("decide about the coach")
    if allowed == state.coach:
        return None
    return CoachSet(allowed=allowed, notice=f"The coach is {'now' if allowed else 'no longer'} allowed.")


def _seat(state: TableState, colour: str) -> Occupant:
    if colour not in state.seats:
        raise RefusedError(404, f"There is no {colour!r} seat. This table has {', '.join(state.seats)}.")
    return state.seats[colour]


def _change(state: TableState, colour: str, seat: Occupant, news: str) -> Seated:
    """The lobby shows its own comings and goings; in play they are announced."""
    return Seated(seats={colour: seat}, notice=news if state.started else None)
