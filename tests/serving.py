"""A real `sorry serve` process on loopback, which can be stopped, killed and started again.

The process fixes the deals and shortens limits from the inside, then runs the ordinary command. Nothing in
the product can do either. Importing is most of a start, so where it can it is forked with that done.
"""

import atexit
import hashlib
import importlib
import itertools
import json
import multiprocessing
import os
import re
import sqlite3
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

ROOT = Path(__file__).parents[1]

_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PROCESSES.set_forkserver_preload(
    [
        "alembic.command",
        "pytest",
        "sorry.cli",
        "sorry.server.serve",
        "sorry.server.storage.postgres.location",
        "uvicorn.protocols.websockets.websockets_sansio_impl",
    ]
)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, timeout=60)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def wait_until(condition, what="a condition", seconds=60):
    """Return the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


class _Process(_PROCESSES.Process):
    """With the words of `subprocess.Popen`."""

    @property
    def returncode(self):
        return self.exitcode

    def poll(self):
        return self.exitcode

    def wait(self, seconds=None):
        self.join(seconds)
        assert self.exitcode is not None, "The server did not stop."
        return self.exitcode


class Server:
    """`with Server(tmp_path, "--keep-days", "1", seed=7) as server:` serves at `server.url`.

    With a `seed`, the nth game that the server deals is the same in every run, and so are the bots'
    choices in it. `tune` replaces constants, such as `{"server.limits.SOCKETS_PER_CLIENT": 2}`.
    """

    def __init__(self, folder, *flags, seed=None, tune=None, port=0, postgres=None, seed_file=None):
        self.data = Path(folder) / "data"
        self.database = self.data / "sorry.sqlite3"
        self.port = port
        self.process = None
        self.where = ["--database", postgres] if postgres else ["--data", str(self.data)]
        self._flags = [str(flag) for flag in flags]
        self._log = Path(folder) / "server.log"
        self._seed_file = seed_file or Path(folder) / "seed"
        self._tune = tune or {}
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.reseed(seed)

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the current process has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def reseed(self, seed):
        """Deal from this seed from now on, as a new server would. None deals at random."""
        self._seed_file.write_text(json.dumps([seed, time.time_ns()]) + "\n", encoding="utf-8")

    def start(self):
        return self.launch().wait()

    def launch(self):
        self._log.write_bytes(b"")
        words = ["serve", "--port", str(self.port), *self.where, "--no-browser", *self._flags]
        self.process = _Process(
            target=_run, args=[self._log, dict(os.environ), self._seed_file, self._tune, words]
        )
        self.process.start()
        atexit.register(self.process.kill)  # Python would wait for one that a failed test left running.
        return self

    def wait(self):
        def address():
            assert self.process.poll() is None, f"The server did not start:\n{self.log}"
            return re.search(r"ready at http://127\.0\.0\.1:(\d+)/", self.log)

        try:
            self.port = int(wait_until(address, "the server to start")[1])
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Servers:
    """Two processes on one PostgreSQL database. `url` gives each in turn, as a load balancer would."""

    def __init__(self, folder, postgres, *flags, seed=None, tune=None):
        seed_file = Path(folder) / "seed"
        self.each = [
            Server(Path(folder) / name, *flags, seed=seed, tune=tune, postgres=postgres, seed_file=seed_file)
            for name in ("one", "two")
        ]
        self._turns = itertools.cycle(self.each)

    @property
    def url(self):
        return next(self._turns).url

    @property
    def log(self):
        return "".join(server.log for server in self.each)

    def reseed(self, seed):
        self.each[0].reseed(seed)

    def restart(self):
        self.__exit__()
        self.__enter__()

    def __enter__(self):
        with ExitStack() as started:
            for server in self.each:
                started.callback(server.launch().kill)
            for server in self.each:
                server.wait()
            started.pop_all()
        return self

    def __exit__(self, *_):
        for server in self.each:
            server.process.terminate()
        for server in self.each:
            server.stop()


def _run(log, environment, seed_file, tune, words):
    os.environ.clear()
    os.environ.update(environment, PYTHONUTF8="1")
    sys.modules["__main__"] = sys.modules[__name__]  # The server's own workers import it.
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8")

    from sorry.cli import main
    from sorry.table import keys

    random_secret = keys.new_secret

    def seeded_secret():
        """The file has the seed, when it was set, and a dot for each game that any process has dealt."""
        with Path(seed_file).open("r+", encoding="utf-8") as file:
            (seed, _), dealt = json.loads(file.readline()), len(file.read())
            file.write("" if seed is None else ".")
        return random_secret() if seed is None else hashlib.sha256(f"{seed} {dealt}".encode()).digest()

    keys.new_secret = seeded_secret
    for name, value in tune.items():
        module_name, _, constant = name.rpartition(".")
        module = importlib.import_module(f"sorry.{module_name}")
        assert hasattr(module, constant), name
        setattr(module, constant, value)
    sys.argv = ["sorry", *words]
    main()
