from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.build_site import assemble
from tests.browser.chromium import FLAGS, UNOPTIMISED, find_chromium
from tests.browser.support import PATIENCE_MS, PHONE, Watch, at_instant_pace
from tests.offline.file_host import FileHost


class Device:
    """A phone whose browser keeps its data from one start to the next."""

    def __init__(self, playwright, profile, site):
        self._chromium, self._profile, self._site = playwright.chromium, profile, site
        self.watch, self.context = Watch(), None
        self.installs = False
        """Whether it keeps the whole site for use with no network, which costs as much as starting Python."""

    def start(self, address="", script=None, instant=True, whole=False):
        self.context = self._chromium.launch_persistent_context(
            self._profile,
            # The headless shell cannot tell whether a page can be installed.
            executable_path=find_chromium(self._chromium.executable_path, whole=whole),
            args=[*FLAGS, UNOPTIMISED],
            viewport={"width": PHONE[0], "height": PHONE[1]},
            locale="en-GB",
            reduced_motion="reduce",
            base_url=self._site.url,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.watch.follow(at_instant_pace(self.context) if instant else self.context)
        if not self.installs:
            self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        if script:
            self.context.add_init_script(script)
        self.context.pages[0].goto(self._site.url + address)
        return self.context.pages[0]

    def stop(self):
        self.context.close()

    def kill(self):
        flag = f"--user-data-dir={self._profile}"
        ours = [each for each in psutil.Process().children(recursive=True) if flag in _command(each)]
        with self.context.expect_event("close"):
            for each in [*ours[0].children(recursive=True), ours[0]][::-1]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def _command(process):
    try:
        return " ".join(process.cmdline())
    except psutil.Error:
        return ""


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture
def site(bundles):
    with FileHost(assemble(bundles)) as host:
        yield host


@pytest.fixture
def device(playwright, tmp_path, site):
    phone = Device(playwright, tmp_path / "profile", site)
    yield phone
    phone.watch.stop()
    if phone.context:
        phone.stop()
    assert phone.watch.faults() == []
