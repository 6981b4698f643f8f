"""Lasting players: on a shared tablet, on two devices, and from what earlier releases left in a browser."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.scenes import CHOICE, press, wins
from tests.browser.support import PHONE, Table, check_screen, choose_seat, shown_view, take_seat
from tests.coach.scenes import WIN_IN_SIGHT, WINNING
from tests.serving import ROOT, Server, wait_until

SAMPLES = ROOT / "tests/server/samples"
STORE = """(values) => {
  for (const key in values) localStorage[key] = JSON.stringify({ version: 1, value: values[key] });
}"""
OLD_SEATS = "async () => (await import('./storage/seats.js')).oldSeats().map(({ id }) => id)"


def faces(page):
    return page.get_by_role("group", name="Who is playing?").get_by_role("button")


def games(page, heading):
    return page.locator("section", has=page.get_by_role("heading", name=heading, level=2)).locator(
        ".game-card"
    )


def own_page(page):
    page.goto("/#/")
    page.locator("[data-key=own-page]").click()


def test_a_player_plays_on_two_devices_until_one_is_removed(server, page, device, watch):
    watch.allow_refusal(401, 403)
    table = Table(server, {"red": "here", "yellow": "open"}, position=CHOICE, pace="whenever")
    page.goto(f"/#/join/{table.view()['code']}")
    expect(page.locator(".join-terms")).to_be_visible()
    take_seat(page, "Bo")
    own_page(page)
    check_screen(page)
    press(page, "Add another device")
    expect(page.get_by_text("Whoever has the link becomes Bo")).to_be_visible()
    link = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")

    phone = device(PHONE)
    phone.goto(f"{server.url}/#/join")
    phone.get_by_label("The code").fill(f"Here you are: {link} ")
    press(phone, "Find the game")
    expect(phone.get_by_role("heading", name="Play as Bo on this device?")).to_be_visible()
    check_screen(phone)
    press(phone, "Yes, add the player")
    expect(games(phone, "Waiting for others")).to_have_count(1)
    table.play()
    phone.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect(games(phone, "Your turn")).to_contain_text("With Red")
    expect(phone).to_have_title("(1) Sorry!")
    expect(phone.get_by_role("link", name="Continue")).to_be_in_viewport()

    # As from a notification, it opens a table that it has never listed.
    other = Table(server, {"red": "here", "yellow": "open"})
    phone.goto(f"{server.url}/#/nowhere")
    page.goto(f"/#/join/{other.view()['code']}")
    press(page, "Take my seat")
    page.wait_for_url("**/#/table/*")
    phone.goto(f"{server.url}/#/table/{other.id}")
    expect(phone.locator(".seat-row.remote")).to_contain_text("You")

    own_page(page)
    page.locator(".device-list li", has_not_text="This device").get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".device-list li")).to_have_count(1)
    other.ask("PATCH", body={"coach": True})
    expect(phone.get_by_text("so you are watching")).to_be_visible()
    phone.goto(link)
    expect(phone.get_by_text("has been used")).to_be_visible()


def test_a_tablet_holds_a_family_who_can_be_renamed_merged_and_removed(page, watch):
    watch.allow_refusal(409)
    page.goto("/#/new")
    page.get_by_label("Red's name").fill("Ann")
    choose_seat(page, "Yellow", "Here")
    page.get_by_label("Yellow's name").fill("Bo")
    press(page, "Start")
    page.locator(".table").wait_for()
    page.goto("/#/")
    press(page, "Short game for little ones")
    assert shown_view(page)["seats"][0]["name"] == "Red"
    page.goto("/#/")
    expect(faces(page)).to_have_text(["Ann1", "Bo", "No name1"])
    expect(faces(page).first).to_have_accessible_name("Ann: 1 game is waiting")
    expect(faces(page).first).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_title("Sorry!")
    assert len({face.get_attribute("data-face") for face in faces(page).locator(".face").all()}) == 3
    check_screen(page)
    faces(page).nth(1).press("Enter")
    expect(games(page, "Waiting for others")).to_contain_text("Ann to play")
    expect(faces(page).nth(1)).to_be_focused()
    page.get_by_role("button", name="Play", exact=True).click()
    assert "Bo" in [seat["name"] for seat in shown_view(page)["seats"]]

    page.goto("/#/new")
    page.get_by_role("group", name="Who plays Red").get_by_role("button", name="Bo").click()
    expect(page.get_by_label("Red's name")).to_have_value("Bo")
    expect(page.get_by_label("Yellow's name")).to_have_value("")

    own_page(page)
    page.get_by_label("Name", exact=True).fill(" ann")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("already has a player called Ann")
    page.get_by_label("Name", exact=True).fill("<b>Bob")
    press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Bob")
    page.get_by_label("The same person as").select_option("No name")
    press(page, "Merge")
    page.get_by_role("dialog").get_by_role("button", name="Merge").click()
    expect(faces(page)).to_have_text(["Ann1", "<b>Bob2"])

    own_page(page)
    press(page, "Remove this player")
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator("[data-key=own-page]")).to_have_text("Ann")
    expect(page.locator(".game-card")).to_have_count(1)


def test_a_lobby_to_start_and_a_match_between_games_are_ones_turn(server, page):
    seats = {"red": "here", "yellow": "open"}
    lobby = Table(server, seats, names={"red": "Ann"}).open(page)
    match = Table(
        server, seats, names={"red": "Ann"}, position=WIN_IN_SIGHT, match={"wins": 2}, pace="whenever"
    )
    match.join("Bo")
    match.open(page)
    page.goto("/#/")
    expect(games(page, "Waiting for others")).to_contain_text("Waiting to begin")
    lobby.join("Cy")
    match.play(WINNING)
    page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(games(page, "Your turn")).to_contain_text(
        [re.compile("First to 2 wins.*1 win.*0 wins"), "Everybody"]
    )
    expect(page).to_have_title("(2) Sorry!")
    stopped = Table(server, {"red": "here", "yellow": "greedy"}, names={"red": "Ann"}, match={"wins": 3})
    stopped.ask("POST", "stop", {"version": stopped.view()["version"]})
    stopped.open(page)
    page.goto("/#/")
    expect(games(page, "Your turn")).to_have_count(2)  # To stop is the way out of a match.


def test_two_of_a_devices_players_join_one_table_and_each_has_their_own_seat(server, page):
    table = Table(server, {"red": "here", "blue": "open", "yellow": "open"})
    invitation = f"/#/join/{table.view()['code']}"
    page.goto(invitation)
    take_seat(page, "Ann")
    page.goto("/#/")
    press(page, "Add a player")
    page.get_by_role("dialog").get_by_label("Name").fill("Bo")
    page.keyboard.press("Enter")
    expect(faces(page)).to_have_text(["Ann", "Bo"])
    page.goto(invitation)
    press(page, "Take my seat")
    assert shown_view(page)["you"]["colours"] == ["yellow"]
    page.goto("/#/games")
    press(page, "Leave this table")
    page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(page.locator(".game-card")).not_to_contain_text("Bo")
    page.get_by_role("link", name="Continue").click()
    assert shown_view(page)["you"]["colours"] == ["blue"]


@first_visit
def test_a_browser_whose_storage_is_cleared_keeps_its_players(server, page):
    Table(server, {"red": "here", "yellow": "open"}, names={"red": "Ann"}).open(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Gather your players")
    assert page.evaluate("document.cookie") == ""


@pytest.mark.parametrize("revision", ["v1", "v5-wins"])
def test_what_an_earlier_release_left_becomes_the_players_with_their_wins(
    tmp_path, new_page, watch, revision
):
    """The first release had its seats in storage. In the second they may be only in the cookie."""
    watch.allow_refusal(503)
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(SAMPLES / f"{revision}.sqlite3", server.database)
    sample = json.loads((SAMPLES / f"{revision}.json").read_bytes())
    seats = {each["view"]["id"]: each["token"] for each in reversed(sample)}
    elsewhere = {"abc123": "from-another-data-folder"}
    with server:
        page = new_page(base_url=server.url)
        page.goto("/icon.svg")
        if revision == "v1":
            tables = {table: {"token": token} for table, token in (seats | elsewhere).items()}
            page.evaluate(STORE, {"sorry.tables": tables, "sorry.name": "Zoë"})
            first, face, expected = "Zoë", "fox", {"Zoë": (0, 2), "Bo": (0, 0)}
        else:
            value = "~".join(map(".".join, (seats | elsewhere).items()))
            cookie = {"name": "sorry-seats-1", "value": value, "domain": "127.0.0.1", "path": "/api/kept"}
            page.context.add_cookies([cookie])
            page.evaluate(STORE, {"sorry.name /": "Bo", "sorry.face /": "panda", "sorry.colour /": "green"})
            first, face, expected = "Bo", "panda", {"Ann": (1, 3), "Bo": (1, 3)}

        def refuse(route):
            route.fulfill(status=503) if route.request.method == "POST" else route.fallback()

        page.route("**/players/tables", refuse)
        with page.expect_response(lambda answer: answer.status == 503):
            page.goto("/#/games")
        expect(page.locator(".game-card")).to_have_count(len(seats))
        page.unroute("**/players/tables")
        page.context.new_page().goto("/#/nowhere", wait_until="commit")
        page.reload()
        wait_until(lambda: page.evaluate(OLD_SEATS) == [*elsewhere], "the seats to be the players'")
        assert wins(page) == expected
        page.goto("/#/")
        expect(faces(page).first).to_contain_text(first)
        expect(faces(page).first.locator(".face")).to_have_attribute("data-face", face)
        tokens = seats.values()
        wait_until(lambda: not any(token in str(page.context.cookies()) for token in tokens), "the cookie")
