"""Reading a file of games into the store. Nothing that is there already is ever replaced."""

import hashlib
import json
from contextlib import suppress

from pydantic import ValidationError

from sorry.api.wire.about import Imported
from sorry.offline.belongings import sound_parts, sound_values
from sorry.offline.importing_players import import_players
from sorry.offline.store import BrowserStore
from sorry.support.errors import UnreadableError
from sorry.support.text import decode
from sorry.table import keys
from sorry.table.model import Model
from sorry.table.state import TableState
from sorry.table.store import LogEntry, TakenError
from sorry.table.tables import Tables
from sorry.words.message import Message

FORMAT, VERSION = "sorry games", 3


class _Table(Model):
    id: str
    token: str | None = None
    """A table that a lasting player has needs none."""
    log: list[tuple[float, str]]
    """Each action, after its time."""


class _File(Model):
    tables: list[object]
    players: list[object] = []
    entries: list[object] = []
    play: list[object] = []
    remembered: dict[str, object] = {}


async def import_games(tables: Tables, store: BrowserStore, file: bytes) -> Imported:
    found = _read(file)
    outcome = Imported(play=sound_parts(found.play), remembered=sound_values(found.remembered))
    outcome.damaged = len(found.play) - len(outcome.play) + len(found.remembered) - len(outcome.remembered)
    for stored in found.tables:
        try:
            table = _Table.model_validate(stored)
            code = TableState.from_log(_log(table, table.id)).code
        except Exception:  # Whatever one table's damage leads to, the others are still good.
            outcome.damaged += 1
            continue
        table_id, is_new = await _add(tables, store, table, code)
        if table_id != table.id:
            outcome.moved[table.id] = table_id
        if is_new:
            outcome.added += 1
        else:
            outcome.known += 1
    outcome.damaged += await import_players(store, found.players, found.entries, outcome.moved)
    return outcome


def _read(file: bytes) -> _File:
    with suppress(json.JSONDecodeError, RecursionError, ValidationError):
        match json.loads(decode(file)):
            case {"format": str(kind), "version": int(version)} as whole if kind == FORMAT:
                if version > VERSION:
                    raise UnreadableError(Message("import-too-new"))
                return _File.model_validate(whole)
    raise UnreadableError(Message("import-unreadable"))


def _log(table: _Table, table_id: str) -> list[LogEntry]:
    return [LogEntry(table_id, version, *row) for version, row in enumerate(table.log, 1)]


async def _add(tables: Tables, store: BrowserStore, table: _Table, code: str) -> tuple[str, bool]:
    """Its id here, and whether it brought anything.

    A game that went another way here is kept beside ours, under an id made from where they part.
    """
    table_id = table.id
    while known := await store.log(table_id):
        log = _log(table, table_id)
        parting = next((new for old, new in zip(known, log, strict=False) if old.action != new.action), None)
        if parting is None:
            if len(log) > len(known):
                await store.append_all(log[len(known) :])
                await tables.catch_up(table_id)
            return table_id, len(log) > len(known)
        table_id = hashlib.sha256(repr(parting).encode()).hexdigest()[:20]
    try:
        await store.create_whole(code, _log(table, table_id), table.token)
    except TakenError:
        await store.create_whole(keys.new_code(), _log(table, table_id), table.token)
    return table_id, True
