"""The table needs nothing of the server: here its host is a dictionary and a function call."""

import asyncio
import gc
import json
import subprocess
import sys
import weakref
from collections import defaultdict
from contextlib import nullcontext

import pytest

from sorry import Game
from sorry.offline.store import BrowserStore
from sorry.table import actions, asking, bot_turns
from sorry.table.errors import RefusedError
from sorry.table.operations import coach, history, play, seats, watching
from sorry.table.operations.visit import arrive
from sorry.table.peers import Peers
from sorry.table.tables import Tables
from sorry.table.wire import forms
from sorry.words.render import render
from tests.serving import ROOT


class Host:
    era, own_bots = "", ()

    def __init__(self):
        self.logs, self.codes = defaultdict(list), {}

    async def create(self, code, first):
        self.codes[code] = first.table_id
        await self.append(first)

    async def append(self, entry):
        self.logs[entry.table_id].append(entry)

    async def log(self, table_id):
        return [*self.logs[table_id]]

    async def table_with_code(self, code):
        return self.codes.get(code)

    def expect(self, bots):
        pass

    def spare_time(self, bot):
        return nullcontext()

    async def choose(self, bot, view, seed):
        return asking.ask(bot, view, seed)

    async def compute(self, work, function, *arguments):
        return function(*arguments)

    async def aside(self, function, *arguments):
        return function(*arguments)


def test_a_game_is_played_reloaded_and_reviewed_with_no_server():
    async def scene():
        host = Host()
        tables = Tables(host, host, 0)
        ticket = await play.create_table(
            tables, forms.NewTable(rules="pawns:1", seats={"red": "here", "blue": "tips"})
        )
        visit = await arrive(tables, ticket.id, ticket.token, "fr")
        while (view := json.loads(visit.view()))["status"] == "playing":
            await play.play_move(visit, forms.Play(move=view["moves"][0]["move"], version=view["version"]))
        again = await arrive(Tables(host, host, 0), ticket.id, ticket.token, "fr")
        assert json.loads(again.view()) == view
        assert (
            list(Game.from_record(await history.get_record(again, None, False)).winners)
            == view["board"]["winners"]
        )
        assert json.loads(await coach.get_review(again, None, False))["names"] == {
            "red": "Rouge",
            "blue": "Fort",
        }

    asyncio.run(scene())


def test_the_tables_policy_holds_with_no_route_in_front_of_it():
    async def scene():
        host = Host()
        tables = Tables(host, host, 0)
        ticket = await play.create_table(tables, forms.NewTable(seats={"red": "here", "blue": "open"}))
        visit = await arrive(tables, ticket.id, ticket.token, "en-GB")
        guest = await seats.join(
            await seats.follow_invitation(tables, visit.table.state.code, "de"), forms.Join()
        )
        for refused in (
            coach.get_hint(visit),
            coach.get_review(visit, None, False),
            play.delete_table(tables, guest.id, guest.token),
        ):
            with pytest.raises(RefusedError) as caught:
                await refused
            assert caught.value.kind == "forbidden"
        with pytest.raises(RefusedError, match="a lot of reactions"):
            for _ in range(50):
                await watching.react(visit, forms.React(reaction="thanks"))

    asyncio.run(scene())


def test_on_their_own_device_a_user_can_delete_a_damaged_table_that_names_no_host():
    logs = {"damaged": [(1, 0, "{")]}

    async def database(name, arguments):
        (table,) = json.loads(arguments)
        return json.dumps({"value": {"actionsOf": logs.get, "deleteTable": logs.pop}[name](table)})

    asyncio.run(play.delete_table(Tables(BrowserStore(database), Host(), 0), "damaged", "token"))
    assert logs == {}


def test_importing_every_operation_loads_no_server():
    names = ", ".join(path.stem for path in (ROOT / "src/sorry/table/operations").glob("[a-z]*.py"))
    program = f"import sys; from sorry.table.operations import {names}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "sorry.table.table" in loaded
    assert not loaded & {
        "fastapi",
        "starlette",
        "sqlalchemy",
        "sqlite3",
        "multiprocessing",
        "numpy",
        "sorry.server",
    }


NEWS = (ROOT / "tests/samples/news.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", NEWS, ids=range(len(NEWS)))
def test_every_kind_of_news_that_a_log_may_hold_still_reads(line):
    sample = json.loads(line)
    action = actions.read(json.dumps({"type": "coach", "allowed": True, **sample["stored"]}))
    assert render(action.news or action.notice) == sample["english"]
    assert (render(action.news or action.notice, "es") == sample["english"]) == ("notice" in sample["stored"])


def test_a_table_that_nobody_holds_is_freed_with_no_collection():
    """A busy server puts collections off."""

    async def scene():
        host = Host()
        tables = Tables(host, host, 0)
        ticket = await play.create_table(tables, forms.NewTable(seats={"red": "greedy", "yellow": "here"}))
        visit = await arrive(tables, ticket.id, ticket.token, "fr")
        assert json.loads(visit.view())["event_count"]
        await asyncio.sleep(0)
        return weakref.ref(visit.table), weakref.ref(visit.table.state)

    gc.disable()
    try:
        assert [held() for held in asyncio.run(scene())] == [None, None]
    finally:
        gc.enable()


def test_bots_that_another_process_neglects_are_played_all_the_same(monkeypatch):
    class Frozen(Peers):
        def bots_of(self, table_id):
            return nullcontext(False)

    async def scene():
        host = Host()
        tables = Tables(host, host, 0, Frozen())
        ticket = await play.create_table(tables, forms.NewTable(seats={"red": "greedy", "yellow": "here"}))
        table = await tables.table(ticket.id)
        assert table.state.version == 1
        monkeypatch.setattr(bot_turns, "NEGLECT_SECONDS", 0)
        await table.wait_past(1, None, 60)
        assert table.state.version > 1

    monkeypatch.setattr(bot_turns, "BOT_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(bot_turns, "RETRY_SECONDS", 0.01)
    asyncio.run(scene())
