"""How long a write waits for others to join it.

Moves that are stored together share a sync, and are then answered while that code is still in the
processor's cache. On a quiet server nothing waits.
"""

from time import monotonic

LONGEST_SECONDS = 0.03
_CROWD = 20
_SECONDS_A_TABLE = 0.0002


class Crowd:
    def __init__(self) -> None:
        self._second = 0
        self._tables: set[str] = set()
        self._before = 0

    def note(self, table_id: str) -> None:
        if (second := int(monotonic())) != self._second:
            self._before = len(self._tables) if second == self._second + 1 else 0
            self._second, self._tables = second, set()
        self._tables.add(table_id)

    def seconds_to_gather(self) -> float:
        """It goes by how many tables wrote in the last whole second."""
        return min(self._before * _SECONDS_A_TABLE, LONGEST_SECONDS) if self._before >= _CROWD else 0
