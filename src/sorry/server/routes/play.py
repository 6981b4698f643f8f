from fastapi import Response

from sorry.server.owner import is_owner_key
from sorry.server.routes.context import (
    AtTable,
    TheClient,
    TheLanguage,
    TheSite,
    TheToken,
    as_json,
    new_router,
)
from sorry.table.operations import play, watching
from sorry.table.wire import forms
from sorry.table.wire.schemas import Parts, PastTurns, TableView, Ticket

POLL_SECONDS = 25.0

router = new_router("playing")


@router.post("/tables/{id}/moves", response_model=TableView)
async def play_move(form: forms.Play, visit: AtTable) -> Response:
    """Play a move. It is on the disk before this answers. A stale version gets 409."""
    return as_json(await play.play_move(visit, form))


@router.post("/parts")
async def list_next_parts(
    form: forms.AskParts, site: TheSite, client: TheClient, language: TheLanguage
) -> Parts:
    """The parts that can follow those of a split 7 so far. It changes nothing."""
    site.limits.parts.charge(client)
    return await play.list_next_parts(site.tables, form, language)


@router.post("/tables")
async def create_table(form: forms.NewTable, site: TheSite, client: TheClient) -> Ticket:
    """Open a table. The token is the host's, and plays every `here` seat."""
    site.limits.new_tables.charge(client)
    return await play.create_table(site.tables, form)


@router.get("/tables/{id}", response_model=TableView)
async def get_table(visit: AtTable, site: TheSite, client: TheClient, after: int | None = None) -> Response:
    """What the caller may see and do. With `after`, waits up to 25 seconds for a later version."""
    if after is None:
        return as_json(visit.view())
    with site.limits.socket(client):
        return as_json(await watching.wait_for_change(visit, after, POLL_SECONDS))


@router.patch("/tables/{id}", response_model=TableView)
async def change_settings(form: forms.TableSettings, visit: AtTable) -> Response:
    """Allow or forbid the coach."""
    return as_json(await play.change_settings(visit, form))


@router.delete("/tables/{id}", status_code=204)
async def delete_table(id: str, token: TheToken, site: TheSite) -> None:
    """Delete the table and all its games, for everybody. The server's owner may, if it is damaged."""
    if token and is_owner_key(site.owner_key, token) and await site.tables.is_damaged(id):
        return await site.tables.delete_damaged(id, None, as_owner=True)
    return await play.delete_table(site.tables, id, token)


@router.post("/tables/{id}/takeback", response_model=TableView)
async def ask_take_back(form: forms.AskTakeBack, visit: AtTable) -> Response:
    """Return to an earlier move: at once against bots, otherwise when everybody agrees."""
    return as_json(await play.ask_take_back(visit, form))


@router.get("/tables/{id}/takeback")
async def list_past_turns(visit: AtTable) -> PastTurns:
    """The caller's latest turns that a take-back can return to."""
    return play.list_past_turns(visit)


@router.post("/tables/{id}/takeback/answer", response_model=TableView)
async def answer_take_back(form: forms.AnswerTakeBack, visit: AtTable) -> Response:
    """Agree to a take-back, decline it, or withdraw your own."""
    return as_json(await play.answer_take_back(visit, form))


@router.post("/tables/{id}/rematch", response_model=TableView)
async def call_rematch(form: forms.Rematch, visit: AtTable) -> Response:
    """Deal the next game at this table. The winner begins."""
    return as_json(await play.call_rematch(visit, form))


@router.post("/tables/{id}/play-on", response_model=TableView)
async def play_on(form: forms.Rematch, visit: AtTable) -> Response:
    """Let those behind the winner play on for the next place, as the next game at this table."""
    return as_json(await play.play_on(visit, form))


@router.post("/tables/{id}/reactions", status_code=204)
async def react(form: forms.React, visit: AtTable) -> None:
    """Send one of the preset reactions to everybody at the table."""
    await watching.react(visit, form)
