"""Who may sit where."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sorry.bots.characters import FAMILIES, free_character
from sorry.game.names import colour_words
from sorry.table.actions import CoachSet, Occupant, Seated
from sorry.table.bots import find_bot
from sorry.table.callers import Caller, holder
from sorry.table.errors import RefusedError
from sorry.table.runner import Runner
from sorry.table.state import TableState
from sorry.words.message import Message


class Wanted(NamedTuple):
    """Who is to take a seat: `player` is here, open or a bot's name."""

    player: str
    name: str = ""
    face: str | None = None


def occupants(
    wanted: Mapping[str, Wanted], seated: Mapping[str, Occupant], host: str, runner: Runner
) -> dict[str, Occupant]:
    """A built-in bot that is given no name becomes a character whose name nobody else at the table has."""
    taken = {seat.name for colour, seat in seated.items() if colour not in wanted}
    taken |= {each.name for each in wanted.values()}
    seats = {}
    for colour, (player, name, face) in wanted.items():
        if player == "here":
            seats[colour] = Occupant(kind="here", name=name or colour.title(), face=face, key=host)
        elif player == "open":
            seats[colour] = Occupant(kind="open", name=name)
        else:
            bot = find_bot(runner, player)
            usual = free_character(bot, taken) if bot in FAMILIES else bot
            seats[colour] = Occupant(kind="bot", name=name or usual, bot=bot)
        taken.add(seats[colour].name)
    return seats


def join(state: TableState, colour: str | None, name: str, face: str | None, key: str) -> Seated | None:
    if holder(key, state.host, state.seats).colours:
        return None
    if not state.open_seats:
        raise RefusedError("conflict", Message("seats-all-taken"))
    colour = colour or state.open_seats[0]
    seat = _seat(state, colour)
    if seat.kind != "open":
        raise RefusedError(
            "conflict",
            Message(
                "seat-taken", colour=colour_words(colour), free=tuple(map(colour_words, state.open_seats))
            ),
        )
    guest = Occupant(kind="remote", name=name or seat.name or colour.title(), face=face, key=key)
    news = Message("news-joined", name=guest.called(colour), colour=colour_words(colour))
    # The host of a game over days need not be there to start it.
    is_full = state.pace == "whenever" and state.open_seats == [colour]
    return _change(state, colour, guest, news).model_copy(update={"start": is_full})


def start(state: TableState, bot: str | None, runner: Runner) -> Seated | None:
    if state.started:
        return None
    if state.open_seats and bot is None:
        raise RefusedError(
            "conflict", Message("seats-still-open", free=tuple(map(colour_words, state.open_seats)))
        )
    wanted = dict.fromkeys(state.open_seats, Wanted(find_bot(runner, bot)))
    return Seated(seats=occupants(wanted, state.seats, state.host, runner), start=True)


def fill(state: TableState, colour: str, wanted: Wanted, since: int | None, runner: Runner) -> Seated:
    _seat(state, colour, since)
    seat = occupants({colour: wanted}, state.seats, state.host, runner)[colour]
    news = Message("news-seat-given", colour=colour_words(colour), kind=seat.kind, name=seat.called(colour))
    return _change(state, colour, seat, news)


def rename(
    state: TableState, caller: Caller, colour: str, name: str, face: str | None, since: int | None
) -> Seated:
    seat = _seat(state, colour, since)
    caller.must_manage(colour, "rename")
    name = name or ("" if seat.kind == "open" else colour.title())
    return Seated(seats={colour: seat.model_copy(update={"name": name, "face": face or seat.face})})


def restyle(state: TableState, colour: str, name: str, face: str | None) -> Seated | None:
    """The lasting player in that seat has a new name or face."""
    seat = state.seats[colour].model_copy(update={"name": name or colour.title(), "face": face})
    return None if seat == state.seats[colour] else Seated(seats={colour: seat}, renamed=True)


def leave(state: TableState, caller: Caller, colour: str) -> Seated:
    seat = _seat(state, colour)
    caller.must_own(colour, "leave")
    return _change(
        state,
        colour,
        Occupant(kind="open", name=""),
        Message("news-left", name=seat.called(colour), colour=colour_words(colour)),
    )


def withdraw(state: TableState, caller: Caller, key: str) -> Seated:
    """All of a token's seats are opened and, if it is the host's, the first guest becomes the host."""
    guests = [seat.key for seat in state.seats.values() if seat.key not in (key, None)]
    left = [leave(state, caller, colour) for colour in caller.colours] or [Seated(seats={})]
    seats = {colour: seat for each in left for colour, seat in each.seats.items()}
    return left[0].model_copy(update={"seats": seats, "host": guests[0] if caller.host and guests else None})


def replace_host(state: TableState, key: str) -> Seated:
    """The table and the seats at the host's screen pass to a new token."""
    held = {colour: seat for colour, seat in state.seats.items() if seat.key == state.host}
    seats = {colour: seat.model_copy(update={"key": key}) for colour, seat in held.items()}
    return Seated(seats=seats, host=key, news=Message("news-host-moved"))


def reissue(state: TableState, caller: Caller, colour: str, key: str, since: int | None) -> Seated:
    seat = _seat(state, colour, since)
    caller.must_manage(colour, "link")
    if seat.key is None:
        raise RefusedError("conflict", Message("seat-empty", colour=colour_words(colour)))
    moved = seat.model_copy(update={"kind": "remote", "key": key, "own_loan": False})
    # Everyone is told, because whoever holds the new token sees the seat's hand.
    if colour in caller.colours:
        news = Message("news-new-link", name=seat.called(colour), colour=colour_words(colour))
    else:
        news = Message("news-new-link-by-host", colour=colour_words(colour))
    return _change(state, colour, moved, news)


def lend(
    state: TableState, caller: Caller, colour: str, bot: str, may_be_lent: Callable[[str], bool]
) -> Seated | None:
    seat = _seat(state, colour)
    if seat.bot:
        return None
    if state.status != "playing":
        raise RefusedError("conflict", Message("seat-lent-too-soon"))
    if not (may_be_lent(colour) or seat.kind == "open" or colour in caller.colours):
        code = "seat-lent-in-time" if state.pace == "whenever" else "seat-lent-while-here"
        raise RefusedError("conflict", Message(code, name=seat.called(colour)))
    lent = seat.model_copy(update={"bot": bot, "own_loan": colour in caller.colours})
    return _change(state, colour, lent, Message("news-lent", name=seat.called(colour)))


def reclaim(state: TableState, caller: Caller, colour: str | None = None) -> Seated | None:
    """End the loan of one of the caller's seats or, on their return, those that others made for them."""
    if colour is not None:
        _seat(state, colour)
        caller.must_own(colour, "reclaim")
    wanted = [colour] if colour else [each for each in caller.colours if not state.seats[each].own_loan]
    lent = [each for each in wanted if state.seats[each].lent]
    seats = {each: state.seats[each].model_copy(update={"bot": None, "own_loan": False}) for each in lent}
    return (
        Seated(seats=seats, news=Message("news-back", name=seats[lent[0]].called(lent[0]))) if seats else None
    )


def allow_coach(state: TableState, allowed: bool) -> CoachSet | None:
    if allowed == state.coach:
        return None
    return CoachSet(allowed=allowed, news=Message("news-coach", allowed=allowed))


def _seat(state: TableState, colour: str, since: int | None = None) -> Occupant:
    """With `since`, the seat must be as the caller last saw it."""
    if colour not in state.seats:
        raise RefusedError(
            "missing",
            Message("seat-unknown", word=repr(colour), colours=tuple(map(colour_words, state.seats))),
        )
    if since not in (None, state.seated_at[colour]):
        raise RefusedError("conflict", Message("seat-just-changed", colour=colour_words(colour)))
    return state.seats[colour]


def _change(state: TableState, colour: str, seat: Occupant, news: Message) -> Seated:
    """The lobby shows its own comings and goings; in play they are announced."""
    # Nobody consents by being taken away from the table, or inherits the consent of whoever sat there.
    is_asked = state.request is not None and colour in state.people
    lapses = is_asked and (not seat.plays_in_person or seat.key != state.seats[colour].key)
    if state.request and lapses:
        news = Message("news-ends-stop" if state.request.is_to_stop else "news-ends-take-back", news=news)
    return Seated(
        seats={colour: seat},
        lapses=lapses,
        vacated_after=len(state.finishes) if seat.key is None else None,
        news=news if state.started else None,
    )
