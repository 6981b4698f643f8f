"""The games in the browser's store."""

import json

from playwright.sync_api import expect

from tests.browser.coach.test_learning import FILL_STORE as FILL_COACH_STORE
from tests.browser.scenes import press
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
# The first version of the store, made without the page's help.
FILL_STORE = """(stores) => new Promise((done) => {
  const opening = indexedDB.open("sorry", 1);
  opening.onupgradeneeded = ({ target: { result: database, transaction } }) => {
    database.createObjectStore("tables", { keyPath: "id" }).createIndex("code", "code", { unique: true });
    database.createObjectStore("actions", { keyPath: ["table", "version"] });
    database.createObjectStore("seats", { keyPath: "id" });
    for (const name in stores) for (const row of stores[name]) transaction.objectStore(name).add(row);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
RECALL = f"async (key) => (await ({MODULE})('storage/storage')).recall(key, '')"
REMEMBER = f"async ([key, value]) => (await ({MODULE})('storage/storage')).remember(key, value)"
COUNT_STORED = f"""async () => [
  (await (await ({MODULE})("hosts/offline/database")).keptSeats()).length,
  (await (await ({MODULE})("coach/saved-reviews")).keptParts()).length,
]"""
AS_INSTALLED = """const real = matchMedia;
  window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);"""
NOTE_ASKING = "window.asked = 0; navigator.storage.persist = async () => Boolean((asked += 1));"


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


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
    page.evaluate(FILL_STORE, sample("browser-store-1.json"))
    page.evaluate(FILL_COACH_STORE, sample("coach-store-1.json"))
    page.evaluate("() => { localStorage['sorry.name'] = JSON.stringify({ version: 1, value: 'Zoë' }) }")
    page.goto("#/games")
    return page


def inherited(page):
    """The name, and how many games and reviews there are. None of it waits for Python."""
    page.locator("h1").wait_for()
    return page.evaluate(RECALL, "name"), *page.evaluate(COUNT_STORED)


def test_the_first_store_and_file_open_for_each_site_and_a_file_never_replaces_a_game(device, site):
    site.files |= {f"other/{path}": data for path, data in site.files.items()}
    page = open_the_first_stores(device)
    cards = page.locator(".game-card")
    expect(cards).to_have_count(2)
    expect(cards.first).to_contain_text("Zoë")
    assert inherited(page) == ("Zoë", 2, 2)
    check_screen(page)

    text = (SAMPLES / "games-1.json").read_text(encoding="utf-8")
    games = json.loads(text)
    assert exported(page)["tables"] == games["tables"]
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
    page.evaluate(REMEMBER, ["name", "Bo"])
    page.goto("#/games")
    for left in (2, 1):
        cards.first.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(cards).to_have_count(left)
    page.goto("other/#/nowhere")
    assert inherited(page) == ("Zoë", 2, 2)
    page.goto("./#/nowhere")
    assert inherited(page)[:2] == ("Bo", 1)


def test_a_file_carries_all_that_a_person_would_miss_and_never_doubles_it(device):
    page, file = device.start("#/games", NOTE_ASKING, instant=False), sample("games-2.json")
    offer(page, file, "1 game was added. What this browser lacked")
    expect(page.locator(".safekeeping")).to_contain_text("until you clear this site's data")
    offer(page, file, "Nothing was added. 1 was here already.")
    assert exported(page) == file | {"version": 3, "players": [], "entries": []}

    # Another device has gone on from the same file, and one of its parts was damaged.
    ours, theirs = file["remembered"], sample("games-2.json")["remembered"]
    theirs |= {"name": "Bo", "puzzles": {"answers": 5, "solved": ["a1", "c3"], "due": {"d4": 8}}}
    theirs["following"]["entries"].append("card 2")
    new = file["play"][0] | {"id": "3y4 red", "source": "another/1", "when": 1798213239}
    play = [*file["play"], new, new | {"id": "5z6 blue", "performance": {}}]
    offer(page, file | {"play": play, "remembered": theirs}, "1 is damaged")
    merged = {"answers": 5, "solved": ["a1", "b2", "c3"], "due": {"d4": 8}}
    assert exported(page) == file | {
        "version": 3,
        "players": [],
        "entries": [],
        "play": play[:3],
        "remembered": ours | {"puzzles": merged, "following": theirs["following"]},
    }
    ours["following"]["entries"] = ["card 3"]
    offer(page, file, "beside your own board was left out")
    check_screen(page)
    page.goto("#/progress")
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()


def test_lasting_storage_is_asked_for_once_the_game_is_installed(device):
    page = device.start(script=NOTE_ASKING)
    page.locator("main").wait_for()
    assert page.evaluate("() => [asked, dispatchEvent(new Event('appinstalled')) && asked]") == [0, 1]
    page.add_init_script(AS_INSTALLED)
    page.reload()
    wait_for(page, "() => asked")
