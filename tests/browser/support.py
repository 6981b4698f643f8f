"""What every browser test shares: checks of layout and accessibility, and a way to a table."""

import functools
import os
import re
from importlib import resources
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from tests.serving import wait_until

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = SIZES = (390, 844), (844, 390), (820, 1180), (1440, 900)
SHORT_PHONES = (390, 664), (375, 553), (360, 640)  # What a browser's own bars leave of the screen.
PATIENCE_MS = int(os.environ.get("SORRY_PATIENCE_MS", "60000"))
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
INSTANT_PACE = """if (origin !== "null") localStorage["sorry.settings"] = JSON.stringify(
  { version: 1, value: { pace: "instant", explain: false, sound: false, autoForced: false } })"""
MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")


class Watch:
    """Collects what no test may cause: console errors, uncaught exceptions and requests to another host."""

    def __init__(self):
        self._seen = []
        self._allowed = []
        self._listeners = []

    def allow_refusal(self, *statuses):
        """Chromium logs every answer with an error status, even one that the page deals with."""
        self._allowed += [f"responded with a status of {status}" for status in statuses]

    def allow_outage(self):
        """Chromium also logs every connection that fails."""
        self._allowed += ["Failed to load resource: net::ERR_", "WebSocket connection to .* failed"]

    def follow(self, context):
        sites = {urlsplit(page.url).netloc for page in context.pages} - {""}

        def on_request(request):
            if request.is_navigation_request() and not sites:
                sites.add(urlsplit(request.url).netloc)
            on_address(request.url)

        def on_address(url):
            parts = urlsplit(url)
            if parts.scheme not in {"data", "blob"} and parts.netloc not in sites:
                note(f"A request to another host: {url}")

        def on_page(page):
            listen(page, "websocket", lambda socket: on_address(socket.url))

        def listen(source, event, listener):
            source.on(event, listener)
            self._listeners.append((source, event, listener))

        note = self._seen.append
        for page in context.pages:
            on_page(page)
        listen(context, "page", on_page)
        listen(context, "request", on_request)
        listen(context, "weberror", lambda event: note(f"Uncaught: {event.error.stack or event.error}"))
        listen(context, "console", lambda line: line.type == "error" and note(f"{line.text} {line.location}"))

    def stop(self):
        while self._listeners:
            source, event, listener = self._listeners.pop()
            source.remove_listener(event, listener)

    def faults(self):
        return [
            fault for fault in self._seen if not any(re.search(allowed, fault) for allowed in self._allowed)
        ]


def wait_for(page, expression, argument=None):
    """Return the expression's first true value. The page's security policy forbids `wait_for_function`."""
    return wait_until(lambda: page.evaluate(expression, argument), expression)


def settle(page):
    """Wait for a repaint, and for every animation that has an end."""
    wait_for(
        page,
        """async () => {
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          return document.getAnimations().every(({playState, effect}) =>
            playState !== "running" || effect.getComputedTiming().endTime === Infinity);
        }""",
    )


@functools.cache
def _axe():
    return resources.files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")


def accessibility_faults(page, only=AXE_TAGS):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    options = {"runOnly": only, "resultTypes": ["violations"], "preload": False}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [f"{v['id']}: {node['html']}\n{node['failureSummary']}" for v in violations for node in v["nodes"]]


def check_accessibility(page):
    """axe-core finds nothing, in either theme. A theme changes only colours, so other rules run once."""
    before = page.evaluate("() => document.documentElement.dataset.theme")
    for theme, only in [("dark" if before == "light" else "light", AXE_COLOUR_RULES), (before, AXE_TAGS)]:
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        settle(page)
        faults = accessibility_faults(page, only)
        assert not faults, f"In the {theme} theme:\n" + "\n".join(faults)


def layout_faults(page, *, scrolls=True):
    settle(page)
    return page.evaluate(
        f"(scrolls) => {{ {MEASURE.replace('export ', '')}; return measure(scrolls) }}", scrolls
    )


def check_layout(page, *, scrolls=True):
    """At every size nothing sticks out sideways, and every control is big enough to touch.

    With `scrolls=False` the screen must fit from top to bottom too.
    """
    before = page.viewport_size
    for width, height in (*SIZES, *(() if scrolls else SHORT_PHONES)):
        page.set_viewport_size({"width": width, "height": height})
        faults = layout_faults(page, scrolls=scrolls)
        assert not faults, f"At {width}×{height}:\n" + "\n".join(faults)
    page.set_viewport_size(before)


def check_screen(page, *, scrolls=True):
    check_layout(page, scrolls=scrolls)
    check_accessibility(page)


def shown_view(page):
    """The server's view of the table that the page goes to, with the page's own token."""
    page.wait_for_url("**/#/table/*")
    return page.evaluate(
        """async () => {
          const id = location.hash.split("/").at(-1);
          await (await import("./hosts/tables.js")).findSeat(id);
          return (await import("./storage/seats.js")).viewWith(id);
        }"""
    )


def at_instant_pace(page):
    """The page, set to play with no pauses, lessons or sound on whatever site it opens."""
    page.add_init_script(INSTANT_PACE)
    return page


def choose_seat(page, colour, player):
    page.get_by_role("group", name=colour, exact=True).get_by_role("radio", name=player).check()


def take_seat(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take my seat").click()
    page.wait_for_url("**/#/table/*")


@functools.cache
def _client():
    return httpx.Client(trust_env=False, timeout=PATIENCE_MS / 1000, headers={"Connection": "close"})


class Table:
    """A table made over the HTTP API. Fields are those of `POST /api/tables`."""

    def __init__(self, server, seats, **fields):
        self.server = server
        ticket = self._ask("POST", "tables", None, {"seats": seats, **fields})
        self.id, self.token = ticket["id"], ticket["token"]

    def _ask(self, method, path, token, body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = _client().request(method, f"{self.server.url}/api/{path}", headers=headers, json=body)
        assert answer.is_success, answer.text
        return answer.json() if answer.text.startswith("{") else answer.text

    def ask(self, method, path="", body=None, *, token=None):
        """A request under this table's address, as the host unless another token is given."""
        return self._ask(method, f"tables/{self.id}/{path}".rstrip("/"), token or self.token, body)

    def view(self, token=None):
        return self.ask("GET", token=token)

    def watched(self):
        """A spectator's view, which unlike `view` does not count as the host being there."""
        return self._ask("GET", f"tables/{self.id}", None, None)

    def join(self, name):
        """Take an open seat, and return its token."""
        return self._ask("POST", f"invitations/{self.view()['code']}", None, {"name": name})["token"]

    def play(self, move=None, *, token=None):
        """Play a move, by default the first on offer."""
        view = wait_until(lambda: (view := self.view(token))["moves"] and view, "our turn")
        body = {"move": move or view["moves"][0]["move"], "version": view["version"]}
        return self.ask("POST", "moves", body, token=token)

    def open(self, page, token=None):
        """Seat a page at this table, as the host unless another token is given."""
        page.goto(f"{self.server.url}/#/seat/{self.id}/{token or self.token}")
        page.wait_for_url(f"**/#/table/{self.id}")
        page.locator("h1").wait_for(state="attached")
        return self
