"""From the offer to a tap. The browser's own subscribing is replaced, so it reaches no real push service."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.devices import first_visit, new_context
from tests.browser.scenes import press
from tests.browser.support import PHONE, at_instant_pace, check_screen, wait_for
from tests.players.devices import Device
from tests.server.proxies import caddy, free_port
from tests.server.push_service import PushService
from tests.server.test_notifications import A_CHOICE
from tests.serving import Server, wait_until

# It gives the next of the stand-in's subscriptions each time that there is none.
SUBSCRIBE_TO = """(subscriptions) => {
  const kept = globalThis.localStorage ?? {};
  const current = () => kept.signer ? {
    options: { applicationServerKey: Uint8Array.from(
      atob(kept.signer.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0)) },
    toJSON: () => subscriptions[kept.made - 1],
    unsubscribe: async () => { kept.signer = ""; },
  } : null;
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!kept.signer) Object.assign(kept, { signer: applicationServerKey, made: Number(kept.made ?? 0) + 1 });
    return current();
  };
}"""
REMEMBER = """async (stored) => {
  const { remember } = await import("./storage/storage.js");
  for (const [key, value] of Object.entries(stored)) remember(key, value);
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body }) => [title, body])"""
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
}"""
ADD_SWITCH = """async () => {
  const { notificationSwitch } = await import("./notifications/switch.js");
  document.getElementById("app").replaceChildren(notificationSwitch());
}"""
EXPIRE = """() => new Promise((waitUntil) =>
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })))"""


@pytest.fixture
def phone(browser, watch):
    """In a whole Chromium, since the headless shell shows no notifications."""
    program = find_chromium(browser.browser_type.executable_path, whole=True)
    with browser.browser_type.launch(executable_path=program, args=FLAGS) as whole:
        context = new_context(whole, PHONE, permissions=["notifications"])
        watch.follow(context)
        yield at_instant_pace(context.new_page())
        watch.stop()


def open_as(page, device, address, seat):
    page.goto(f"{address}#/nowhere")
    page.locator("h1").wait_for()
    stored = {"device": device.token.removeprefix("device."), "tables": {seat.table: {}}}
    page.evaluate(REMEMBER, stored)
    page.goto(f"{address}#/table/{seat.table}")
    page.locator(".push-offer").wait_for(state="attached")


def test_from_the_offer_to_a_tap_under_a_proxys_path(tmp_path, phone, watch, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    port = free_port()
    address = f"http://127.0.0.1:{port}/sorry/"
    site = "http://127.0.0.1:%d {\n handle_path /sorry/* {\n reverse_proxy 127.0.0.1:%d\n }\n}"
    with (
        PushService() as service,
        Server(tmp_path, "--public-url", address, seed=0, tune=service.tune) as server,
        caddy(tmp_path, site % (port, server.port), port),
    ):
        first, second, renewed, _ = inboxes = [service.inbox() for _ in range(4)]
        page, bo = phone, Device(server)
        page.context.add_init_script(
            f"({SUBSCRIBE_TO})({json.dumps([each.subscription for each in inboxes])})"
        )

        def new_game():
            red = Device(server).host(
                {"red": "Ann", "yellow": "open"}, rules=None, position=A_CHOICE, pace="whenever"
            )
            return red, bo.join(red, "Bo")

        red, yellow = new_game()
        open_as(page, bo, address, yellow)
        expect(page.locator(".push-offer")).to_contain_text("Shall we tell you")
        assert not page.context.service_workers
        check_screen(page, scrolls=False)
        press(page, "Notify me")
        expect(page.locator(".push-offer")).to_be_hidden()

        page.evaluate(HIDE)
        red.play()
        words = first.push().words
        tools, scopes = page.context.new_cdp_session(page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: scopes.extend(news["registrations"]))
        tools.send("ServiceWorker.enable")
        wait_until(lambda: page.evaluate("1") and scopes)
        assert scopes[0]["scopeURL"] == address
        push = {"origin": address, "registrationId": scopes[0]["registrationId"], "data": json.dumps(words)}
        tools.send("ServiceWorker.deliverPushMessage", push)
        assert wait_for(page, SHOWN) == [["Bo, it’s your turn", "Ann has moved."]]

        page.goto(f"{address}#/rules")
        [worker] = page.context.service_workers
        worker.evaluate(TAP)
        page.wait_for_url(f"{address}#/table/{red.table}")
        assert page.evaluate("() => caches.keys()") == []
        assert tools.send("Page.getAppManifest")["manifest"]["scope"] == address
        faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        # The server drops a dead subscription, and the next visit makes another, in that visit's language.
        bo.ask("DELETE", "notifications")
        page.evaluate("async () => (await import('./i18n/language.js')).chooseLanguage('de')")
        page.reload()
        wait_until(lambda: bo.ask("GET", "notifications")["subscribed"])
        new_game()[0].play()
        assert second.push().words["title"] == "Bo, du bist dran"

        worker.evaluate(SUBSCRIBE_TO, [renewed.subscription])
        wait_for(worker, "async () => (await stored('readonly', (store) => store.get(0))).language === 'de'")
        worker.evaluate(EXPIRE)
        new_game()[0].play()
        assert renewed.push().words["title"] == "Bo, du bist dran"

        page.evaluate(ADD_SWITCH)
        switch = page.get_by_role("checkbox", name="Benachrichtigungen")
        for is_on in (False, True):
            switch.set_checked(is_on)
            wait_until(lambda is_on=is_on: bo.ask("GET", "notifications")["subscribed"] == is_on)
        watch.stop()  # The servers go first.


@first_visit
def test_the_offer_waits_for_a_move_and_not_now_is_remembered(server, device):
    page, ann = device(), Device(server)
    red = ann.host({"red": "Ann", "yellow": "open"}, rules=None, position=A_CHOICE, pace="whenever")
    offer = page.locator(".push-offer")
    Device(server).join(red, "Bo")
    page.add_init_script("Object.defineProperty(Notification, 'permission', { value: 'default' })")
    open_as(page, ann, f"{server.url}/", red)
    expect(offer).to_be_hidden()
    red.play()
    expect(offer).to_be_visible()
    page.reload()
    offer.wait_for(state="attached")
    expect(offer).to_be_hidden()

    for is_offered in (True, False):
        lobby = ann.host({"red": "Ann", "yellow": "open"}, pace="whenever")
        open_as(page, ann, f"{server.url}/", lobby)
        expect(offer).to_be_visible(visible=is_offered)
        if is_offered:
            press(page, "Not now")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "begins with https"),
        ("delete window.PushManager", "cannot show notifications"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "are blocked"),
    ],
    ids=["plain HTTP", "old", "iPhone", "refused"],
)
def test_where_there_can_be_none_a_line_says_why(server, device, script, words):
    page, ann = device(PHONE, has_touch=True), Device(server)
    page.context.add_init_script(script)
    open_as(page, ann, f"{server.url}/", ann.host({"red": "Ann", "yellow": "open"}, pace="whenever"))
    expect(page.locator(".push-offer")).to_contain_text(words)
    expect(page.locator(".push-offer button")).to_have_text(["OK"])


@first_visit
def test_the_count_of_waiting_games_stays_in_the_title(page):
    show = "async (count) => (await import('./notifications/count.js')).showWaiting(count)"
    page.goto("/#/new")
    page.locator("h1").wait_for()
    page.evaluate(show, 2)
    page.goto("/#/rules")
    expect(page).to_have_title(re.compile(r"^\(2\) \w.*ules"))
    page.evaluate(show, 0)
    expect(page).to_have_title(re.compile(r"^\w.*ules"))
