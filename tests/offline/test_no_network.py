"""Installing, playing with no network, and new releases."""

import shutil

import pytest
from playwright.sync_api import expect

import sorry
from scripts import build_site
from tests.browser import engines
from tests.browser.play.player import CLEAR_OF_THE_LAST_TAP, LOOK, PAWNS, SETTINGS
from tests.browser.scenes import press
from tests.browser.support import PATIENCE_MS, check_screen, wait_for
from tests.offline.steps import (
    OPEN_TABLE,
    VIEW,
    pawns_in,
    play_some,
    player_at,
    press_play,
    sit,
    wait_until_ready,
)
from tests.serving import wait_until

NOTE_WAKE_LOCKS = """window.awake = 0;
  navigator.wakeLock.request = async () => ((awake += 1), { release: () => (awake -= 1) });"""
FLOORS = "Safari or iOS 16.4, Chrome 112, Firefox 114"
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


@pytest.fixture
def device(device):
    device.installs = True
    return device


@pytest.fixture
def new_release(site, bundles, tmp_path, monkeypatch):
    web = shutil.copytree(build_site.WEB, tmp_path / "web")
    with (web / "app" / "main.js").open("a", encoding="utf-8") as script:
        script.write("window.isNew = true;\n")
    monkeypatch.setattr(build_site, "WEB", web)
    return build_site.assemble(bundles)


def test_after_one_visit_everything_works_with_no_network_and_a_kill_loses_nothing(device, site):
    page = device.start(whole=True)
    wait_until_ready(page)
    check_screen(page)
    assert (
        page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    )
    device.stop()
    site.stopped = True

    page = device.start(script=NOTE_WAKE_LOCKS)
    player = sit(
        page,
        {"red": "here", "yellow": "expert"},
        position="rules=2013-classic,pawns:2 red=58,s2 yellow=25,s1 turn=red card=3",
    )
    assert wait_for(page, "() => awake") == 1
    player.finish()
    view = page.evaluate(VIEW)
    assert (view["status"], view["notice"], player.pawns()) == ("over", None, pawns_in(view))
    player.tap("picture")
    expect(page.locator(".picture canvas")).to_be_visible()
    page.keyboard.press("Escape")
    player.tap("review")
    expect(page.locator(".graph")).to_be_visible()
    assert page.evaluate("() => awake") == 0

    page.goto("#/progress")
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()
    page.goto("#/puzzles")
    expect(page.get_by_role("heading", name="best move")).to_be_visible()

    page.goto("#/games")
    with page.expect_download() as download:
        press(page, "Download")
    assert str(sorry.Game.from_record(download.value.path().read_bytes()).position) == view["position"]
    page.goto("#/")
    before = play_some(press_play(page), 10)
    device.kill()

    page = device.start()
    page.get_by_role("link", name="Continue").click()
    player = player_at(page)
    player.look()
    assert player.pawns() == pawns_in(before)
    assert page.evaluate(VIEW)["version"] == before["version"]
    play_some(player, before["event_count"] + 2)


def test_an_interrupted_download_goes_on_and_medium_needs_no_more_than_7_mb(device, site):
    device.watch.allow_outage()
    site.cuts = lambda path: path.startswith(("engine/game", "engine/numpy"))
    page = device.start()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_text("The download has stopped")).to_be_visible()
    site.cuts = lambda path: path.startswith("engine/numpy")
    play_some(player_at(page), 4)
    assert sum(dict(site.sent).values()) < 7_000_000
    assert [path for path, _ in site.sent if path.startswith("engine/wasm")] == [
        path for path in site.files if path.startswith("engine/wasm")
    ]
    page.goto("#/")
    expect(page.locator(".readiness")).not_to_have_attribute("data-state", "ready")
    site.cuts = lambda path: False
    wait_until_ready(page)


def test_a_release_comes_whole_or_not_at_all_keeps_the_game_and_mends_a_cleared_cache(
    device, site, new_release
):
    device.watch.allow_outage()
    device.watch.allow_refusal(404)
    page, first_release = device.start(), site.files
    wait_until_ready(page)
    before = play_some(press_play(page), 4)

    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (registration.installing) await new Promise((wake) => setTimeout(wake, 50));
      return Boolean(registration.waiting);
    }"""
    site.files, site.cuts = new_release, lambda path: path.endswith("/main.js")
    assert not page.evaluate(update)
    site.cuts = lambda path: False
    assert page.evaluate(update)
    page.reload()
    before = play_some(player_at(page), before["event_count"] + 2)
    assert not page.evaluate("() => window.isNew")

    site.stopped = True
    page.goto("#/")
    other = page.context.new_page()
    other.goto("licences.txt")
    press(page, "Get the new version")
    expect(page.get_by_text("open in another tab")).to_be_visible()
    other.close()
    with page.expect_navigation():
        press(page, "Get the new version")
    page.get_by_role("link", name="Continue").click()
    assert page.evaluate("() => window.isNew")
    player = player_at(page)
    player.look()
    assert player.pawns() == pawns_in(before)

    # The browser throws its files away, and the host has only another release's by now.
    page.goto("#/")
    page.evaluate(CLEAR_CACHES)
    site.files, site.stopped = first_release, False
    page.reload()
    wait_until_ready(page)
    site.stopped = True
    page.reload()
    assert not page.evaluate("() => window.isNew")
    play_some(press_play(page), 2)


@pytest.mark.parametrize("lack", ["CSS.supports = () => false", "delete window.TransformStream"])
def test_a_browser_too_old_for_any_page_is_told_what_this_one_needs(device, lack):
    expect(device.start(script=lack).get_by_text(FLOORS)).to_be_visible()


@pytest.mark.parametrize(
    "lack",
    [
        pytest.param("delete WebAssembly.Exception", id="Chrome 94"),
        pytest.param("window.Worker = class { terminate() {} }", id="Firefox 113"),
        pytest.param(None, id="Safari 16.3"),
    ],
)
def test_a_browser_too_old_for_the_runtime_is_told_what_it_needs(device, site, lack):
    # That Safari cannot parse the runtime's static blocks.
    runtime = next(path for path in site.files if path.startswith("engine/runtime"))
    if not lack:
        site.files[runtime] = site.files[runtime].replace(b"static{", b"unknown{")
    expect(device.start(script=lack).get_by_role("alert")).to_contain_text(FLOORS)


def test_a_browser_too_old_for_the_runtime_is_sent_to_the_server(device, site, bundles):
    site.files = build_site.assemble(bundles, "https://sorry.example.org/?a&b")
    page = device.start(script=f"{engines.AS_SAFARI_15} delete window.BroadcastChannel")
    alert = page.get_by_role("alert").filter(has_text="too old to run the game by itself")
    expect(alert.get_by_role("link")).to_have_attribute("href", "https://sorry.example.org/?a&b")
    check_screen(page)
    page.get_by_role("link", name="Invite the family").click()
    expect(page.get_by_role("main").get_by_role("link", name="Open the server")).to_be_visible()


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_other_browsers_play_the_expert_with_no_network(site, tmp_path, engine):
    with engine(tmp_path) as browser:
        browser.goto(site.url)
        ready = "() => document.querySelector('.readiness')?.dataset.state === 'ready'"
        wait_until(lambda: browser.evaluate(ready), "the page to be ready", seconds=120)
        browser.evaluate(SETTINGS, {"pace": "instant", "sound": False})
        site.stopped = True
        browser.goto("about:blank")
        browser.goto(site.url)
        position = "red=5,20,start,start yellow=start,34,40,start turn=red"
        browser.evaluate(OPEN_TABLE, {"seats": {"red": "here", "yellow": "expert"}, "position": position})
        while True:
            spots = browser.evaluate(LOOK, PATIENCE_MS)["spots"]
            if (view := browser.evaluate(VIEW))["event_count"] >= 6 and view["moves"]:
                break
            spot = spots[min(spots.keys() - {"back"})]
            browser.evaluate(CLEAR_OF_THE_LAST_TAP, spot)
            browser.click(*spot)
        wait_until(lambda: browser.evaluate(PAWNS) == pawns_in(browser.evaluate(VIEW)), "the board")
        assert view["notice"] is None
