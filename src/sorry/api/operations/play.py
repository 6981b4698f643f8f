"""Opening a table, playing at it, and deleting it."""

from functools import partial

from sorry.api import sitting
from sorry.api.answers import describe, history
from sorry.api.device import device_of, known_device
from sorry.api.host import Call, Host
from sorry.api.opening import open_table
from sorry.api.operation import MEMBER, PLAYER, operation, the_host
from sorry.api.visit import Visit, key_of_stored
from sorry.api.wire import forms
from sorry.api.wire.schemas import Parts
from sorry.api.wire.tables import PastTurns, TableView, Ticket
from sorry.game.position import Position
from sorry.support.errors import unknown
from sorry.table import keys
from sorry.table.decisions import endings, playing, requests, seating, takebacks
from sorry.table.errors import RefusedError

POLL_SECONDS = 25.0


@operation("POST tables", limit="games")
async def create_table(call: Call[Host], form: forms.NewTable) -> Ticket:
    """Open a table. The token is the host's, and plays every `here` seat."""
    tables, token = call.host.tables, keys.new_token()
    key, device = keys.fingerprint(token), await (known_device if form.players else device_of)(call)
    opened = await open_table(form, key, tables.runner)
    here = {colour: seat for colour, seat in opened.seats.items() if seat.key}
    players = await sitting.players_for(device, here, form.players, alone=len(here) == 1) if device else {}
    for colour, player in players.items():
        opened.seats[colour] = here[colour].model_copy(
            update={"name": player.name or colour.title(), "face": player.face}
        )
    table = await tables.create(opened)
    if device:  # The table's own token is never shown, so that a device that is removed keeps nothing.
        token = await sitting.sit(device, table.state, key, players)
    caller = table.admit(key)
    await table.bots.wait()
    return Ticket(id=table.state.id, token=token, colours=list(caller.colours))


@operation("GET tables/{id}")
async def get_table(visit: Visit, after: int | None = None) -> TableView:
    """What the caller may see and do. With `after`, waits up to 25 seconds for a later version."""
    if after is not None:
        async with visit.call.host.limited("waiting", visit.call.client):
            await visit.table.wait_past(after, visit.key, POLL_SECONDS)
    return visit.view()


@operation("PATCH tables/{id}", caller=the_host("coach"))
async def change_settings(visit: Visit, form: forms.TableSettings) -> TableView:
    """Allow or forbid the coach."""
    return await visit.act(lambda state, _: seating.allow_coach(state, form.coach), wait=False)


@operation("DELETE tables/{id}")
async def delete_table(call: Call[Host], id: str) -> None:
    """Delete the table and all its games. Its host may and, if it is damaged, so may the server's owner."""
    key = await key_of_stored(call.host, id, call.token)
    await call.host.tables.delete_for(id, key, is_owner=call.host.is_owner(call.token))


@operation("POST tables/{id}/moves", caller=PLAYER)
async def play_move(visit: Visit, form: forms.Play) -> TableView:
    """Play a move. It is on the disk before this answers. A stale version gets 409."""
    decide, seen = partial(playing.move, text=form.move, version=form.version), len(visit.state.events)
    if form.wait:
        return await visit.act(decide)
    await visit.store(decide)
    return visit.view(events_after=seen)


@operation("POST parts", limit="splits")
async def list_next_parts(call: Call[Host], form: forms.AskParts) -> Parts:
    """The parts that can follow those of a split 7 so far. It changes nothing."""
    position, runner = Position.parse(form.position), call.host.tables.runner
    return Parts(parts=await runner.aside(describe.parts, position, call.language, form.begun))


@operation("POST tables/{id}/takeback", caller=PLAYER)
async def ask_take_back(visit: Visit, form: forms.AskTakeBack) -> TableView:
    """Return to an earlier move: at once against bots, otherwise when everybody agrees."""
    if form.event is not None:
        decide = partial(takebacks.ask_for_move, game=form.game, event=form.event)
    elif form.version is not None:
        decide = partial(takebacks.ask_for_last_choice, version=form.version)
    else:
        raise RefusedError("invalid", "'version' is missing. Send it, or else 'event'.", code="malformed")
    return await visit.act(decide, wait=False)


@operation("GET tables/{id}/takeback")
async def list_past_turns(visit: Visit) -> PastTurns:
    """The caller's latest turns that a take-back can return to."""
    return history.past_turns(visit.state, visit.caller, visit.language)


@operation("POST tables/{id}/takeback/answer", caller=PLAYER)
async def answer_take_back(visit: Visit, form: forms.AnswerRequest) -> TableView:
    """Agree to a take-back, decline it, or withdraw your own."""
    decide = partial(requests.answer, request_id=form.id, agree=form.agree, to_stop=False)
    return await visit.act(decide, wait=False)


@operation("POST tables/{id}/give-up", caller=PLAYER)
async def give_up(visit: Visit, form: forms.GiveUp) -> TableView:
    """Give up, on anybody's turn. Of three or four players, the others play on."""
    return await visit.act(partial(endings.give_up, game=form.game, colour=form.colour))


@operation("POST tables/{id}/stop", caller=MEMBER)
async def ask_to_stop(visit: Visit, form: forms.AskToStop) -> TableView:
    """End the game with no winner: at once against bots, otherwise when everybody agrees."""
    return await visit.act(partial(endings.ask_to_stop, version=form.version, colour=form.colour), wait=False)


@operation("POST tables/{id}/stop/answer", caller=PLAYER)
async def answer_stop(visit: Visit, form: forms.AnswerRequest) -> TableView:
    """Agree to stop here, decline, or withdraw your own request."""
    decide = partial(requests.answer, request_id=form.id, agree=form.agree, to_stop=True)
    return await visit.act(decide, wait=False)


@operation("POST tables/{id}/rematch", caller=MEMBER)
async def call_rematch(visit: Visit, form: forms.Rematch) -> TableView:
    """Deal the next game at this table. The winner begins."""
    return await visit.act(lambda state, _: playing.rematch(state, form.game))


@operation("POST tables/{id}/play-on", caller=MEMBER)
async def play_on(visit: Visit, form: forms.Rematch) -> TableView:
    """Let those behind the winner play on for the next place, as the next game at this table."""
    return await visit.act(lambda state, _: playing.play_on(state, form.game))


@operation("POST tables/{id}/reactions", caller=PLAYER)
async def react(visit: Visit, form: forms.React) -> None:
    """Send one of the preset reactions to everybody at the table."""
    if form.reaction not in forms.REACTIONS:
        raise unknown("reaction", form.reaction, forms.REACTIONS)
    colour = form.colour or visit.caller.colours[0]
    if colour not in visit.caller.colours:
        raise RefusedError("forbidden", f"You can react only as {' or '.join(visit.caller.colours)}.")
    visit.table.show_reaction(colour, form.reaction)
    await visit.call.host.tables.peers.react(visit.state.id, colour, form.reaction)
