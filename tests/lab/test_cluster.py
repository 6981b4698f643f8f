"""A real Dask scheduler on loopback, with two workers in processes of their own."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import cloudpickle
import pytest

import sorry
from sorry.lab.simulation.tournament import play_tournament
from tests.lab import own_bots

distributed = pytest.importorskip("distributed")

_WORKER = "-m distributed.cli.dask_worker --no-nanny --no-dashboard --nthreads 1 --host 127.0.0.1"


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers by process id."""
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False}
    ) as scheduler:
        command = [sys.executable, *_WORKER.split(), "--dashboard-address", "127.0.0.1:0"]
        command += ["--local-directory", str(tmp_path), scheduler.scheduler_address]
        environment = os.environ | {"VICTIM_FILE": str(tmp_path / "victim")}
        workers = [subprocess.Popen(command, env=environment) for _ in range(2)]
        try:
            with distributed.Client(scheduler, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=120)
            yield scheduler.scheduler_address, {worker.pid: worker for worker in workers}
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_identical_results_though_a_worker_is_killed_midway(cluster, tmp_path):
    address, workers = cluster
    built_in = {"rules": "2013-classic", "bots": "tips,greedy", "games": 13_000, "seed": 1}
    assert sorry.simulate(**built_in, cluster=address) == sorry.simulate(**built_in)

    pairs = {"rules": "classic", "bots": "tips,greedy,random", "games": 5000, "seed": 1, "jobs": None}
    assert play_tournament(**pairs, cluster=address) == play_tournament(**pairs, cluster=None)

    own = {"bots": [f"{own_bots.__file__}:waits_to_be_killed", "random"], "games": 40, "seed": 1}
    victim = tmp_path / "victim"
    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(sorry.simulate, **own, cluster=address)
        while not (victim.exists() and victim.read_text()):
            assert not run.done(), run.result()
            time.sleep(0.05)
        workers[int(victim.read_text())].kill()
        assert run.result(timeout=100) == sorry.simulate(**own, jobs=1)

    with pytest.raises(sorry.SorryError, match=r"(?s)raised KeyError.*card=7"):
        sorry.simulate(bots=[f"{own_bots.__file__}:hates_sevens", "random"], seed=1, cluster=address)


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1", " "])
def test_an_address_that_is_not_one_is_refused(address):
    with pytest.raises(sorry.SorryError, match="that `dask scheduler` prints"):
        sorry.simulate(cluster=address)


def test_a_port_that_is_not_a_schedulers_is_given_up(monkeypatch):
    monkeypatch.setattr("sorry.lab.simulation.cluster.CONNECT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(sorry.SorryError, match="No Dask"):
        sorry.simulate(cluster=f"127.0.0.1:{silent.getsockname()[1]}")


def test_a_job_checks_its_workers_version_and_unpickles_without_our_package(monkeypatch):
    from sorry.lab.simulation.cluster import packed

    sent = cloudpickle.dumps(packed(max))
    without = "import pickle, sys; sys.modules['sorry'] = None; pickle.loads(sys.stdin.buffer.read())"
    subprocess.run([sys.executable, "-c", without], input=sent, check=True)
    assert cloudpickle.loads(sent)(1, 2) == 2
    monkeypatch.setattr(sorry, "__version__", "0.0.1")
    with pytest.raises(ImportError, match=r"a worker has version 0\.0\.1"):
        cloudpickle.loads(sent)(1, 2)
