"""Reaching a Dask cluster. Dask itself gives a lost worker's chunks to another."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import cloudpickle
from distributed import Client, KilledWorker, Security
from distributed.comm import connect

from sorry.support.errors import SorryError, quoted
from sorry.version import VERSION

CONNECT_SECONDS = 20.0


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster as an executor, and how many threads its workers have now."""
    try:
        # In a thread of its own, since a notebook's is already running an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _knock(address)).result()
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise SorryError(
            f"No Dask scheduler answers at {quoted(address)}. Give the address that `dask scheduler` prints."
        ) from error
    try:
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except (CancelledError, KilledWorker, OSError, ImportError) as error:
        raise SorryError(
            f"The cluster at {quoted(address)} failed: {str(error) or 'the connection was lost'}\n"
            "Check that its scheduler is running, and that every worker has this version of sorry-game."
        ) from error
    finally:
        _close_quietly(client)


def packed(job: Callable[[int, int], Any]) -> Callable[[int, int], Any]:
    """The job as a function that needs none of our code to unpickle, so that the scheduler need not have it.

    It checks the version wherever it runs, since a worker may join at any time.
    """
    ours, pickled = VERSION, cloudpickle.dumps(job)

    def run(start: int, games: int) -> Any:
        import importlib
        import pickle

        theirs = importlib.import_module("sorry").__version__
        if theirs != ours:
            raise ImportError(f"a worker has version {theirs}, and this is {ours}")
        return pickle.loads(pickled)(start, games)

    run.__module__ = "__main__"  # Or unpickling it would import this module.
    run.__annotations__ = {}
    return run


def _close_quietly(client: Client) -> None:
    """Dask logs a traceback for each chunk still on its way, though nobody wants those any more."""
    levels = {log: log.level for log in map(logging.getLogger, ("distributed.client", "tornado.application"))}
    for log in levels:
        log.setLevel(logging.CRITICAL)
    try:
        client.close()
    finally:
        for log, level in levels.items():
            log.setLevel(level)


async def _knock(address: str) -> None:
    """A client would wait for ever on a port that opens and says nothing, such as the dashboard's."""
    if not address:
        raise ValueError("the address is empty")
    async with asyncio.timeout(CONNECT_SECONDS):
        line = await connect(address, **Security().get_connection_args("client"))
        await line.close()
