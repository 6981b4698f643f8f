"""Loading the page costs more than most tests do, so they borrow devices that have it open already."""

import pytest

from tests.browser.support import DESKTOP, PATIENCE_MS

first_visit = pytest.mark.usefixtures("first_visit")
"""For a test that needs new devices: it watches the page load, or changes it for good."""

# Leaving a table closes its socket.
_LEAVE = """async () => {
  location.hash = "#/nowhere";
  await new Promise((done) => setTimeout(done));
  document.getElementById("toasts").replaceChildren();
  sessionStorage.clear();
}"""


def new_context(browser, size=DESKTOP, **options):
    # Without a graphics card, animation costs more than all the rest of a test.
    usual = {"reduced_motion": "reduce", "locale": "en-GB"}
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **usual | options)
    context.set_default_timeout(PATIENCE_MS)
    return context


def _for_good(*_, **__):
    pytest.fail("This would outlast the test. Mark it with @first_visit, from tests/browser/devices.py.")


class Devices:
    """Each is lent at `#/nowhere`, with nothing stored."""

    def __init__(self, browser):
        self._browser, self._idle = browser, {False: [], True: []}

    def lend(self, url, touch, watch):
        if self._idle[touch]:
            page = self._idle[touch].pop()
            watch.follow(page.context)
            return page
        page = new_context(self._browser, base_url=url, has_touch=touch).new_page()
        page.add_init_script = page.route_web_socket = page.clock.install = _for_good
        watch.follow(page.context)
        page.goto("/#/nowhere")
        page.locator("h1").wait_for()
        return page

    def take_back(self, url, touch, page):
        context = page.context
        if context.pages != [page] or not page.url.startswith(url):
            return context.close()
        context.set_offline(False)
        page.unroute_all(behavior="ignoreErrors")
        page.mouse.move(0, 0)
        page.evaluate(_LEAVE)
        devtools = context.new_cdp_session(page)
        everything = "cookies,local_storage,indexeddb"
        devtools.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": everything})
        devtools.detach()
        return self._idle[touch].append(page)
