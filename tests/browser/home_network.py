"""A computer and a phone, each in a network namespace of its own, joined by a cable that stands for Wi-Fi.

test_inviting.py runs this as a program, inside the computer's namespace, where there is no other network.
"""

import io
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from sorry.server.owner import owner_key
from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.scenes import press
from tests.browser.support import PATIENCE_MS, at_instant_pace, take_seat
from tests.serving import Server, wait_until

COMPUTER, PHONE = "192.168.77.1", "192.168.77.2"


def ip(commands, *prefix):
    subprocess.run([*prefix, "ip", "-batch", "-"], input=commands.replace("; ", "\n"), text=True, check=True)


@contextmanager
def phones_network():
    """Gives the words that run a program there."""
    with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as holder:
        wait_until(lambda: not Path(f"/proc/{holder.pid}/ns/net").samefile("/proc/self/ns/net"))
        there = ["nsenter", f"--target={holder.pid}", "--net"]
        ip(f"link set lo up; link add wlan0 type veth peer name wlan1 netns {holder.pid}")
        ip(f"address add {COMPUTER}/24 dev wlan0; link set wlan0 up")
        ip(f"link set lo up; address add {PHONE}/24 dev wlan1; link set wlan1 up", *there)
        yield there


def page_in(playwright, program):
    flags = [f"{flag}, EXCLUDE {COMPUTER}" if "resolver" in flag else flag for flag in FLAGS]
    browser = playwright.chromium.launch(executable_path=program, args=flags)
    page = at_instant_pace(browser.new_page(locale="en-GB", reduced_motion="reduce"))
    page.set_default_timeout(PATIENCE_MS)
    return page


def main(folder):
    expect.set_options(timeout=PATIENCE_MS)
    with phones_network() as there, Server(folder, seed=1) as server, sync_playwright() as playwright:
        chromium, wrapper = find_chromium(playwright.chromium.executable_path), folder / "phone.sh"
        wrapper.write_text(f'#!/bin/sh\nexec {" ".join(there)} {chromium} "$@"\n')
        wrapper.chmod(0o755)
        computer, phone = page_in(playwright, chromium), page_in(playwright, wrapper)

        def is_open():
            probe = f"import socket; exit(socket.socket().connect_ex(({COMPUTER!r}, {server.port})))"
            return subprocess.run([*there, sys.executable, "-c", probe], check=False).returncode == 0

        computer.clock.install()
        computer.goto(f"{server.url}/#/owner/{owner_key(server.data)}")
        computer.get_by_role("link", name="Invite the family").click()
        computer.get_by_role("button", name="Invite", exact=True).click()
        assert not is_open()
        press(computer, "Let phones on this Wi-Fi join")
        picture = computer.get_by_role("img", name="QR code").screenshot()
        link = zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text
        assert link.startswith(f"http://{COMPUTER}:{server.port}/#/join/")
        expect(computer.get_by_role("textbox", name="Invitation link")).to_have_value(link)
        computer.clock.fast_forward(30_000)
        expect(computer.get_by_text("No phone has arrived yet.")).to_be_visible()

        phone.goto(link)
        take_seat(phone, "Gran")
        expect(computer.get_by_text("No phone has arrived yet.")).to_be_hidden()
        expect(phone.get_by_role("button", name="Stop letting phones join")).to_have_count(0)
        press(computer, "Start the game")
        expect(phone.locator(".table")).to_have_attribute("data-state", "waiting")

        press(computer, "Players and invitations", "Stop letting phones join")
        expect(phone.get_by_text("You are offline")).to_be_visible()
        assert not is_open()
        press(computer, "Let phones on this Wi-Fi join")
        expect(phone.get_by_text("You are offline")).to_be_hidden()

        server.restart()
        expect(phone.get_by_text("ask the host to let you in again")).to_be_visible()
        computer.keyboard.press("Escape")
        expect(computer.get_by_text("It was open to everybody on the Wi-Fi.")).to_be_visible()
        assert not is_open()
        press(computer, "Let them in again")
        expect(phone.get_by_text("You are offline")).to_be_hidden()
    assert "Traceback" not in server.log, server.log


if __name__ == "__main__":
    os.environ["PATH"] += ":/usr/sbin"
    main(Path(sys.argv[1]))
