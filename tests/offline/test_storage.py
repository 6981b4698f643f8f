"""The games in the browser's store."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.coach.test_learning import FILL_STORE as FILL_COACH_STORE
from tests.browser.scenes import press, wins
from tests.browser.support import check_screen, wait_for
from tests.offline.steps import MODULE, VIEW, pawns_in, play_some, player_at, press_play, sit
from tests.serving import ROOT

SAMPLES = ROOT / "tests" / "samples"
MOVE = f"""async ([move, version]) => {{
  const id = location.hash.split("/").at(-1);
  const token = (await ({MODULE})("storage/seats")).tokenFor(id);
  const {{ request }} = await ({MODULE})("hosts/api");
  const asking = request("POST tables/{{id}}/moves", {{ id, token, body: {{ move, version }} }});
  return asking.then(() => 200, (error) => error.status);
}}"""
# Each version of the store, made without the page's help.
FILL_STORE = """([version, stores]) => new Promise((done) => {
  const name = version === 1 ? "sorry" : `sorry ${new URL(".", location).pathname}`;
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = ({ target: { result: database, transaction } }) => {
    database.createObjectStore("tables", { keyPath: "id" }).createIndex("code", "code", { unique: true });
    database.createObjectStore("actions", { keyPath: ["table", "version"] });
    database.createObjectStore("seats", { keyPath: "id" });
    if (version === 2) {
      database.createObjectStore("inherited").add(true, 0);
      database.createObjectStore("players", { keyPath: "id" });
      const entries = database.createObjectStore("entries", { keyPath: ["player", "kind", "key"] });
      entries.createIndex("key", ["kind", "key"]);
    }
    for (const name in stores) for (const row of stores[name]) transaction.objectStore(name).add(row);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
RECALL = f"async (key) => (await ({MODULE})('storage/storage')).recall(key, '')"
REMEMBER = f"async ([key, value]) => (await ({MODULE})('storage/storage')).remember(key, value)"
COUNT_TABLES = f"async () => (await (await ({MODULE})('hosts/offline/database')).exportGames()).tables.length"
ALL_ARE_PLAYERS = f"""async () => 0 ===
  (await (await ({MODULE})("hosts/offline/database")).keptSeats()).length +
  (await (await ({MODULE})("coach/saved-reviews")).oldParts()).length"""
AS_INSTALLED = """const real = matchMedia;
  window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);"""
NOTE_ASKING = "window.asked = 0; navigator.storage.persist = async () => Boolean((asked += 1));"


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def old_table(index):
    """From an earlier release's server, whose actions are a page's too, as a file of games has it."""
    path = ROOT / "tests/server/samples/v5-wins"
    seat = json.loads(path.with_suffix(".json").read_bytes())[index]
    with closing(sqlite3.connect(f"{path.as_uri()}.sqlite3?immutable=1", uri=True)) as database:
        query = "SELECT time, action FROM actions WHERE table_id = ? ORDER BY version"
        log = database.execute(query, [seat["view"]["id"]]).fetchall()
    return {"id": seat["view"]["id"], "token": seat["token"], "log": [*map(list, log)]}


def without_tokens(tables):
    return [{"id": table["id"], "log": table["log"]} for table in tables]


def counted(file):
    """The games of Your play that a file has, each with its player's name."""
    names = {row["id"]: json.loads(row["profile"])["name"] for row in file["players"]}
    return [(names[row["player"]], row["key"]) for row in file["entries"] if row["kind"] == "play"]


def offer(page, content, words):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    page.locator(".safekeeping input").set_input_files(file)
    expect(page.locator(".safekeeping [role=status]")).to_contain_text(words)


def exported(page):
    with page.expect_download() as download:
        press(page, "Export all games")
    return json.loads(download.value.path().read_bytes())


def test_two_tabs_follow_each_other_and_cannot_fork_a_game(device):
    page = device.start()
    position = "red=start,start,5,20 yellow=start,start,34,40 turn=red card=3"
    first = sit(page, {"red": "here", "yellow": "here"}, position=position)
    other = page.context.new_page()
    other.goto(page.url)
    second = player_at(other)
    second.look()
    # As a tab that the system has frozen, it misses the other's news.
    other.workers[0].evaluate("async () => { (await import('./database.js')).changes.onmessage = null }")
    assert page.evaluate(MOVE, ["3 5-8", 1]) == 200
    assert other.evaluate(MOVE, ["3 20-23", 1]) == 409
    expect(other.locator('[data-pawn="red:8"]')).to_have_count(1)
    view = play_some(second, 8)
    wait_for(page, f"async (version) => (await ({VIEW})()).version === version", view["version"])
    first.look()
    assert first.pawns() == pawns_in(view)


def test_a_move_that_cannot_be_stored_is_not_shown_and_play_goes_on_when_there_is_room(device):
    page = device.start()
    before, address = play_some(press_play(page), 0), page.url
    device.stop()  # Chromium remembers for a while that there was room.
    page = device.start("icon-192.png")
    devtools, origin = page.context.new_cdp_session(page), page.evaluate("() => origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(address)
    player = player_at(page)
    player.tap(min(player.choices()))
    expect(page.locator(".engine-trouble")).to_contain_text("no room")
    assert page.evaluate(VIEW)["version"] == before["version"]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    play_some(player, before["event_count"] + 2)
    expect(page.locator(".engine-trouble")).to_have_count(0)


def test_a_browser_that_refuses_to_store_says_so(device):
    page = device.start(script="indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    expect(page.locator(".engine-trouble")).to_contain_text("refuses to store")


def open_the_first_stores(device):
    page = device.start("icon-192.png")
    stores, won = sample("browser-store-1.json"), old_table(0)
    stores["tables"].append({"id": won["id"], "code": "AAAAAA"})
    stores["seats"].append({"id": won["id"], "token": won["token"]})
    for version, (time, action) in enumerate(won["log"], 1):
        stores["actions"].append({"table": won["id"], "version": version, "time": time, "action": action})
    page.evaluate(FILL_STORE, [1, stores])
    page.evaluate(FILL_COACH_STORE, sample("coach-store-1.json"))
    page.evaluate("() => { localStorage['sorry.theme'] = JSON.stringify({ version: 1, value: 'dark' }) }")
    page.goto("#/games")
    return page


def inherited(page):
    """The theme, and how many games there are. Neither waits for Python."""
    page.locator("h1").wait_for()
    return page.evaluate(RECALL, "theme"), page.evaluate(COUNT_TABLES)


def test_the_first_store_and_file_open_for_each_site_and_a_file_never_replaces_a_game(device, site):
    site.files |= {f"other/{path}": data for path, data in site.files.items()}
    page = open_the_first_stores(device)
    cards = page.locator(".game-card", has_not_text="Gran")
    expect(cards).to_have_count(2)
    expect(cards.first).to_contain_text("Zoë")
    assert inherited(page) == ("dark", 3)
    wait_for(page, ALL_ARE_PLAYERS)
    assert wins(page) == {"Zoë": (0, 0), "Ann": (1, 3), "Bo": (1, 3)}
    check_screen(page)

    text = (SAMPLES / "games-1.json").read_text(encoding="utf-8")
    games = json.loads(text)
    file = exported(page)
    assert file["tables"] == without_tokens([*games["tables"], old_table(0)])
    assert ("Zoë", "1x2 red") in counted(file)
    offer(page, text.replace("\n", "\r\n\r\n").encode("utf-16"), "Nothing was added. 2 were here already.")
    offer(page, b"sorry record 2", "not a file of games")
    offer(page, games | {"version": 4}, "newer version")

    # One game went another way on another device, and one was damaged on its way here.
    whole, damaged = sorted(games["tables"], key=lambda table: '"draw"' not in table["log"][-1][1])
    whole["log"][0][1] = whole["log"][0][1].replace("Zoë", "Zara")
    del damaged["log"][1]
    offer(page, games, "1 game was added. 1 is damaged")
    expect(cards).to_have_count(3)
    offer(page, games, "Nothing was added. 1 was here already.")
    cards.filter(has_text="Zara").get_by_role("link", name="Continue").click()
    play_some(player_at(page), len(whole["log"]) + 2)

    # Another site of the origin starts from what they once shared, and from then on they share nothing.
    page.evaluate(REMEMBER, ["theme", "light"])
    page.goto("#/games")
    for left in (2, 1):
        cards.first.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(cards).to_have_count(left)
    page.goto("other/#/nowhere")
    assert inherited(page) == ("dark", 3)
    page.goto("./#/nowhere")
    assert inherited(page) == ("light", 2)


def test_a_file_carries_all_that_a_person_would_miss_and_never_doubles_it(device):
    page, file = device.start("#/games", NOTE_ASKING, instant=False), sample("games-2.json")
    offer(page, file, "1 game was added. What this browser lacked")
    expect(page.locator(".safekeeping")).to_contain_text("until you clear this site's data")
    offer(page, file, "Nothing was added. 1 was here already.")
    here = exported(page)
    assert (here["tables"], here["play"]) == (without_tokens(file["tables"]), [])
    assert here["remembered"] == file["remembered"] | {"colour": "red"}
    assert counted(here) == [("Zoë", "1x2 red"), ("Zoë", "1x2 yellow")]

    # Another device has gone on from the same file, and one of its parts was damaged.
    ours, theirs = file["remembered"], sample("games-2.json")["remembered"]
    theirs |= {"name": "Bo", "puzzles": {"answers": 5, "solved": ["a1", "c3"], "due": {"d4": 8}}}
    theirs["following"]["entries"].append("card 2")
    new = file["play"][0] | {"id": "3y4 red", "source": "another/1", "when": 1798213239}
    play = [*file["play"], new, new | {"id": "5z6 blue", "performance": {}}]
    offer(page, file | {"play": play, "remembered": theirs}, "1 is damaged")
    merged = {"answers": 5, "solved": ["a1", "b2", "c3"], "due": {"d4": 8}}
    here = exported(page)
    assert here["remembered"] == ours | {"colour": "red", "puzzles": merged, "following": theirs["following"]}
    assert counted(here)[2:] == [("Zoë", "3y4 red")]
    ours["following"]["entries"] = ["card 3"]
    offer(page, file, "beside your own board was left out")
    check_screen(page)
    page.goto("#/progress")
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()


def test_the_players_of_a_store_or_a_file_are_simply_there_with_their_wins(device):
    page, file = device.start("icon-192.png"), sample("games-3.json")
    page.evaluate(FILL_STORE, [2, sample("browser-store-2.json")])
    page.goto("./")
    expect(page.get_by_role("group", name="Who is playing?").get_by_role("button")).to_have_text(
        ["Zoë", "Bo"]
    )
    assert wins(page) == {"Zoë": (1, 1), "Bo": (0, 1)}
    page.locator("[data-key=own-page]").click()
    press(page, "Remove this player")
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator("[data-key=own-page]")).to_have_text("Bo")

    page.goto("#/games")
    expect(page.get_by_text("No games yet")).to_be_visible()
    # On the device that this came from, Bo had another id.
    bo = next(row["id"] for row in file["players"] if '"Bo"' in row["profile"])
    offer(page, json.dumps(file).replace(bo, "b0").encode(), "1 game was added.")
    offer(page, file, "Nothing was added.")
    here = exported(page)
    assert [here[key] for key in ("tables", "players")] == [file["tables"], file["players"]]
    assert counted(here) == counted(file) != []
    offer(page, sample("games-1.json") | {"tables": [old_table(1)]}, "1 game was added.")
    assert wins(page) == {"Zoë": (1, 1), "Bo": (0, 1), "Gran": (1, 3)}


def test_lasting_storage_is_asked_for_once_the_game_is_installed(device):
    page = device.start(script=NOTE_ASKING)
    page.locator("main").wait_for()
    assert page.evaluate("() => [asked, dispatchEvent(new Event('appinstalled')) && asked]") == [0, 1]
    page.add_init_script(AS_INSTALLED)
    page.reload()
    wait_for(page, "() => asked")
