"""A page from before the server's upgrade reloads, once, and not while it is in use."""

from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import Player

POSITION = "red=start,start,start,5 yellow=start,start,start,40 turn=red card=3"


@first_visit
def test_a_page_learns_of_an_upgrade_from_its_socket_and_reloads_once_when_it_is_safe(server, page, watch):
    watch.allow_outage()
    sockets, loads = [], []
    page.route_web_socket("**/socket", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    page.clock.install()
    Player.sit(server, page, {"red": "here", "yellow": "here"}, position=POSITION)
    expect(page.locator(".table")).to_have_attribute("data-state", "choosing")
    page.on("load", lambda _: loads.append(page.url))

    def upgraded(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers={**answer.headers, "sorry-release": "later"})

    # As in a restart, nothing answers when the socket is lost. Then only the socket comes back.
    page.route("**/api/**", upgraded)
    page.route("**/api/tables/*", lambda route: route.abort(), times=1)
    with page.expect_response("**/api/health"):
        sockets[0].close()
    page.clock.run_for(1000)
    expect(page.locator(".table")).to_have_attribute("data-state", "choosing")
    assert not loads

    with page.expect_event("load"):
        page.evaluate("() => { location.hash = '#/' }")
    # The page that came is still not of that release.
    page.get_by_role("link", name="Analysis board").click()
    expect(page.get_by_role("heading", name="Choose a card")).to_be_visible()
    assert len(loads) == 1
    page.unroute_all(behavior="ignoreErrors")
