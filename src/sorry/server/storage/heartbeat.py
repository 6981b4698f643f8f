"""Noting that a server is running, so that the next one to start can tell how long none was."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, select

from sorry.server.storage.schema import fact, facts, outages
from sorry.server.storage.upserts import upsert
from sorry.table.uptime import Outage

_SHARE = 30  # An outage is known to within this part of the time that the most urgent player has left.
_SHORTEST, _LONGEST = 1.0, 60.0
_LATE_SECONDS = 3.0
_KEPT_SECONDS = 400 * 86_400


def seconds_between_beats(now: float, first_due: float | None) -> float:
    """A game over days must not keep the disk busy all week."""
    return _LONGEST if first_due is None else min(max((first_due - now) / _SHARE, _SHORTEST), _LONGEST)


def beat(connection: Connection, now: float, next_in: float, *, is_first: bool) -> Sequence[Outage]:
    """Gives all the outages. One ends now if no process has kept its promise to beat, or this one is new."""
    last, promised = json.loads(connection.scalar(fact("alive").with_for_update()) or "[0, 0]")
    if now > last and (is_first or now > promised + _LATE_SECONDS):
        upsert(connection, outages, [{"began": last, "ended": now}])
        connection.execute(outages.delete().where(outages.c.ended < now - _KEPT_SECONDS))
    upsert(connection, facts, [{"name": "alive", "value": json.dumps([now, now + next_in])}])
    return [(began, ended) for began, ended in connection.execute(select(outages).order_by(outages.c.began))]
