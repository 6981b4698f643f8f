"""Who is at a table just now. None of this is in its log."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from sorry.table.actions import Occupant

AWAY_SECONDS = 5.0  # Long enough that a reload does not show.


class Watcher:
    """A client's mailbox. A view is built only when it can be sent, so a stalled client costs nothing."""

    def __init__(self, key: str | None, looking: bool) -> None:
        self.key = key
        self.looking = looking
        """A page that is hidden may keep its line open."""
        self.view_due = True
        self.reactions: deque[tuple[str, str]] = deque(maxlen=16)
        self.wake = asyncio.Event()
        self.wake.set()


class Attendance(NamedTuple):
    """What everybody is told of who is here."""

    away: frozenset[str] = frozenset()
    spectators: int = 0


class Visitors(NamedTuple):
    """Who is at a table through some process, by their keys."""

    watching: frozenset[str] = frozenset()
    visiting: frozenset[str] = frozenset()
    """Those whose page is hidden, or who have no line open but were seen a moment ago."""
    spectators: int = 0


NOBODY = Visitors()


class Presence:
    def __init__(self, elsewhere: Visitors) -> None:
        self.watchers: set[Watcher] = set()
        self.attendance = Attendance()
        self.closing = False
        self.may_change = True
        """Whether time alone could make somebody away."""
        self.last_visit = time.monotonic()
        self._elsewhere = elsewhere
        # After a restart everybody gets time to come back, unless another process knows better.
        self._since = self.last_visit if elsewhere == NOBODY else -math.inf
        self._seen: dict[str, float] = {}

    def visit(self, key: str | None) -> None:
        self.last_visit = time.monotonic()
        if key is not None:
            self._seen[key] = self.last_visit

    def hear_of(self, elsewhere: Visitors) -> None:
        """Those whose process has died get time to come back, too."""
        for key in self._elsewhere.watching - elsewhere.watching:
            self._seen[key] = time.monotonic()
        self._elsewhere = elsewhere

    def visitors(self, seats: Mapping[str, Occupant]) -> Visitors:
        lines = frozenset(watcher.key for watcher in self.watchers if watcher.key)
        watching = frozenset(watcher.key for watcher in self.watchers if watcher.key and watcher.looking)
        lately = frozenset(seat.key for seat in seats.values() if seat.key and self._came_lately(seat.key))
        return Visitors(watching, (lines | lately) - watching - self._elsewhere.watching, self._spectators)

    def is_looking(self, key: str) -> bool:
        here = any(watcher.key == key and watcher.looking for watcher in self.watchers)
        return here or key in self._elsewhere.watching

    def is_away(self, seat: Occupant) -> bool:
        key, elsewhere = seat.key, self._elsewhere
        if key is None or self._came_lately(key) or key in elsewhere.watching or key in elsewhere.visiting:
            return False
        return key not in [watcher.key for watcher in self.watchers]

    def update_attendance(self, seats: Mapping[str, Occupant], *, nobody_is_away: bool) -> None:
        """Tell everybody, if somebody has come or gone."""
        watching = {None, *(watcher.key for watcher in self.watchers)}
        self.may_change = any(seat.key not in watching for seat in seats.values())
        attendance = Attendance(
            away=frozenset(
                colour for colour, seat in seats.items() if not nobody_is_away and self.is_away(seat)
            ),
            spectators=self._spectators + self._elsewhere.spectators,
        )
        if attendance != self.attendance:
            self.attendance = attendance
            self.publish()

    def publish(self) -> None:
        for watcher in self.watchers:
            watcher.view_due = True
            watcher.wake.set()

    @property
    def _spectators(self) -> int:
        return [watcher.key for watcher in self.watchers].count(None)

    def _came_lately(self, key: str) -> bool:
        return time.monotonic() - self._seen.get(key, self._since) < AWAY_SECONDS
