"""One press of Back always leaves: no page that only passes you on stays in the history."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import press, seat_two
from tests.browser.support import Table, take_seat


@pytest.fixture
def page(page):
    page.goto("/#/nowhere")
    page.locator("h1").wait_for()
    return page


def check_that_back_leaves(page, address):
    expect(page).to_have_url(address)
    page.locator("h1").wait_for(state="attached")
    page.go_back()
    expect(page).to_have_url("/#/nowhere")


def test_after_taking_a_seat_by_an_invitation(page, server):
    table = Table(server, {"red": "here", "yellow": "open"})
    page.goto(f"/#/join/{table.view()['code']}")
    take_seat(page, "Bo")
    check_that_back_leaves(page, f"/#/table/{table.id}")


def test_after_links_to_the_table_that_is_already_on_show(page, server):
    table, _ = seat_two(server)
    table.open(page)
    for link in (f"join/{table.view()['code']}", f"seat/{table.id}/{table.token}", f"recover/{table.id}/key"):
        page.goto(f"/#/{link}")
        expect(page).to_have_url(f"/#/table/{table.id}")
        page.locator(".table").wait_for()
    check_that_back_leaves(page, f"/#/table/{table.id}")


def test_after_leaving_a_table_that_was_reached_from_the_first_screen(page, server, watch):
    watch.allow_refusal(401)
    table, token = seat_two(server)
    page.goto("/#/")
    page.locator(".hero").wait_for()
    table.open(page, token)
    press(page, "Players and invitations", "Leave")
    page.locator(".dialog-actions .danger").click()
    page.locator(".hero").wait_for()
    check_that_back_leaves(page, "/#/")


def test_after_following_a_second_game_on_a_cardboard_board(page):
    page.goto("/#/follow")
    press(page, "Follow the game", "New game", "Follow the game")
    page.locator(".card-keys").wait_for()
    check_that_back_leaves(page, "/#/follow")
