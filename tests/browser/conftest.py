import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import UNOPTIMISED, launch
from tests.browser.devices import Devices, new_context
from tests.browser.support import DESKTOP, INSTANT_PACE, PATIENCE_MS, Watch, at_instant_pace


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch(playwright, UNOPTIMISED) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def _devices(browser):
    return Devices(browser)


@pytest.fixture
def watch():
    watching = Watch()
    yield watching
    assert watching.faults() == []


@pytest.fixture
def new_page(browser, watch):
    """Makes a blank page on a new device. Options are those of Playwright's `new_context`."""
    contexts = []

    def make(size=DESKTOP, **options):
        contexts.append(new_context(browser, size, **options))
        watch.follow(contexts[-1])
        return contexts[-1].new_page()

    yield make
    watch.stop()
    for context in contexts:
        context.close()


@pytest.fixture
def first_visit():
    """With this, `page` and `device` are new, not borrowed."""


@pytest.fixture
def borrow(server, watch, _devices):
    """Gives a device that has the shared server's page open."""
    borrowed = []

    def one(size=DESKTOP, touch=False):
        page = _devices.lend(server.url, touch, watch)
        borrowed.append((touch, page))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="reduce")
        return page

    yield one
    watch.stop()
    for touch, page in borrowed:
        _devices.take_back(server.url, touch, page)


@pytest.fixture
def page(request, server, new_page, borrow):
    """A desktop page whose relative addresses lead to the shared server."""
    return new_page(base_url=server.url) if "first_visit" in request.fixturenames else borrow()


@pytest.fixture
def device(request, new_page, borrow):
    """Gives a page on a device of its own that plays with no pauses."""

    def one(size=DESKTOP, **options):
        if options or "first_visit" in request.fixturenames:
            return at_instant_pace(new_page(size, **options))
        page = borrow(size)
        page.evaluate(INSTANT_PACE)
        return page

    return one
