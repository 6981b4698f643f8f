"""Invitations, the lobby, and those who only watch."""

import socket

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.support import PHONE, Table, check_screen, shown_view, take_seat
from tests.serving import Server


@pytest.fixture
def home_network(tmp_path):
    """A server that browsers take for a plain HTTP site on another machine."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address = f"http://{PLAIN_HTTP_HOST}:{port}/"
    with Server(tmp_path, "--public-url", address, port=port, seed=1):
        yield address


def test_guests_join_by_link_and_by_code_over_plain_http(new_page, home_network, watch):
    watch.allow_refusal(404)
    host, guest = new_page(), new_page(PHONE)
    host.goto(home_network)
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.get_by_role("link", name="Invite the family").click()
    host.get_by_role("button", name="Invite", exact=True).click()

    code = host.locator(".short-code").inner_text()
    link = f"{home_network}#/join/{code}"
    expect(host.get_by_role("textbox", name="Invitation link")).to_have_value(link)
    image = host.get_by_role("img", name="QR code")
    qr = host.evaluate(
        "async (text) => (await import('./hosts/api.js')).request('POST qr', {body: {text}})", link
    )
    expect(image).to_have_attribute("src", qr["image"])
    expect(image).not_to_have_js_property("naturalWidth", 0)
    host.get_by_role("button", name="Copy").click()
    expect(host.get_by_text("Copied.")).to_be_visible()
    check_screen(host)

    guest.goto(home_network)
    guest.get_by_role("link", name="Join with a code").click()
    guest.get_by_label("The code").fill("zzzzzz")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("alert")).to_contain_text("code")
    check_screen(guest)
    guest.get_by_label("The code").fill(f" {code[:3].lower()} {code[3:]}")
    guest.keyboard.press("Enter")
    expect(guest.get_by_text("You will play Yellow.")).to_be_visible()
    check_screen(guest)
    take_seat(guest, "<img src=x> 美咲")

    expect(host.locator(".seat-row[data-colour=yellow]")).to_contain_text("<img src=x> 美咲")
    expect(guest.get_by_text("The host starts the game.")).to_be_visible()
    host.get_by_role("button", name="Start the game").click()
    expect(host.locator(".table")).to_have_attribute("data-state", "choosing")
    expect(guest.locator(".table")).to_have_attribute("data-state", "waiting")


def test_on_loopback_the_invitation_says_how_to_let_phones_in_until_they_can(tmp_path, new_page, watch):
    watch.allow_outage()
    page = new_page()
    with Server(tmp_path) as server:
        Table(server, {"red": "here", "yellow": "open"}).open(page)
        expect(page.locator(".advice")).to_contain_text("--lan")
        expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    expect(page.get_by_text("You are offline")).to_be_visible()
    with Server(tmp_path, "--public-url", f"http://{PLAIN_HTTP_HOST}:{server.port}/", port=server.port):
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        expect(page.locator(".advice")).to_have_count(0)


def test_the_host_fills_the_seats_and_starts(page, server):
    table = Table(server, {"red": "here", "blue": "open", "yellow": "open", "green": "open"}).open(page)
    page.get_by_role("button", name="Let the computer play blue").click()
    expect(page.get_by_text("Waiting for 2 more players.")).to_be_visible()
    page.get_by_role("button", name="Change the yellow seat").click()
    page.get_by_label("Who plays").select_option(label="Somebody at this screen")
    page.get_by_label("Name").fill("Gran")
    check_screen(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Change the yellow seat")).to_be_focused()

    # Opening one's own invitation must not swap the host's token for a guest's.
    page.goto(f"/#/join/{table.view()['code']}")
    page.get_by_role("checkbox", name="Allow the coach").check()
    page.get_by_role("button", name="Fill up with computers and start").click()
    page.locator(".table").wait_for()
    view = shown_view(page)
    assert [seat["kind"] for seat in view["seats"]] == ["here", "bot", "here", "bot"]
    assert (view["seats"][2]["name"], view["you"]["host"], view["coach"]) == ("Gran", True, True)


def test_a_guest_who_comes_too_late_can_watch(page, server, watch):
    watch.allow_refusal(409)
    table = Table(server, {"red": "here", "yellow": "open"}, first="red")
    page.goto(f"/#/join/{table.view()['code']}")
    page.get_by_label("Your name").fill("Slow")
    table.join("Quick")
    page.get_by_role("button", name="Take my seat").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Every seat is taken")
    page.get_by_role("link", name="Just watch").click()
    expect(page.get_by_text("Everybody is here!")).to_be_visible()
    expect(page.locator(".short-code")).to_have_count(0)
    table.ask("POST", "start", {})
    expect(page.locator(".table")).to_have_attribute("data-state", "waiting")
    assert table.view()["spectators"] == 1


def test_a_television_shows_no_hand_even_in_the_hosts_browser(page, server):
    Table(server, {"red": "here", "yellow": "greedy"}, rules="classic,points", first="red").open(page)
    expect(page.locator(".hand .playing-card[role=img]")).to_have_count(5)
    page.get_by_role("button", name="Players and invitations").click()
    page.get_by_role("button", name="Show on a television").click()
    page.goto(page.get_by_role("textbox", name="Link").input_value())
    expect(page.locator(".table.tv")).to_have_attribute("data-state", "waiting")
    expect(page.locator(".hand .playing-card[role=img]")).to_have_count(0)


def test_guests_are_told_when_the_host_cancels(new_page, server, watch):
    watch.allow_refusal(404)
    host, guest = new_page(), new_page()
    table = Table(server, {"red": "here", "yellow": "open"}).open(host)
    table.open(guest, table.join("Bo"))
    host.get_by_role("button", name="Cancel this game").click()
    host.get_by_role("button", name="Cancel the game").click()
    expect(guest.get_by_role("heading", level=1)).to_have_text("This game is not here")
    expect(host.get_by_role("button", name="Play", exact=True)).to_be_visible()
