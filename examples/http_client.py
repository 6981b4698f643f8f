"""Take a seat over the HTTP API and play it to the end, with nothing but the standard library.

Open a table in the browser, leave a seat open, and give this its code:

    python examples/http_client.py http://127.0.0.1:8765 CODE

With no code, it opens a table of its own against a built-in bot.
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """GET the URL or, with a body, POST to it."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=60) as answer:
        return json.load(answer)


def choose(moves: list[Any]) -> Any:
    """The move that bumps the most pawns, whoever's they are. Put something wiser here."""
    return max(moves, key=lambda move: sum(len(step["bumped"]) for step in move["steps"]))


def play(address: str, code: str | None = None) -> None:
    api = f"{address.rstrip('/')}/api"
    if code:
        seat = call(f"{api}/invitations/{quote(code)}", {"name": "Bumper"})
    else:
        seat = call(f"{api}/tables", {"rules": "classic", "seats": {"red": "here", "yellow": "greedy"}})
    table, token = f"{api}/tables/{seat['id']}", seat["token"]
    print(f"Playing {seat['colours'][0]}. Watch at {address.rstrip('/')}/#/table/{seat['id']}", flush=True)

    view = call(table, token=token)
    while view["status"] != "over":
        if not view["moves"]:
            view = call(f"{table}?after={view['version']}", token=token)  # Waits for a change.
            continue
        move = choose(view["moves"])
        try:
            view = call(f"{table}/moves", {"move": move["move"], "version": view["version"]}, token)
            print(move["text"])
        except HTTPError as error:
            if error.code != 409:
                raise
            view = call(table, token=token)  # Something else happened first: look again.
    print("Won by", " and ".join(view["board"]["winners"]))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as error:
        sys.exit(json.load(error)["error"])
    except OSError as error:
        sys.exit(f"Cannot reach {sys.argv[1]}: {error}. Is `sorry` running there?")
