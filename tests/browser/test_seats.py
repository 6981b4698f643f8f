"""Seats do what they say: loans, retries, leaving, and a browser that has lost its storage."""

import re

from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.scenes import notices, press, seat_two
from tests.browser.support import PHONE, Table, check_screen, shown_view, take_seat
from tests.cli.running import sorry
from tests.serving import sql, wait_until

LOBBY = {"red": "here", "blue": "open", "yellow": "open"}


def kinds(table):
    return [seat["kind"] for seat in table.watched()["seats"]]


def test_the_last_persons_loan_stops_the_game_and_outlasts_a_reload(server, device):
    page = device()
    table = Table(server, {"red": "here", "yellow": "greedy"}).open(page)
    press(page, "Players and invitations", "Change the red seat", "Lend the seat")
    expect(notices(page)).to_contain_text("The game waits for you.")
    page.reload()
    expect(notices(page)).to_contain_text("The game waits for you.")
    view = table.watched()
    assert (view["seats"][0]["lent"], view["event_count"]) == (True, 0)
    press(page, "Take the seat back")
    expect(page.locator(".table")).to_have_attribute("data-state", "choosing")


@first_visit
def test_a_lost_answer_and_a_second_tab_get_the_same_seat(server, device, watch):
    watch.allow_outage()
    table, page = Table(server, LOBBY), device(PHONE)
    other_tab = page.context.new_page()
    for tab in (page, other_tab):
        tab.goto(f"{server.url}/#/join/{table.view()['code']}")
        tab.get_by_label("Your name").fill("Bo")

    def lose_the_answer(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    page.route("**/invitations/*", lose_the_answer, times=1)
    press(page, "Take my seat")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    for tab in (page, other_tab):
        take_seat(tab, "Bo")
        assert shown_view(tab)["you"]["colours"] == ["blue"]
    assert kinds(table) == ["here", "remote", "open"]


def test_a_guest_leaves_the_lobby_or_a_game_and_everybody_knows(server, device):
    table, ann, bo = Table(server, {"red": "here", "yellow": "open"}), device(), device(PHONE)
    table.open(bo, table.join("Bo")).open(ann)
    expect(ann.get_by_text("Everybody is here!")).to_be_visible()
    press(bo, "Leave this table")
    bo.get_by_role("button", name="Leave", exact=True).click()
    expect(ann.get_by_text("Waiting for 1 more player.")).to_be_visible()
    bo.wait_for_url("**/#/")

    table.open(bo, table.join("Bo")).ask("POST", "start", {})
    bo.goto(f"{server.url}/#/games")
    press(bo, "Leave this table")
    bo.get_by_role("button", name="Leave", exact=True).click()
    expect(ann.locator("#toasts")).to_contain_text("Bo left, so the yellow seat is free.")
    expect(ann.locator('.seat[data-colour="yellow"]')).to_contain_text(re.compile("Yellow.*empty seat"))
    expect(bo.get_by_text("No games yet")).to_be_visible()


def test_the_seat_dialog_never_acts_on_old_facts_and_keeps_names(server, device):
    table, ann = Table(server, LOBBY), device()
    table.open(ann)
    press(ann, "Change the yellow seat")
    ann.get_by_label("Name").fill("Gran")
    press(ann, "Save")
    expect(ann.get_by_text("Saved for Gran")).to_be_visible()

    press(ann, "Change the blue seat")
    ann.get_by_label("Who plays").select_option(label="Computer: Hard")
    table.join("Bo")
    expect(ann.get_by_role("alert")).to_have_text("This seat has just changed: Bo has it.")
    press(ann, "Save")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    assert kinds(table) == ["here", "remote", "open"]

    press(ann, "Change the blue seat")
    ann.get_by_label("Who plays").select_option(label="Somebody at this screen")
    press(ann, "Save", "Take it")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    assert [(seat["name"], seat["kind"]) for seat in table.watched()["seats"]][1] == ("Bo", "here")


def test_guests_are_told_once_that_the_host_deleted_the_game(server, device, watch):
    watch.allow_refusal(404)
    table, token = seat_two(server)
    at_the_table, elsewhere = device(PHONE), device(PHONE)
    table.open(at_the_table, token).open(elsewhere, token)
    press(at_the_table, "Settings and more")
    expect(elsewhere.locator(".table")).to_be_visible()
    elsewhere.goto(f"{server.url}/#/rules")
    table.ask("DELETE")
    expect(at_the_table.get_by_text("The host deleted this game.")).to_be_visible()
    expect(at_the_table.get_by_role("dialog")).to_have_count(0)
    elsewhere.goto(f"{server.url}/#/")
    expect(elsewhere.get_by_text("The host deleted the game of Ann and Bo.")).to_be_visible()
    check_screen(elsewhere)
    for page in (at_the_table, elsewhere):
        page.goto(f"{server.url}/#/games")
        page.reload()
        expect(page.get_by_text("No games yet")).to_be_visible()
        expect(page.get_by_text("The host deleted")).to_have_count(0)


def test_the_servers_owner_recovers_a_table_with_a_link_that_works_once(server, device, watch):
    watch.allow_refusal(403)
    table, _ = seat_two(server)
    done = sorry("recover", table.view()["code"], "--data", server.data)
    (link,) = re.findall(r"http\S+", done.out)
    assert "Ann and Bo" in done.out
    host, stranger = device(), device()
    host.goto(link)
    assert {key: shown_view(host)["you"][key] for key in ("host", "colours")} == {
        "host": True,
        "colours": ["red"],
    }
    stranger.goto(link)
    expect(stranger.get_by_text("has been used")).to_be_visible()


def test_a_televisions_lobby_shows_the_code(server, device):
    table, tv = Table(server, LOBBY), device()
    code = table.view()["code"]
    tv.goto(f"{server.url}/#/join/{code}")
    tv.get_by_role("link", name="Show on this television").click()
    expect(tv.locator(".short-code")).to_have_text(code)
    expect(tv.get_by_text("other screen")).to_have_count(0)


@first_visit
def test_a_damaged_game_is_named_and_can_be_deleted(server, device, watch):
    watch.allow_outage()
    page = device(PHONE)
    table = Table(server, LOBBY, names={"red": "Ann"}).open(page)
    page.goto(f"{server.url}/#/nowhere")
    table.join("Bo Peep")
    server.kill()
    damage = "UPDATE actions SET action = '{' WHERE table_id = ? AND action LIKE '%Bo Peep%'"
    sql(server.database, damage, table.id)
    server.start()
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_text("The game of Ann is damaged")).to_be_visible()
    check_screen(page)
    press(page, "Delete it")
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("It is gone from your games.")).to_be_visible()
    assert sql(server.database, "SELECT * FROM actions WHERE table_id = ?", table.id) == []


def test_a_new_link_is_never_made_for_somebody_who_has_just_sat_down(server, device, watch):
    watch.allow_refusal(409)
    (table, token), page = seat_two(server), device()
    table.open(page)
    press(page, "Players and invitations", "Change the yellow seat", "Reissue a lost seat")
    expect(page.get_by_text("A new link for Bo?")).to_be_visible()
    table.ask("DELETE", "seats/yellow", token=token)
    newcomer = table.join("Cy")
    press(page, "Make the link")
    expect(page.get_by_text("The yellow seat has just changed")).to_be_visible()
    assert table.view(newcomer)["you"]["colours"] == ["yellow"]


def test_whoever_plays_on_at_a_shared_phone_can_put_the_loans_banner_away(server, device):
    table, page = (
        Table(server, {"red": "here", "yellow": "here"}, rules="points", first="red"),
        device((375, 553)),
    )
    table.open(page)
    table.ask("POST", "seats/yellow/loan", {})
    press(page, "OK")
    expect(notices(page)).to_be_empty()
    press(page, "Players and invitations", "Change the yellow seat", "Take the seat back")
    wait_until(lambda: not table.view()["seats"][1]["lent"])
