import functools

import pytest

from tests.browser.play.player import Player
from tests.browser.support import DESKTOP


@pytest.fixture
def sit(server, borrow):
    """Seats a player at a new table. Nothing moves unless asked to, which spares the processor."""
    device = functools.cache(borrow)

    def seat(position=None, seats=None, *, size=DESKTOP, touch=False, motion=False, **fields):
        page = device(size, touch)
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        if position:
            fields["position"] = position
        return Player.sit(server, page, seats, touch=touch, **fields)

    return seat
