"""The notifications that are still to be sent, and the key that signs them."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select, tuple_

from sorry.server.storage.schema import fact, facts, outbox
from sorry.server.storage.sql_store import SqlStore
from sorry.server.storage.upserts import upsert

_IS_DUE = outbox.c.due <= bindparam("now")
_ANY_DUE = select(exists().where(_IS_DUE))
_AS_TAKEN = ("table_id", "colour", "device", "version", "tries")


class Owed(NamedTuple):
    """A row of the outbox."""

    table_id: str
    colour: str
    device: str
    version: int
    about: str
    time: float
    due: float
    tries: int


class Outbox:
    def __init__(self, store: SqlStore) -> None:
        self._read, self._write = store.read, store.write

    async def key(self, new: str) -> str:
        """The server's. Of the processes that offer a `new` one, the first has its way."""
        if not (found := await self._read(fact("push-key"))):
            row = {"name": "push-key", "value": new}
            await self._write(lambda connection: upsert(connection, facts, [row], replace=False))
            found = await self._read(fact("push-key"))
        return str(found[0].value)

    async def take(self, most: int, seconds: float) -> list[Owed]:
        """Those that are due. They are put off for so long, and come up again unless they are settled."""
        now = time.time()
        if not (await self._read(_ANY_DUE, now=now))[0][0]:
            return []
        first = select(*outbox.primary_key).where(_IS_DUE).order_by(outbox.c.due).limit(most)
        update = outbox.update().where(
            tuple_(*outbox.primary_key).in_(first.with_for_update(skip_locked=True))
        )
        update = update.values(due=now + seconds, tries=outbox.c.tries + 1).returning(outbox)
        return await self._write(
            lambda connection: [Owed._make(row) for row in connection.execute(update, {"now": now})]
        )

    async def settle(self, again: Mapping[Owed, Sequence[Owed]]) -> None:
        """Put those in each one's place, unless a newer move or another process has it by now."""

        def write(connection: Connection) -> None:
            for owed, successors in again.items():
                taken = {name: getattr(owed, name) for name in _AS_TAKEN}
                if connection.execute(outbox.delete().filter_by(**taken)).rowcount:
                    upsert(connection, outbox, [each._asdict() for each in successors])

        await self._write(write)
