import os
import subprocess
import sys

from tests.server.players import host, ok
from tests.serving import ROOT, wait_until


def client(*arguments):
    command = [sys.executable, ROOT / "examples" / "http_client.py", *arguments]
    environment = {**os.environ, "no_proxy": "*"}
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment
    )


def test_it_takes_an_open_seat_and_plays_a_person_to_the_end(server):
    person = host(server, {"red": "here", "yellow": "open"}, rules="fire-ice,pawns:1")
    with client(server.url, person.view["code"]) as example:
        try:
            wait_until(lambda: person.view["seats"][1]["name"] == "Bumper")
            ok(person.post("/start"))
            [winner] = person.finish()["board"]["winners"]
            assert example.communicate(timeout=60)[0].endswith(f"Won by {winner}\n")
        finally:
            example.kill()


def test_with_no_code_it_plays_a_bot(server):
    with client(server.url) as example:
        assert "Won by" in example.communicate(timeout=120)[0]


def test_a_wrong_code_is_explained(server):
    with client(server.url, "BBB BBB") as example:
        assert example.communicate(timeout=60)[0].startswith("No table has that code")
    assert example.returncode == 1
