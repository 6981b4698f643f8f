"""tests/table has what each operation does. Here they run on the page's own Python and store."""

import json

from tests.offline.steps import MODULE

SEND = f"async (asked) => (await ({MODULE})('hosts/host')).host.send(asked, Infinity)"
POSITION = "rules=pawns:2 red=s2,s3 blue=start,20 yellow=start,40 turn=red card=3"
# What the build's rehearsal never used can still be imported.
NEVER_REHEARSED = """
import charset_normalizer, sorry.api.openapi, sorry.bots.loading
words = "Красная пешка вышла из дома и прошла четыре клетки вперёд, а потом вернулась назад."
str(charset_normalizer.from_bytes(words.encode("cp1251")).best()) == words
"""


def test_a_table_is_coached_taken_back_won_replayed_and_deleted(device):
    page, token = device.start("#/nowhere"), ""
    page.locator("main").wait_for()

    def ask(route, status=None, **body):
        method, address = route.split()
        asked = {"method": method, "address": address, "token": token, "language": "de"}
        answer = page.evaluate(SEND, asked | {"body": json.dumps(body) if body else ""})
        assert answer["status"] == status if status else answer["status"] < 300, answer
        return json.loads(answer["text"]) if answer["text"].startswith("{") else answer["text"]

    def play(view):
        return ask(f"POST {table}/moves", move=view["moves"][0]["move"], version=view["version"])

    seats = {"red": "here", "blue": "gentle", "yellow": "tips"}
    ticket = ask("POST tables", seats=seats, position=POSITION)
    table, token = f"tables/{ticket['id']}", ticket["token"]
    first = ask(f"GET {table}")
    assert len(ask(f"GET {table}/hint")["options"]) == len(first["moves"]) == 2
    assert ask(f"GET {table}/odds")["unseen"]
    assert ask("POST analysis", position=POSITION)["hint"]["options"]
    assert ask("POST parts", position=POSITION.replace("s2,s3", "5,9").replace("=3", "=7"))["parts"]
    assert ask(f"POST {table}/takeback", version=play(first)["version"])["position"] == first["position"]
    assert ask(f"PATCH {table}/seats/red", name="Zoë")["seats"][0]["name"] == "Zoë"

    while (view := ask(f"GET {table}"))["status"] == "playing":
        if view["moves"]:
            play(view)
    record = ask(f"GET {table}/record")
    assert ask("POST replays", record=record)["events"] == ask(f"GET {table}/replay")["events"]
    assert ask("POST reviews", record=record)["names"]["red"] == "Zoë"
    assert ask(f"POST {table}/rematch", game=1)["game"] == 2
    ask(f"DELETE {table}")
    ask(f"GET {table}", 404)

    form = {"rules": "classic", "names": {"red": "", "blue": ""}, "first": "red", "owner": "red"}
    assert ask("POST following", **form, entries=["card 3"])["seen"] == "3"
    assert page.workers[0].evaluate("(code) => python.runPython(code)", NEVER_REHEARSED)
