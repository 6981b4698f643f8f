"""Letting others in, with no terminal."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from sorry.server.owner import owner_key
from tests.browser.chromium import PLAIN_HTTP_HOST, cannot_run
from tests.browser.scenes import notices, press, seat_two
from tests.browser.support import PHONE, Table, check_screen
from tests.server.proxies import free_port
from tests.serving import ROOT, Server

APART = ["unshare", "--map-root-user", "--net"]
PRINTED = """INF By using this you agree to https://www.cloudflare.com/website-terms/\r
INF Requesting new quick Tunnel on trycloudflare.com...\r
INF |  https://four-words-like-these.trycloudflare.com   |"""


def test_a_phone_on_the_wifi_joins_by_the_qr_code_until_it_is_shut_out(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*APART, "true"], check=False).returncode:
        cannot_run("This needs Linux's network namespaces, and Debian's iproute2.")
    command = [*APART, sys.executable, "-m", "tests.browser.home_network", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_a_tunnels_address_goes_into_the_invitation_and_is_offered_again_after_a_restart(
    tmp_path, new_page, watch
):
    watch.allow_refusal(422)
    watch.allow_outage()
    page = new_page()
    with Server(tmp_path) as server:
        page.goto(f"{server.url}/#/owner/{owner_key(server.data)}")
        page.wait_for_url(f"{server.url}/#/")
        Table(server, {"red": "here", "yellow": "open"}).open(page)
        press(page, "Somebody is far away")
        expect(page.locator(".command")).to_have_text(f"cloudflared tunnel --url {server.url}")
        page.get_by_label("Paste the address").fill("it says error")
        press(page, "Use it in invitations")
        expect(page.get_by_role("alert")).to_contain_text("https://")
        check_screen(page)
        page.get_by_label("Paste the address").fill(PRINTED)
        press(page, "Use it in invitations")
        code = page.locator(".short-code").inner_text()
        link = page.get_by_role("textbox", name="Invitation link")
        through_tunnel = f"https://four-words-like-these.trycloudflare.com/#/join/{code}"
        expect(link).to_have_value(through_tunnel)

        server.restart()
        expect(notices(page)).to_contain_text("It was open at four-words-like-these.trycloudflare.com")
        expect(link).to_have_value(f"{server.url}/#/join/{code}")
        first_screen = page.context.new_page()
        first_screen.goto(server.url)
        expect(first_screen.get_by_text("guests are shut out")).to_be_visible()
        press(page, "Let them in again")
        expect(link).to_have_value(through_tunnel)
        expect(notices(page)).to_be_empty()
        # An offer that is out of date shuts nobody out.
        press(first_screen, "Keep it shut")
        expect(first_screen.get_by_text("guests are shut out")).to_be_hidden()
        page.reload()
        expect(link).to_have_value(through_tunnel)

        press(page, "Stop using the tunnel")
        expect(link).to_have_value(f"{server.url}/#/join/{code}")
        page.close()


def test_a_guests_open_page_says_that_the_game_is_no_longer_open_to_it(tmp_path, new_page, watch):
    watch.allow_refusal(403)
    watch.allow_outage()
    page, port = new_page(PHONE), free_port()
    address = f"http://{PLAIN_HTTP_HOST}:{port}/"
    with Server(tmp_path, "--public-url", address, port=port) as server:
        table, token = seat_two(server)
        page.goto(f"{address}#/seat/{table.id}/{token}")
        page.locator(".table").wait_for()
    with Server(tmp_path, port=port):
        expect(notices(page)).to_contain_text("The game is not open at this address. Ask the host")
        page.close()
