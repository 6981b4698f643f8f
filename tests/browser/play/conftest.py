import pytest

from tests.browser.play.player import Player
from tests.browser.support import DESKTOP, PATIENCE_MS, Watch


@pytest.fixture(scope="package")
def _devices(browser):
    """Loading the page costs more than most tests do, so they share a few devices."""
    devices = {}
    yield devices
    for page, _ in devices.values():
        page.context.close()


@pytest.fixture
def sit(server, browser, _devices):
    """Seats a player at a new table. Nothing moves unless asked to, which spares the processor."""
    used = set()

    def seat(position=None, seats=None, *, size=DESKTOP, touch=False, motion=False, **fields):
        if touch not in _devices:
            context, watch = browser.new_context(has_touch=touch, locale="en-GB"), Watch()
            context.set_default_timeout(PATIENCE_MS)
            watch.follow(context)
            _devices[touch] = context.new_page(), watch
        used.add(touch)
        page, _ = _devices[touch]
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        if position:
            fields["position"] = position
        return Player.sit(server, page, seats, touch=touch, **fields)

    yield seat
    for touch in used:
        page, watch = _devices[touch]
        page.mouse.move(0, 0)
        page.evaluate("() => { location.hash = '#/nowhere'; }")
        if faults := watch.faults():
            _devices.pop(touch)[0].context.close()
        assert faults == []
