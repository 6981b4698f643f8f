import signal

import locket
import pytest

import sorry
from tests.serving import Server

# A run started in the background ignores Ctrl-C, and so would the programs that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def server(_shared_server):
    """A running server, shared between tests, that deals each test the same games every time."""
    if _shared_server.process.poll() is not None:
        _shared_server.start()
    _shared_server.reseed(0)
    return _shared_server


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """The simulator's engine, compiled once for all the tests, however many processes run them."""
    with locket.lock_file(tmp_path_factory.getbasetemp().parent / "compiling.lock"):
        sorry.simulate(games=1, jobs=1, progress=False)
