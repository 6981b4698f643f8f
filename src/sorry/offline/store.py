"""The browser's `Store` and `PlayerStore`. web/hosts/offline/database.js keeps them in IndexedDB."""

import json
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any

from sorry.players.results import entries_for
from sorry.players.store import Entry, Kind
from sorry.table.errors import Ending, RefusedError
from sorry.table.store import LogEntry, Sequel, TakenError
from sorry.table.uptime import Outage
from sorry.words.message import Message

_ASLEEP_SECONDS = 5.0

Database = Callable[[str, str], Awaitable[str]]
"""Takes a function's name and its arguments as JSON, and gives `{"value": …}` or `{"failure": …}`."""


class BrowserStore:
    era = ""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._outages: list[Outage] = []
        self._awake = 0.0

    async def create(self, code: str, first: LogEntry, sequel: Sequel) -> None:
        await self._ask("addTable", first.table_id, code, [first[1:]], None)

    async def create_whole(self, code: str, log: Sequence[LogEntry], token: str | None) -> None:
        await self._ask("addTable", log[0].table_id, code, [entry[1:] for entry in log], token)

    async def append(self, entry: LogEntry, sequel: Sequel) -> None:
        """A page needs no alarms, since it plays only while it is open, and has nobody to notify."""
        await self._ask("addActions", entry.table_id, [entry[1:]], entries_for(sequel.credits))

    async def append_all(self, entries: Sequence[LogEntry]) -> None:
        await self._ask("addActions", entries[0].table_id, [entry[1:] for entry in entries], [])

    async def delete(self, table_id: str, why: Ending) -> None:
        await self._ask("deleteTable", table_id)

    async def log(self, table_id: str, since: int = 1) -> list[LogEntry]:
        return [LogEntry(table_id, *row) for row in await self._ask("actionsOf", table_id) if row[0] >= since]

    async def table_with_code(self, code: str) -> str | None:
        found: str | None = await self._ask("tableWithCode", code)
        return found

    async def save_summaries(self, summaries: Sequence[LogEntry]) -> None:
        await self._ask("saveSummaries", [(each.table_id, each.version, each.action) for each in summaries])

    async def summaries(self, ids: Collection[str]) -> dict[str, str | None]:
        return dict(await self._ask("summariesOf", [*ids]))

    async def last_summary(self, table_id: str) -> str | None:
        return (await self.summaries([table_id])).get(table_id)

    async def keep_time(self) -> tuple[Sequence[Outage], list[str]]:
        """No time counts before the page was opened, or while it slept."""
        if (now := time.time()) - self._awake > _ASLEEP_SECONDS:
            self._outages.append((self._awake, now))
        self._awake = now
        return self._outages, []

    async def profiles(self, ids: Collection[str]) -> dict[str, str]:
        return dict(await self._ask("profilesOf", [*ids]))

    async def add_player(self, player: str, profile: str, entries: Sequence[Entry]) -> None:
        await self._ask("addPlayer", player, profile, entries)

    async def save_profile(self, player: str, profile: str) -> None:
        await self._ask("saveProfile", player, profile)

    async def remove_player(self, player: str, heir: str | None = None) -> None:
        await self._ask("deletePlayer", player, heir)

    async def entries(
        self, kind: Kind, *, players: Collection[str] | None = None, keys: Collection[str] | None = None
    ) -> list[Entry]:
        wanted = (None if each is None else [*each] for each in (players, keys))
        return [Entry(*row) for row in await self._ask("entriesOf", kind, *wanted)]

    async def put(self, entries: Sequence[Entry], *, replace: bool = True) -> None:
        await self._ask("addEntries", entries, replace)

    async def touch(self, entry: Entry) -> None:
        """Nobody is shown when a page's one device was last seen."""

    async def drop(self, entries: Sequence[Entry]) -> int:
        return int(await self._ask("deleteEntries", entries))

    # Tables here never expire, and whoever deletes one needs no news of it.

    async def endings(self, ids: Collection[str]) -> dict[str, Ending]:
        return {}

    async def forget_endings(self, before: float) -> None:
        pass

    async def overdue(self, since: float, seconds: float, grace: float) -> list[str]:
        return []

    async def close(self) -> None:
        pass

    async def _ask(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(name, json.dumps(arguments)))
        if answer.get("failure") == "taken":
            raise TakenError
        if "failure" in answer:
            raise RefusedError("unavailable", Message(f"storage-{answer['failure']}"))
        return answer.get("value")
