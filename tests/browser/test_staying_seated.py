"""Bad connections lose no move and no seat, and never play a move twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import Player
from tests.browser.support import wait_for
from tests.cli.running import sorry
from tests.serving import Server, wait_until

SEATS = {"red": "here", "yellow": "here"}
POSITION = "red=start,start,start,5 yellow=start,start,start,40 turn=red card=3"
LISTED = {"listMoves": True}


@pytest.fixture
def sit(server, page):
    return lambda: Player.sit(server, page, SEATS, position=POSITION, settings=LISTED)


def first_move(page):
    expect(page.locator(".table")).to_have_attribute("data-state", "choosing")
    return page.get_by_role("region", name="Your moves").get_by_role("button").first


def played(table):
    return [event["move"] for event in table.view()["events"]]


def expect_pawn_moved(page):
    expect(page.locator('[data-pawn="red:8"]')).to_be_attached()
    expect(first_move(page)).to_contain_text("Draw")


class Wire:
    """Stands between a page and its sockets, and can go dead without closing them."""

    def __init__(self, page):
        self.alive = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self.alive.append(socket)
        socket.connect_to_server().on_message(lambda text: socket in self.alive and socket.send(text))

    def go_dead(self):
        self.alive.clear()


@first_visit
def test_a_socket_that_dies_in_silence_is_replaced(page, sit):
    wire = Wire(page)
    page.clock.install()
    table = sit().table
    first_move(page)
    wire.go_dead()
    table.play()
    expect(page.locator('[data-pawn="red:5"]')).to_be_attached()
    page.clock.fast_forward(6000)
    page.clock.fast_forward(7000)
    expect_pawn_moved(page)


@first_visit
def test_a_phone_that_wakes_reconnects_at_once(page, sit):
    wire = Wire(page)
    page.clock.install()
    table = sit().table
    first_move(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))  # A locked phone runs no timers.
    lock = """(hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(lock, True)
    wire.go_dead()
    table.play()
    page.clock.set_system_time(page.evaluate("Date.now() / 1000 + 600"))
    page.evaluate(lock, False)
    expect_pawn_moved(page)


@first_visit
def test_a_move_whose_answer_is_lost_is_played_once(page, sit, watch):
    watch.allow_outage()
    watch.allow_refusal(409)
    wire = Wire(page)
    table = sit().table
    button = first_move(page)
    wire.go_dead()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    button.click()
    expect_pawn_moved(page)
    assert played(table) == ["3 5-8"]


def test_a_played_move_is_not_called_lost_because_the_log_is_too(page, sit, watch):
    watch.allow_outage()
    watch.allow_refusal(409)
    sit()
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    page.route("**/events?*", lambda route: route.abort(), times=1)
    with page.expect_response("**/events?*") as asked_again:
        first_move(page).click()
    asked_again.value.finished()
    expect_pawn_moved(page)
    expect(page.get_by_text("Your move was not played.")).to_have_count(0)


def test_a_move_made_offline_is_sent_on_return(page, sit, watch):
    watch.allow_outage()
    table = sit().table
    button = first_move(page)
    page.context.set_offline(True)
    expect(page.get_by_text("You are offline")).to_be_visible()
    button.click()
    assert played(table) == []
    page.context.set_offline(False)
    expect_pawn_moved(page)
    expect(page.get_by_text("You are offline")).to_have_count(0)
    assert played(table) == ["3 5-8"]


@first_visit
def test_double_taps_and_racing_tabs_play_once_and_a_rename_loses_nothing(page, sit, watch):
    watch.allow_refusal(409)
    table = sit().table
    posts = []
    page.on("request", lambda request: request.url.endswith("/moves") and posts.append(request))
    page.evaluate(
        """async (id) => {
            const {Connection} = await import("./hosts/connection.js");
            window.tabs = [new Connection(id), new Connection(id)];
            await Promise.all(tabs.map((tab) => tab.ready));
            window.seen = tabs[0].view.version;
        }""",
        table.id,
    )

    def rename_first(route):
        table.ask("PATCH", "seats/yellow", {"name": "Bo"})
        route.continue_()

    page.route("**/moves", rename_first, times=1)
    page.evaluate("() => Promise.all([tabs[0].play('3 5-8', seen), tabs[0].play('3 5-8', seen)])")
    assert played(table) == ["3 5-8"]
    assert len(posts) == 2  # One found the version stale, and one played.

    wait_for(page, "tabs.every((tab) => tab.view.event_count === 1)")
    page.evaluate("() => tabs[0].play('draw', seen)")
    assert played(table) == ["3 5-8"]
    page.evaluate("() => Promise.all(tabs.map((tab) => tab.play('draw')))")
    assert played(table).count("draw") == 1


@first_visit
def test_the_game_goes_on_where_no_socket_gets_through(page, sit):
    page.route_web_socket("**/socket", lambda socket: socket.close())
    table = sit().table
    first_move(page)
    table.play()
    expect_pawn_moved(page)
    expect(page.get_by_text("You are offline")).to_have_count(0)


@first_visit
def test_a_page_that_cannot_open_offline_opens_by_itself_later(page, server, watch):
    watch.allow_outage()
    page.goto(server.url)
    rules = page.get_by_role("link", name="Learn the rules")
    rules.wait_for()
    page.context.set_offline(True)
    rules.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You are offline")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("The rules")


@first_visit
def test_a_silent_drop_is_soon_called_offline(page, sit):
    wire = Wire(page)
    page.clock.install()
    sit()
    button = first_move(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    wire.go_dead()
    page.route("**/api/tables/**", lambda _route: None)
    button.click()
    page.clock.run_for(3600)
    expect(page.get_by_text("Sending your move…")).to_be_visible()
    expect(page.get_by_text("You are offline")).to_be_visible()


def test_an_offline_move_that_comes_too_late_is_not_dropped_in_silence(server, page, watch):
    watch.allow_outage()
    watch.allow_refusal(409)
    position = POSITION.replace("start,5", "20,5")
    table = Player.sit(server, page, SEATS, position=position, settings=LISTED).table
    button = first_move(page)
    page.context.set_offline(True)
    expect(page.get_by_text("You are offline")).to_be_visible()
    button.click()
    table.play("3 20-23")
    page.context.set_offline(False)
    expect(page.get_by_text("Your move was not played.")).to_be_visible()


@first_visit
def test_a_page_says_that_it_is_loading_and_then_why_it_could_not(page, server, watch):
    watch.allow_outage()
    held = []
    page.route("**/pages/games.js", lambda route, _request: held.append(route))
    page.goto(f"{server.url}/#/games", wait_until="commit")
    expect(page.get_by_text("Loading…")).to_be_visible()
    wait_until(lambda: page.evaluate("1") and held, "the script to be asked for")[0].abort()
    expect(page.get_by_text("A part of the game could not be loaded.")).to_be_visible()


def test_a_programmers_message_never_reaches_a_player(page, sit, watch):
    watch.allow_refusal(401)
    sit()
    first_move(page)
    page.evaluate("localStorage.removeItem('sorry.tables /')")
    first_move(page).click()
    expect(page.locator("#toasts")).to_have_text(
        "This device has no seat at that table. To play, ask the host for a new link."
    )


def test_a_page_left_open_across_a_restore_shows_the_restored_position(tmp_path, new_page, watch):
    watch.allow_outage()
    with Server(tmp_path, seed=1) as server:
        page = new_page()
        table = Player.sit(server, page, SEATS, position=POSITION, settings=LISTED).table
        sorry("backup", tmp_path / "backup", "--data", server.data)
        table.play()
        expect_pawn_moved(page)
        server.kill()
        sorry("restore", tmp_path / "backup", "--data", server.data)
        server.start()
        expect(page.locator('[data-pawn="red:5"]')).to_be_attached()
        first_move(page).click()
        expect_pawn_moved(page)
        page.close()
