"""Time as it counts against a player, which is only while the host is running."""

from collections.abc import Sequence

Outage = tuple[float, float]
"""From when until when no host was running."""


class Uptime:
    def __init__(self) -> None:
        self.outages: Sequence[Outage] = ()
        """In order."""
        self.known_until = 0.0
        """The host may have slept since, so nothing later has run out yet."""

    def deadline(self, began: float, seconds: float) -> float:
        deadline = began + seconds
        for start, end in self.outages:
            if start < deadline and end > began:
                deadline += end - max(start, began)
        return deadline

    def has_run_out(self, began: float, seconds: float | None) -> bool:
        return seconds is not None and self.deadline(began, seconds) <= self.known_until
