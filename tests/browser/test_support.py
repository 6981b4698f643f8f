"""The checks that the other browser tests rely on must be able to fail."""

import pytest

from tests.browser.chromium import find_chromium
from tests.browser.support import PHONE, Watch, accessibility_faults, layout_faults
from tests.serving import wait_until


@pytest.fixture
def no_chromium(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("SORRY_CHROMIUM", raising=False)
    monkeypatch.delenv("CI", raising=False)
    return tmp_path / "absent"


def test_without_a_browser_tests_skip_and_say_how_to_get_one(no_chromium):
    with pytest.raises(pytest.skip.Exception, match="playwright install chromium"):
        find_chromium(no_chromium)


def test_in_ci_a_missing_browser_is_a_failure(no_chromium, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(pytest.fail.Exception, match="No Chromium"):
        find_chromium(no_chromium)


def test_faults_of_layout_and_accessibility_are_found(new_page):
    page = new_page(PHONE)
    page.set_content(
        '<p style="width: 500px; height: 900px; color: #ddd">Faint</p><button style="height: 20px"></button>'
    )
    layout = "\n".join(layout_faults(page, scrolls=False))
    assert all(fault in layout for fault in ["px wide", "px tall", "Off the screen: <p", "×20 px: <button"])
    assert {"button-name", "color-contrast"} <= {fault.split(":")[0] for fault in accessibility_faults(page)}


def test_errors_and_foreign_requests_are_noticed(browser, server):
    watch = Watch()
    with browser.new_context() as context:
        watch.follow(context)
        # Both addresses are answered from inside the browser.
        context.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(
            "(url) => { console.error('oh'); new Image().src = url; setTimeout(() => { throw Error() }) }",
            f"http://family.test:{server.port}/picture",
        )
        wait_until(lambda: page.title() == "" and len(watch.faults()) == 3)
    assert sorted(fault.split()[0] for fault in watch.faults()) == ["A", "Uncaught:", "oh"]
