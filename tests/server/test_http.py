"""What only the server does with a request."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from sorry.server.workers.queue import Queue
from sorry.table.errors import RefusedError
from tests.coach.scenes import WIN_IN_SIGHT
from tests.server.players import host, http, pair, refusal
from tests.serving import Server


def test_a_body_that_is_not_json_is_told_so(server):
    url = f"{server.url}/api/tables"
    assert "not valid JSON" in refusal(
        http.post(url, content="{", headers={"Content-Type": "application/json"}), 422
    )
    assert "not valid JSON" in refusal(http.post(url, data={"seats": "x"}), 422)


def test_a_record_comes_as_a_file_and_tables_cannot_be_listed(server):
    assert host(server).get("/record").headers["content-disposition"].endswith('-1.sorry"')
    refusal(http.get(f"{server.url}/api/tables"), 405)


def test_tokens_are_neither_stored_nor_logged(server):
    red, yellow = pair(server)
    with closing(sqlite3.connect(server.data / "sorry.sqlite3")) as database:
        stored = "\n".join(action for (action,) in database.execute("SELECT action FROM actions"))
    assert red.view["code"] in stored
    for token in (red.token, yellow.token):
        assert len(token) >= 32
        assert token not in stored + server.log


def test_the_coach_is_rate_limited(tmp_path):
    tune = {"server.limits.ADVICE": [0, 1e-6], "server.limits.REVIEWS": [0, 1e-6]}
    with Server(tmp_path, "--public-url", "https://sorry.example", tune=tune) as server:
        assert "questions to the coach" in refusal(
            http.post(f"{server.url}/api/analysis", json={"position": WIN_IN_SIGHT}), 429
        )
        assert "Too many reviews" in refusal(http.post(f"{server.url}/api/reviews", json={"record": ""}), 429)


def test_a_full_queue_refuses_at_once_and_then_recovers():
    async def scene():
        queue, release, running = Queue((1, 1)), asyncio.Event(), []

        async def job():
            async with queue.turn():
                running.append(True)
                await release.wait()

        jobs = [asyncio.create_task(job()) for _ in range(2)]
        await asyncio.sleep(0)
        assert len(running) == 1
        with pytest.raises(RefusedError, match="busy"):
            await job()
        release.set()
        await asyncio.gather(*jobs)
        await job()
        assert len(running) == 3

    asyncio.run(scene())
