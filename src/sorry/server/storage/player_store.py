"""The lasting players, in SQLite or PostgreSQL."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, and_, exists, select

from sorry.players.store import Entry, Kind
from sorry.server.storage.schema import player_entries, players
from sorry.server.storage.sql_store import SqlStore
from sorry.server.storage.upserts import upsert

_COLUMNS = player_entries.c


def _is(entry: Entry) -> ColumnElement[bool]:
    return and_(_COLUMNS.player == entry.player, _COLUMNS.kind == entry.kind, _COLUMNS["key"] == entry.key)


class SqlPlayerStore:
    """A `sorry.players.store.PlayerStore`."""

    def __init__(self, store: SqlStore) -> None:
        self._read, self._write = store.read, store.write

    async def profiles(self, ids: Collection[str]) -> dict[str, str]:
        return dict(await self._read(select(players).where(players.c.id.in_(ids)))) if ids else {}

    async def add_player(self, player: str, profile: str, entries: Sequence[Entry]) -> None:
        def write(connection: Connection) -> None:
            connection.execute(players.insert().values(id=player, profile=profile))
            upsert(connection, player_entries, [entry._asdict() for entry in entries])

        await self._write(write)

    async def save_profile(self, player: str, profile: str) -> None:
        update = players.update().filter_by(id=player).values(profile=profile)
        await self._write(lambda connection: connection.execute(update))

    async def remove_player(self, player: str, heir: str | None = None) -> None:
        theirs = player_entries.alias()
        is_doubled = exists().where(
            theirs.c.player == heir, theirs.c.kind == _COLUMNS.kind, theirs.c["key"] == _COLUMNS["key"]
        )

        def write(connection: Connection) -> None:
            if heir:
                # A result that another process is adding for them either comes first, or finds them gone.
                connection.execute(select(players).filter_by(id=player).with_for_update())
                connection.execute(
                    player_entries.update().where(_COLUMNS.player == player, ~is_doubled).values(player=heir)
                )
            connection.execute(players.delete().filter_by(id=player))

        await self._write(write)

    async def entries(
        self, kind: Kind, *, players: Collection[str] | None = None, keys: Collection[str] | None = None
    ) -> list[Entry]:
        wanted = {name: values for name, values in [("player", players), ("key", keys)] if values is not None}
        if not all(wanted.values()):
            return []
        among = (_COLUMNS[name].in_(values) for name, values in wanted.items())
        return [
            Entry(*row) for row in await self._read(select(player_entries).filter_by(kind=kind).where(*among))
        ]

    async def put(self, entries: Sequence[Entry], *, replace: bool = True) -> None:
        if rows := [entry._asdict() for entry in entries]:
            await self._write(lambda connection: upsert(connection, player_entries, rows, replace=replace))

    async def touch(self, entry: Entry) -> None:
        update = player_entries.update().where(_is(entry)).values(value=entry.value)
        await self._write(lambda connection: connection.execute(update))

    async def drop(self, entries: Sequence[Entry]) -> int:
        def write(connection: Connection) -> int:
            return sum(
                connection.execute(player_entries.delete().where(_is(each))).rowcount for each in entries
            )

        return await self._write(write) if entries else 0
