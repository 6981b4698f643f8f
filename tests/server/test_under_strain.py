"""Huge headers, work that nobody waits for, lost connections, and being told to stop."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from sorry import Game, SorryError
from sorry.server.network import accepting, addresses
from sorry.server.workers.runner import ProcessRunner
from tests.game.strategies import play
from tests.server.players import host, http, ok, refusal, view_where
from tests.serving import Server, wait_until


def test_large_headers_are_refused_whether_or_not_they_end(server):
    assert "32,000 bytes" in refusal(
        http.get(f"{server.url}/api/bots", headers={"X-Junk": "x" * 33_000}), 431
    )
    ok(http.get(f"{server.url}/api/bots", headers={"X-Junk": "x" * 30_000}))
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX-Junk: " + b"x" * 40_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 431")


def wait_for_a_file(path):
    wait_until(path.exists)


def test_work_for_a_seated_person_passes_any_amount_of_other_work(tmp_path):
    async def scene(runner):
        others = [
            asyncio.create_task(runner.compute("replay", wait_for_a_file, tmp_path / "go")) for _ in range(60)
        ]
        await asyncio.sleep(0)
        assert await runner.compute("advice", abs, -1) == 1
        assert not any(task.done() for task in others)
        (tmp_path / "go").touch()
        await asyncio.gather(*others)

    runner = ProcessRunner({})
    try:
        asyncio.run(scene(runner))
    finally:
        runner.close()


def test_tables_of_bots_leave_a_process_for_a_familys_bot(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "import time\ndef choose(view):\n"
        "    time.sleep(60 * (view.seat == 'blue'))\n    return view.moves[0]\n"
    )
    with Server(
        tmp_path, "--bot", f"slow={bot}:choose", tune={"server.workers.runner.BOT_MOVE_SECONDS": 60}
    ) as server:
        for _ in range(8):
            host(
                server,
                {"blue": "slow", "green": "slow"},
                position="rules=pawns:2 blue=5,20 green=30,40 turn=blue card=3",
            )
        family = host(
            server,
            {"red": "slow", "yellow": "here"},
            position="rules=pawns:2 red=5,20 yellow=30,40 turn=red card=3",
        )
        assert wait_until(lambda: family.view["moves"], seconds=45) and family.view["notice"] is None


def test_a_review_in_hand_is_refused_plainly_when_the_server_stops(tmp_path):
    record = play(Game(seed=1)).record()
    with (
        Server(tmp_path, "--verbose", tune={"server.http.uvicorn_server.FINISHING_SECONDS": 0}) as server,
        ThreadPoolExecutor(8) as pool,
    ):
        answers = [
            pool.submit(http.post, f"{server.url}/api/reviews", json={"record": f"{record}# {n}"})
            for n in range(8)
        ]
        wait_until(lambda: any(answer.done() for answer in answers))
        server.stop()
        assert {answer.result().status_code for answer in answers} == {200, 503}
        assert "Traceback" not in server.log and server.process.returncode == 0


def test_a_socket_that_is_closed_while_views_are_pushed_leaves_no_traceback(server):
    player = host(server, {"red": "here", "yellow": "here"})
    for _ in range(20):
        with player.socket() as line, suppress(Exception):
            line.send('{"type": "ping"}')
            line.send("x" * 10_000)
            player.play()
    assert "Traceback" not in server.log


def test_the_server_plays_when_it_accepts_connections_as_on_windows(tmp_path):
    with Server(tmp_path, tune={"server.network.accepting.BY_OURSELVES": True}) as server:
        player = host(server)
        with player.socket() as line:
            player.play()
            assert view_where(line, lambda view: view["event_count"])
    assert "Traceback" not in server.log


def test_a_connection_that_is_reset_as_it_is_accepted_does_not_end_the_listening():
    class Flaky(socket.socket):
        failures = 1

        def accept(self):
            if self.failures:
                self.failures -= 1
                raise ConnectionResetError
            return super().accept()

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def scene(listener):
        serving = asyncio.create_task(accepting.accept_for_ever(listener, Greeter))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await asyncio.wait_for(reader.read(), 30) == b"hello"
        writer.close()
        serving.cancel()

    with Flaky() as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        asyncio.run(scene(listener))


def test_a_port_that_another_program_has_on_loopback_is_taken_for_every_address():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(SorryError, match="another program"):
        addresses.listen(other.getsockname()[1], lan=True)
