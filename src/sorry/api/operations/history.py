"""Looking back. These cost time in proportion to a game's length, so the runner does the work."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from sorry.api.answers import history, records
from sorry.api.answers.summaries import summary
from sorry.api.host import Call, Host
from sorry.api.operation import operation
from sorry.api.visit import Visit, key_of_stored
from sorry.api.wire import forms
from sorry.api.wire.history import Log, Replay, Story
from sorry.api.wire.schemas import TextFile
from sorry.api.wire.tables import Summaries
from sorry.table.errors import RefusedError
from sorry.table.state import TableState
from sorry.words.message import Message

Shared = Annotated[
    bool, Field(description="Whether several seats of one token are several people, who may see no hand.")
]


async def at_game(visit: Visit, game: int | None) -> TableState:
    if game in (None, visit.state.game_number):
        return visit.state
    return await visit.call.host.tables.replay_game(visit.table, game)


@operation("GET tables/{id}/events")
async def get_events(visit: Visit, after: Annotated[int, Field(ge=0)] = 0) -> Log:
    """The current game's events after the one numbered `after`."""
    state = visit.state
    game, happenings = state.game_number, state.events.copy()
    events = await visit.runner.aside(history.events, happenings, state.finished, after, visit.language)
    return Log(game=game, events=events)


@operation("GET tables/{id}/record")
async def get_record(visit: Visit, game: int | None = None, shared: Shared = False) -> TextFile:
    """A game's record as this caller may see it, as a file to keep. By default it is the current game's."""
    return await record_of(visit, await at_game(visit, game), shared)


async def record_of(visit: Visit, state: TableState, shared: bool) -> TextFile:
    seen_by = [] if shared and len(visit.caller.colours) > 1 else state.hands_of(visit.caller)
    name = f"{datetime.fromtimestamp(state.created, UTC).date()}-{state.id[:4]}-{state.game_number}.sorry"
    return TextFile(name, await visit.runner.aside(state.game.copy().record, seen_by))


@operation("GET tables/{id}/replay", limit="records")
async def get_replay(visit: Visit, game: int | None = None, shared: Shared = False) -> Replay:
    """A game at this table, move by move."""
    record = await get_record(visit, game, shared)
    return await visit.runner.compute(
        "replay", records.replay, record.text, visit.language, visit.state.peoples_names
    )


@operation("GET tables/{id}/story", limit="records")
async def get_story(visit: Visit, game: int | None = None) -> Story:
    """A finished game in three or four true lines, with at least one for each player."""
    state = await at_game(visit, game)
    if not state.game.over:
        raise RefusedError("conflict", Message("rematch-too-soon"))
    names = records.names_in(state.game, visit.language, visit.state.peoples_names)
    events = [made.event for made in state.turns.made]
    return await visit.runner.aside(
        history.story, state.game_number, state.place, state.game.copy(), names, events, visit.language
    )


@operation("POST replays", limit="records")
async def open_record(call: Call[Host], form: forms.OpenRecord) -> Replay:
    """A record, move by move. A damaged or illegal one is refused with the line and the reason."""
    return await call.host.tables.runner.compute("replay", records.replay, form.content(), call.language)


@operation("POST summaries")
async def summarise_tables(call: Call[Host], form: forms.AskSummaries) -> Summaries:
    """A summary of each of the tables that the caller names. Asking does not count as being there."""
    tables = call.host.tables
    keys = {table.id: await key_of_stored(call.host, table.id, table.token) for table in form.tables}
    found = await tables.digests(keys)
    gone = [table_id for table_id in keys if not found.get(table_id)]
    latest_first = sorted(filter(None, found.values()), key=lambda digest: -digest.updated)
    return Summaries(
        tables=[summary(digest, keys[digest.id], call.language) for digest in latest_first],
        gone=gone,
        damaged=[table_id for table_id in gone if table_id in found],
        endings=await tables.store.endings(gone),
    )
