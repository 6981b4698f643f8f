"""The operations need nothing of the server: here their host is the page's, over a dictionary."""

import asyncio
import json
import random
import subprocess
import sys
from collections import defaultdict
from contextlib import nullcontext

import pytest

from sorry import Game
from sorry.offline.host import Host
from sorry.table import actions, bot_turns, keys
from sorry.table.peers import Peers
from sorry.words.render import render
from tests.serving import ROOT

NEWS = (ROOT / "tests/samples/news.jsonl").read_text(encoding="utf-8").splitlines()


class Page:
    def __init__(self, logs=None):
        self.logs = defaultdict(list, logs or {})
        self.host, self.token = Host(self._database, lambda: asyncio.sleep(0), print), ""

    async def _database(self, name, arguments):
        table, *rest = json.loads(arguments)
        if name == "entriesOf":
            return '{"value": []}'
        if name.startswith("add"):
            self.logs[table] += rest[name == "addTable"]
        return json.dumps({"value": self.logs.pop(table) if name == "deleteTable" else self.logs[table]})

    async def ask(self, route, status=200, **body):
        answer = await self.host.answer(*route.split(), self.token, "fr", json.dumps(body))
        assert int(answer[:3]) == status, answer
        return json.loads(answer[3:]) if answer[3:4] == "{" else answer[3:]

    async def sit(self, **form):
        ticket = await self.ask("POST tables", **form)
        self.token = ticket["token"]
        return f"tables/{ticket['id']}"


def test_a_game_is_played_reloaded_and_reviewed_with_no_server():
    async def scene():
        page = Page()
        table = await page.sit(rules="pawns:1", seats={"red": "here", "blue": "tips"})
        while (view := await page.ask(f"GET {table}"))["status"] == "playing":
            await page.ask(f"POST {table}/moves", move=view["moves"][0]["move"], version=view["version"])
        again = Page(page.logs)
        again.token = page.token
        assert await again.ask(f"GET {table}") == view
        assert [*Game.from_record(await again.ask(f"GET {table}/record")).winners] == view["board"]["winners"]
        assert (await again.ask(f"GET {table}/review"))["names"] == {"red": "Rouge", "blue": "Radar"}

    asyncio.run(scene())


def test_a_view_that_builds_on_the_last_is_that_of_a_newly_loaded_table(monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr(keys, "new_secret", lambda: chance.randbytes(32))

    async def scene():
        page, seen = Page(), set()
        seats = dict.fromkeys(("red", "blue", "yellow"), "here")
        position = "rules=points,pawns:1,exact:no red=50 blue=5 yellow=20 turn=red"
        table = await page.sit(seats=seats, position=position, match={"points": 50})
        view = await page.ask(f"GET {table}")
        for _ in range(70):
            if view["status"] == "over":
                route, form = "rematch", {"game": view["game"]}
            elif view["takeback"]:
                route, form = "takeback/answer", {"id": view["takeback"]["id"], "agree": True}
            elif view["you"]["can_take_back"] and chance.random() < 0.1:
                route, form = "takeback", {"version": view["version"]}
            elif chance.random() < 0.05:
                route, form = "give-up", {"game": view["game"], "colour": view["board"]["turn"]}
            else:
                route, form = (
                    "moves",
                    {"move": chance.choice(view["moves"])["move"], "version": view["version"]},
                )
            view = await page.ask(f"POST {table}/{route}", **form)
            again = Page(page.logs)
            again.token = page.token
            assert await again.ask(f"GET {table}") == view
            seen |= {route, *(finish["ended"] for finish in view["finishes"])}
        assert seen >= {"rematch", "takeback", "give-up", "home"}

    asyncio.run(scene())


def test_a_giving_up_and_a_request_to_stop_outlast_a_restart():
    async def scene():
        page = Page()
        table = await page.sit(seats=dict.fromkeys(("red", "blue", "yellow"), "here"), rules="points")
        view = await page.ask(f"POST {table}/give-up", game=1, colour="red")
        view = await page.ask(f"POST {table}/stop", version=view["version"])
        again = Page(page.logs)
        again.token = page.token
        assert await again.ask(f"GET {table}") == view
        view = await again.ask(f"POST {table}/stop/answer", id=view["stop"]["id"], agree=True)
        assert view["finishes"][0]["standing"] == [["blue", "yellow"], ["red"]]

    asyncio.run(scene())


def test_the_page_refuses_what_the_server_does_and_what_only_a_server_can_do():
    async def scene():
        page = Page()
        table = await page.sit(seats={"red": "here", "blue": "here"})
        assert "'after'" in (await page.ask(f"GET {table}/events?after=-1", 422))["error"]
        await page.ask(f"GET {table}/hint", 403)
        await page.ask(f"PUT {table}", 405)
        await page.ask("POST qr", 404, text="text")
        page.token = ""
        await page.ask(f"POST {table}/rematch", 401, game=1)

    asyncio.run(scene())


def test_on_their_own_device_a_user_can_delete_a_damaged_table_that_names_no_host():
    async def scene():
        page = Page({"damaged": [(1, 0, "{")]})
        await page.ask("DELETE tables/damaged", 204)
        assert page.logs == {}

    asyncio.run(scene())


def test_importing_every_operation_loads_no_server():
    program = "import sys, sorry.api.routing; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "sorry.table.table" in loaded
    assert not loaded & {"starlette", "sqlalchemy", "sqlite3", "multiprocessing", "numpy", "sorry.server"}


@pytest.mark.parametrize("line", NEWS, ids=range(len(NEWS)))
def test_every_kind_of_news_that_a_log_may_hold_still_reads(line):
    sample = json.loads(line)
    action = actions.read(json.dumps({"type": "coach", "allowed": True, **sample["stored"]}))
    assert render(action.news or action.notice) == sample["english"]
    assert (render(action.news or action.notice, "es") == sample["english"]) == ("notice" in sample["stored"])


def test_bots_that_another_process_neglects_are_played_all_the_same(monkeypatch):
    class Frozen(Peers):
        def bots_of(self, table_id):
            return nullcontext(False)

    async def scene():
        page = Page()
        page.host.tables.peers = Frozen()
        table = await page.sit(seats={"red": "greedy", "yellow": "here"})
        assert not (await page.ask(f"GET {table}"))["event_count"]
        monkeypatch.setattr(bot_turns, "NEGLECT_SECONDS", 0)
        assert (await page.ask(f"GET {table}?after=1"))["event_count"]

    monkeypatch.setattr(bot_turns, "BOT_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(bot_turns, "RETRY_SECONDS", 0.01)
    asyncio.run(scene())
