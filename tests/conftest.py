import os
import shutil
import signal

import locket
import pytest

from scripts import build_site
from tests.browser.chromium import cannot_run
from tests.postgres import INITDB, MISSING, Postgres
from tests.serving import Server, Servers

# A run started in the background ignores Ctrl-C, and so would the programs that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than there are processors, since a test often waits for a browser or a server."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable + 1, 8)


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
def postgres():
    if not INITDB:
        cannot_run(MISSING)
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def _shared_servers(tmp_path_factory, postgres):
    with Servers(tmp_path_factory.mktemp("servers"), postgres.new_database()) as servers:
        yield servers
    assert "Traceback" not in servers.log, servers.log


@pytest.fixture
def servers(_shared_servers):
    """The same as `server`, but two processes on PostgreSQL."""
    _shared_servers.reseed(0)
    return _shared_servers


@pytest.fixture(scope="session")
def bundles(tmp_path_factory, worker_id):
    """The slow half of the offline page's build, made once however many processes run the tests."""
    if not shutil.which("npm"):
        cannot_run("Building the offline page needs Node.js and npm.")
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )
    with locket.lock_file(shared / "bundling.lock"):
        if not (shared / "bundles").exists():
            work = tmp_path_factory.mktemp("bundling")
            build_site.make_bundles(work)
            work.rename(shared / "bundles")
    return shared / "bundles"
