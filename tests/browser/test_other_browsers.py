"""Firefox, WebKit, and browsers as old as those that we support."""

import pytest
from playwright.sync_api import expect

from tests.browser import engines
from tests.browser.devices import first_visit
from tests.browser.play.player import CLEAR_OF_THE_LAST_TAP, LOOK, PAWNS, SETTINGS, Player
from tests.browser.scenes import press
from tests.browser.support import MEASURE, PATIENCE_MS, Table
from tests.serving import wait_until

NEARLY_WON = "rules=2013-classic,pawns:1 red=s1 yellow=start turn=red"
NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.warn = (warning) => errors.push(String(warning));
}"""
VISIT_IN_HASTE = "async (all) => { for (location.hash of all) await new Promise((go) => setTimeout(go)) }"
MIDDLE_OF = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
HAS_A_RED_PAWN = """() => {
  const pen = document.querySelector(".picture canvas").getContext("2d");
  const { data } = pen.getImageData(160, 400, 760, 760);
  return data.some((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 70);
}"""


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_some_turns_with_the_coach(server, tmp_path, engine):
    position = "rules=fire-ice red=5,20,start yellow=start,34,40 turn=red card=7"
    table = Table(server, {"red": "here", "yellow": "greedy"}, position=position)
    with engine(tmp_path) as browser:

        def click(spot):
            browser.evaluate(CLEAR_OF_THE_LAST_TAP, spot)
            browser.click(*spot)

        def find(selector):
            return wait_until(lambda: browser.evaluate(MIDDLE_OF, selector), selector)

        browser.goto(f"{server.url}/#/nowhere")
        browser.evaluate(NOTE_ERRORS)
        browser.evaluate(SETTINGS, {"pace": "fast", "sound": False})
        # Entering a page again while its scripts load is what raced in WebKit.
        routes = ["#/analysis", "#/nowhere", "#/analysis", f"#/seat/{table.id}/{table.token}"]
        browser.evaluate(VISIT_IN_HASTE, routes)
        click(find(".coach-button"))
        click(find(".coach-action .primary"))
        wait_until(lambda: table.view()["event_count"], "the hinted move")
        while table.view()["event_count"] < 6:
            spots = browser.evaluate(LOOK, PATIENCE_MS)["spots"]
            click(spots[min(spots.keys() - {"back"})])
        browser.evaluate(LOOK, PATIENCE_MS)

        def agrees():
            pawns = table.view()["board"]["pawns"]
            return browser.evaluate(PAWNS) == sorted(
                f"{c}:{place}" for c, some in pawns.items() for place in some
            )

        wait_until(agrees, "the board to be the server's")
        paint = browser.evaluate("() => getComputedStyle(document.querySelector('.tile:not(.corner)')).fill")
        assert paint == "rgb(255, 250, 240)"
        assert browser.evaluate(f"() => {{ {MEASURE.replace('export ', '')}; return measure(false) }}") == []
        table.ask("POST", "give-up", {"game": 1})
        find(".story li")
        click(find("[data-key=picture]"))
        find(".picture canvas")
        assert browser.evaluate(HAS_A_RED_PAWN)
        assert browser.evaluate("() => errors") == []


@first_visit
def test_a_game_and_its_dialogs_without_what_safari_15_lacks(server, page):
    page.add_init_script(engines.AS_SAFARI_15)
    player = Player.sit(server, page, {"red": "here", "yellow": "greedy"}, position=NEARLY_WON)
    press(page, "Settings and more", "Fair cards")
    expect(page.get_by_role("dialog", name="Fair cards").get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.finish()
    player.tap("review")
    expect(page.locator(".graph")).to_be_visible()
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_role("heading", name="Red won")).to_be_visible()


@first_visit
def test_a_double_tap_leaves_a_hand_made_dialog_open(server, page):
    page.add_init_script(engines.AS_SAFARI_15)
    player = Player.sit(server, page, {"red": "here", "yellow": "here"}, rules="classic", first="red")
    press(page, "Settings and more")
    title = player.spot("dialog h2")
    page.evaluate(CLEAR_OF_THE_LAST_TAP, title)
    page.mouse.click(*title)
    page.mouse.click(title[0], title[1] + 100)
    expect(page.get_by_role("dialog")).to_be_visible()


@first_visit
def test_an_older_browser_is_told_so(server, page):
    page.add_init_script("CSS.supports = () => false")
    page.goto(server.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Loading…")).to_be_hidden()
