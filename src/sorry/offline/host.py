"""What web/hosts/offline/worker.js calls. Only strings and numbers cross between the two languages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from urllib.parse import unquote

from sorry.api.errors import INTERNAL_ERROR, error_answer, refusal_push, status_of
from sorry.api.host import Call, Limit
from sorry.api.routing import carry_out, find_operation
from sorry.api.visit import arrive
from sorry.api.watching import watch
from sorry.api.wire.about import Imported
from sorry.api.wire.schemas import Answer
from sorry.offline.importing import import_games
from sorry.offline.runner import WorkerRunner
from sorry.offline.store import BrowserStore, Database
from sorry.players.players import Players
from sorry.players.results import keep_score
from sorry.support.errors import SorryError
from sorry.table.tables import Tables
from sorry.words.catalogue import best_language

log = logging.getLogger(__name__)


class Host:
    """On one person's own device there are no limits and no guests, and whoever asks is the owner."""

    def __init__(
        self, database: Database, load_numpy: Callable[[], Awaitable[None]], push: Callable[[int, str], None]
    ) -> None:
        """`push(number, message)` sends a message to the watcher of that number."""
        self._store, self._push = BrowserStore(database), push
        self.players, runner = Players(self._store), WorkerRunner(load_numpy)
        self.tables = Tables(
            self._store, runner, partial(keep_score, self.players.seats, runner), keep_days=0
        )
        self._watchers: dict[int, asyncio.Future[None]] = {}
        self._tending = asyncio.ensure_future(self.tables.tend())

    def limited(self, limit: Limit, client: None) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def invitation_address(self) -> None:
        return None

    def is_owner(self, key: str | None) -> bool:
        return True

    async def import_games(self, file: bytes) -> Imported:
        return await import_games(self.tables, self._store, file)

    async def answer(self, method: str, address: str, token: str, language: str, body: str) -> str:
        """The status in three digits, and then the answer's text."""
        call, (path, _, query) = Call(self, token or None, best_language(language)), address.partition("?")
        try:
            operation, parts = find_operation("offline", method, unquote(path))
            reply = await carry_out(operation, call, parts, query, body)
            return f"{reply.status}{reply.body.decode()}"
        except SorryError as error:
            failure = error
        except Exception:
            log.exception("%s %s failed", method, path)
            failure = INTERNAL_ERROR
        return f"{status_of(failure)}{error_answer(failure, call.language).model_dump_json()}"

    def watch(self, number: int, table_id: str, token: str, language: str) -> None:
        call = Call(self, token or None, best_language(language))
        self._watchers[number] = asyncio.ensure_future(self._watch(number, table_id, call))

    def stop_watching(self, number: int) -> None:
        if watcher := self._watchers.pop(number, None):
            watcher.cancel()

    async def catch_up(self, table_id: str) -> None:
        """Another tab has changed that table."""
        await self.tables.catch_up(table_id)

    async def _watch(self, number: int, table_id: str, call: Call["Host"]) -> None:
        async def push(message: Answer) -> None:
            self._push(number, message.model_dump_json())

        try:
            # A tab that slept may have missed the others' news.
            await self.catch_up(table_id)
            visit = await arrive(call, table_id)
            with visit.table.watched(visit.key) as watcher:
                await watch(visit, watcher, push)
        except SorryError as error:
            await push(refusal_push(error, call.language))
