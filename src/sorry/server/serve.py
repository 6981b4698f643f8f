"""Starting the server, and stopping it cleanly."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

from sorry.players.players import Players
from sorry.players.results import keep_score
from sorry.server import limits
from sorry.server.http.app import create_app
from sorry.server.http.uvicorn_server import Chore, Server
from sorry.server.network import addresses
from sorry.server.network.access import Access
from sorry.server.push.sender import Sender
from sorry.server.settings import Settings
from sorry.server.site import Site
from sorry.server.storage.location import Location
from sorry.server.storage.outbox import Outbox
from sorry.server.storage.player_store import SqlPlayerStore
from sorry.server.workers.runner import ProcessRunner
from sorry.table.tables import Tables


def serve(settings: Settings, location: Location, port: int | None, ready: Callable[[Access], None]) -> None:
    """Serve until interrupted. `ready` is called once requests are being answered."""
    addresses.allow_many_connections()
    sys.setswitchinterval(0.001)  # How long a move waits, at each hop, for a thread that is loading a table.
    with location.claim(), addresses.listen(port, lan=settings.lan) as listener:
        port = listener.getsockname()[1]
        store, peers, wrong_codes, follow = location.open(addresses.local_address(port), settings.keep_days)
        with closing(ProcessRunner(settings.bots)) as runner:
            players = Players(SqlPlayerStore(store))
            tables = Tables(
                store, runner, partial(keep_score, players.seats, runner), settings.keep_days, peers
            )
            usage = limits.Limits(wrong_codes)
            access = Access(settings, port, location)
            sender = Sender(Outbox(store), tables, players, access)
            site = Site(settings, access, store, runner, tables, players, sender, usage, location.owner_key())
            chores: list[Chore] = [sender.run, partial(follow, tables)] if follow else [sender.run]
            on_answer = None
            if settings.metrics_port is not None:
                from sorry.server.http.metrics import Metrics

                metrics = Metrics(site, settings.metrics_port)
                chores.append(metrics.time_the_loop)
                on_answer = metrics.count_answer
            # Uvicorn raises the signal again once it has stopped, and there is tidying left to do.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: None)
            Server(create_app(site, on_answer), site, chores, ready).run([listener])
