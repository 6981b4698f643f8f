"""Taking, changing and giving up seats."""

from functools import partial
from typing import cast

from sorry.api import sitting
from sorry.api.device import Device, device_of, known_device
from sorry.api.host import Server
from sorry.api.operation import MEMBER, PLAYER, operation, the_host
from sorry.api.visit import Visit
from sorry.api.wire import forms
from sorry.api.wire.tables import TableView, Ticket
from sorry.table import keys
from sorry.table.actions import Seated
from sorry.table.bots import find_bot
from sorry.table.callers import Caller
from sorry.table.decisions import seating
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message


def _ticket(visit: Visit, token: str) -> Ticket:
    colours = visit.table.admit(keys.fingerprint(token)).colours
    return Ticket(id=visit.state.id, token=token, colours=list(colours))


@operation("GET invitations/{code}")
async def look_at_invitation(visit: Visit) -> TableView:
    """A spectator's view of the table that has this code."""
    return visit.view()


@operation("POST invitations/{code}")
async def join(visit: Visit, form: forms.Join) -> Ticket:
    """Take an open seat: the one asked for, or the first."""
    if device := await (known_device if form.player else device_of)(visit.call):
        return await _join_as_player(visit, device, form)
    token = form.token or keys.new_token()
    key = keys.fingerprint(token)
    await visit.store(lambda state, _: seating.join(state, form.colour, form.name, form.face, key))
    return _ticket(visit, token)


async def _join_as_player(visit: Visit, device: Device, form: forms.Join) -> Ticket:
    """Asking again, from any of their devices, gives the same seat."""
    player, state = await device.choose(form.player, form.name, form.face, None), visit.state
    held = await device.players.seats.held(players=[player.id], tables=[state.id])
    # No token has the last for its fingerprint.
    key = next((each.seat.key for each in held if state.admits(each.seat.key)), f"player-{player.id}")
    await visit.store(lambda now, _: seating.join(now, form.colour, player.name, player.face, key))
    colours = visit.table.admit(key).colours
    if len(colours) == 1 and colours[0] not in await device.players.seats.sitters(state):
        await sitting.sit(device, state, key, {colours[0]: player})
        # A seat that was kept for somebody has their name.
        await device.choose(player.id, sitting.name_in(colours[0], state.seats[colours[0]]), None, colours[0])
    return Ticket(id=state.id, token=device.shown.token_for(player.id), colours=list(colours))


async def _after_renaming(visit: Visit) -> None:
    """At a shared screen, a new name is another of the device's players."""
    if visit.key and (device := await device_of(visit.call)):
        await sitting.claim(device, visit.state, visit.key, new_faces=True)


@operation("POST tables/{id}/start", caller=the_host("start"))
async def start_game(visit: Visit, form: forms.ChooseBot) -> TableView:
    """Leave the lobby. `bot` takes the seats that are still open."""
    return await visit.act(lambda state, _: seating.start(state, form.bot, visit.runner))


@operation("PUT tables/{id}/seats/{colour}", caller=the_host("seat"))
async def fill_seat(visit: Visit, colour: forms.Word, form: forms.FillSeat) -> TableView:
    """Give a seat to the host's screen or to a bot, or open it. Whoever sat there loses it."""
    wanted = seating.Wanted(form.player, form.name)
    await visit.store(lambda state, _: seating.fill(state, colour, wanted, form.since, visit.runner))
    await _after_renaming(visit)
    await visit.table.bots.wait()
    return visit.view()


@operation("PATCH tables/{id}/seats/{colour}", caller=MEMBER)
async def rename_seat(visit: Visit, colour: forms.Word, form: forms.Rename) -> TableView:
    """Change the name or the face on your seat or, as the host, on any."""
    decide = partial(seating.rename, colour=colour, name=form.name, face=form.face, since=form.since)
    await visit.store(decide)
    await _after_renaming(visit)
    return visit.view()


@operation("DELETE tables/{id}/seats/{colour}", caller=PLAYER)
async def leave_seat(visit: Visit, colour: forms.Word) -> None:
    """Give up your seat, which is then open to the next guest."""
    await visit.store(partial(seating.leave, colour=colour))


@operation("POST tables/{id}/seats/{colour}/token", caller=MEMBER)
async def reissue_seat(visit: Visit, colour: forms.Word, form: forms.Reissue) -> Ticket:
    """A new token for your seat or, as the host, for any. The old one no longer plays it."""
    token = keys.new_token()
    await visit.store(partial(seating.reissue, colour=colour, key=keys.fingerprint(token), since=form.since))
    return _ticket(visit, token)


@operation("POST tables/{id}/seats/{colour}/loan", caller=MEMBER)
async def lend_seat(visit: Visit, colour: forms.Word, form: forms.ChooseBot) -> TableView:
    """Let a bot play for somebody who is away, or for yourself."""
    bot = find_bot(visit.runner, form.bot)
    return await visit.act(partial(seating.lend, colour=colour, bot=bot, may_be_lent=visit.table.may_be_lent))


@operation("DELETE tables/{id}/seats/{colour}/loan", caller=PLAYER)
async def reclaim_seat(visit: Visit, colour: forms.Word) -> TableView:
    """Take your seat back from the bot."""
    return await visit.act(partial(seating.reclaim, colour=colour), wait=False)


@operation("POST tables/{id}/recovery", only="server")
async def recover_table(visit: Visit, form: forms.Recover) -> Ticket:
    """Become the host, by a key that only the server's owner can make. It works once."""
    server, key = cast(Server, visit.call.host), keys.fingerprint(form.token)

    def decide(state: TableState, _: Caller) -> Seated | None:
        if key == state.host:
            return None
        if not server.is_recovery_key(state.id, state.host, form.key):
            raise RefusedError("forbidden", Message("recovery-link-used"))
        return seating.replace_host(state, key)

    await visit.store(decide)
    return _ticket(visit, form.token)
