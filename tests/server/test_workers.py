"""Whatever becomes of one process, the next job is done."""

import asyncio
import os
import sys
from contextlib import closing
from functools import partial

import psutil
import pytest

from sorry.server.workers.pool import Workers
from sorry.table.runner import JobError
from tests.serving import wait_until


def run(workers, job):
    return asyncio.run(workers.run(job, 60))


def test_a_process_is_kept_after_an_error_and_replaced_if_it_dies_while_idle():
    with closing(Workers(2, os.getpid)) as workers:
        first = run(workers, os.getpid)
        with pytest.raises(JobError, match=r"raised.*SystemExit"):
            run(workers, sys.exit)
        assert run(workers, os.getpid) == first
        psutil.Process(first).kill()
        wait_until(lambda: not psutil.pid_exists(first))
        second = run(workers, os.getpid)
    assert second != first and not psutil.pid_exists(second)


def test_a_process_that_cannot_be_prepared_says_why_and_is_tried_again(tmp_path):
    with closing(Workers(1, partial(os.stat, tmp_path / "bot.py"))) as workers:
        with pytest.raises(JobError, match=r"unstarted.*FileNotFoundError"):
            run(workers, os.getpid)
        (tmp_path / "bot.py").touch()
        assert run(workers, partial(abs, -1)) == 1
