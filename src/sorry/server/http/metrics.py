"""Prometheus metrics. They have a port of their own, so that the proxy in front does not publish them."""

import asyncio
import logging
import time
from functools import partial

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from sorry.server.network.addresses import listening_address
from sorry.server.site import Site
from sorry.support.errors import SorryError

log = logging.getLogger(__name__)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)
_LOOK_SECONDS = 0.25


class Metrics:
    """The only labels are methods, statuses and the patterns of routes: never a name, an id or an address."""

    def __init__(self, site: Site, port: int) -> None:
        times = partial(Histogram, buckets=_SECONDS)
        self._answers = Counter("sorry_requests", "Answers.", ["method", "route", "status"])
        self._answering = times("sorry_request_seconds", "Time to answer.", ["method", "route"])
        self._actions = Counter("sorry_actions", "Moves and other actions stored.")
        self._writing = times("sorry_write_seconds", "Time to store and sync a batch of actions.")
        self._lag = times("sorry_lag_seconds", "How late the process is for its next job.")
        for name, meaning, value in [
            ("sorry_tables", "Tables in memory.", lambda: len(site.tables)),
            ("sorry_sockets", "Open sockets and waiting requests.", lambda: site.limits.sockets),
            ("sorry_store_failing", "1 if the last write failed.", lambda: bool(site.store.failure)),
        ]:
            Gauge(name, meaning).set_function(value)
        site.store.on_write = self._count_write
        address = listening_address(lan=site.settings.lan)
        try:
            server, _ = start_http_server(port, address)
        except OSError as error:
            raise SorryError(
                f"Cannot serve metrics on port {port}: {error.strerror}. Choose another with --metrics-port."
            ) from None
        log.info("Metrics are at http://%s:%d/metrics", address, server.server_port)

    def count_answer(self, method: str, route: str, status: int, seconds: float) -> None:
        self._answers.labels(method, route, status).inc()
        self._answering.labels(method, route).observe(seconds)

    async def time_the_loop(self) -> None:
        while True:
            due = time.perf_counter() + _LOOK_SECONDS
            await asyncio.sleep(_LOOK_SECONDS)
            self._lag.observe(max(time.perf_counter() - due, 0))

    def _count_write(self, actions: int, seconds: float) -> None:
        self._actions.inc(actions)
        self._writing.observe(seconds)
