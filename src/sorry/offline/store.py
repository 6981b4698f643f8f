"""The browser's `Store`. web/hosts/offline/database.js keeps the logs in IndexedDB."""

import json
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any

from sorry.table.errors import Ending, RefusedError
from sorry.table.store import LogEntry, TakenError
from sorry.words.message import Message

Database = Callable[[str, str], Awaitable[str]]
"""Takes a function's name and its arguments as JSON, and gives `{"value": …}` or `{"failure": …}`."""


class BrowserStore:
    era = ""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, code: str, first: LogEntry) -> None:
        await self._ask("addTable", first.table_id, code, [first[1:]], None)

    async def create_whole(self, code: str, log: Sequence[LogEntry], token: str) -> None:
        await self._ask("addTable", log[0].table_id, code, [entry[1:] for entry in log], token)

    async def append(self, *entries: LogEntry) -> None:
        await self._ask("addActions", entries[0].table_id, [entry[1:] for entry in entries])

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
