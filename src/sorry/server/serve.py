"""Starting the server, and stopping it cleanly."""

import asyncio
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial

import uvicorn
from starlette.types import ASGIApp

from sorry.server import limits
from sorry.server.http.app import create_app
from sorry.server.http.uvicorn_server import LimitedConnection
from sorry.server.network import accepting, addresses
from sorry.server.network.access import Access
from sorry.server.network.garbage import collect_garbage
from sorry.server.settings import Settings
from sorry.server.site import Site
from sorry.server.storage.location import Location
from sorry.server.workers.runner import ProcessRunner
from sorry.table.tables import Tables

FINISHING_SECONDS = 2.0  # For a review in hand, once the server is told to stop.

Chore = Callable[[], Awaitable[None]]


class _Server(uvicorn.Server):
    def __init__(
        self, app: ASGIApp, site: Site, chores: list[Chore], ready: Callable[[Access], None]
    ) -> None:
        config = uvicorn.Config(
            app,
            http=LimitedConnection,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_ping_interval=15,  # How a locked phone comes to show as away.
            ws_ping_timeout=15,
            ws_per_message_deflate=False,
            timeout_keep_alive=limits.IDLE_SECONDS,
            timeout_graceful_shutdown=10,
            proxy_headers=False,  # The guard reads them, while there is a proxy.
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        super().__init__(config)
        self._site, self._more_chores, self._ready = site, chores, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        ours = (sockets or []) if accepting.BY_OURSELVES else []
        await super().startup([] if ours else sockets)
        chores = [
            collect_garbage(),
            *(chore() for chore in self._more_chores),
            self._site.access.tend(self._new_connection, self.server_state.connections),
            *(accepting.accept_for_ever(each, self._new_connection) for each in ours),
        ]
        self._chores = [asyncio.ensure_future(chore) for chore in chores]
        self._ready(self._site.access)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.wait(self._chores)
        self._site.tables.release_waiters()
        asyncio.get_running_loop().call_later(FINISHING_SECONDS, self._site.runner.stop_computing)
        await super().shutdown(sockets)

    def _new_connection(self) -> LimitedConnection:
        return LimitedConnection(self.config, self.server_state, self.lifespan.state)


def serve(settings: Settings, location: Location, port: int | None, ready: Callable[[Access], None]) -> None:
    """Serve until interrupted. `ready` is called once requests are being answered."""
    addresses.allow_many_connections()
    sys.setswitchinterval(0.001)  # How long a move waits, at each hop, for a thread that is loading a table.
    with location.claim(), addresses.listen(port, lan=settings.lan) as listener:
        port = listener.getsockname()[1]
        store, peers, wrong_codes, follow = location.open(addresses.local_address(port), settings.keep_days)
        with closing(ProcessRunner(settings.bots)) as runner:
            tables = Tables(store, runner, settings.keep_days, peers)
            usage = limits.Limits(wrong_codes)
            access = Access(settings, port, location)
            site = Site(settings, access, store, runner, tables, usage, location.owner_key())
            chores: list[Chore] = [partial(follow, tables)] if follow else []
            on_answer = None
            if settings.metrics_port is not None:
                from sorry.server.http.metrics import Metrics

                metrics = Metrics(site, settings.metrics_port)
                chores.append(metrics.time_the_loop)
                on_answer = metrics.count_answer
            # Uvicorn raises the signal again once it has stopped, and there is tidying left to do.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: None)
            _Server(create_app(site, on_answer), site, chores, ready).run([listener])
