"""Storing what an action leads to, in the action's own transaction."""

from sqlalchemy import Connection, bindparam, exists, select

from sorry.players.results import entries_for
from sorry.server.storage.schema import alarms, outbox, player_entries
from sorry.server.storage.upserts import upsert
from sorry.table.store import LogEntry, Sequel

_SEAT, _DEVICE, _PUSH = (player_entries.alias().c for _ in range(3))
_HAS_SUBSCRIBER = select(
    exists()
    .where(_SEAT.kind == "seat", _SEAT["key"] == bindparam("table"))
    .where(_DEVICE.kind == "device", _DEVICE.player == _SEAT.player)
    .where(_PUSH.kind == "push", _PUSH["key"] == _DEVICE["key"])
)


def store_sequel(connection: Connection, entry: LogEntry, sequel: Sequel) -> None:
    results = [each._asdict() for each in entries_for(sequel.credits)]
    upsert(connection, player_entries, results, replace=False)
    if sequel.alarm and sequel.alarm.running:
        upsert(connection, alarms, [{"table_id": entry.table_id, "due": sequel.alarm.due}])
    elif sequel.alarm:
        connection.execute(alarms.delete().where(alarms.c.table_id == entry.table_id))
    is_wanted = sequel.nudges and connection.scalar(_HAS_SUBSCRIBER, {"table": entry.table_id})
    for colour, about in sequel.nudges if is_wanted else ():
        seat = {"table_id": entry.table_id, "colour": colour}
        connection.execute(outbox.delete().filter_by(**seat))
        connection.execute(
            outbox.insert().values(
                **seat, device="", version=entry.version, about=about, time=entry.time, due=entry.time
            )
        )
