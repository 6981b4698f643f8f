"""Real Firefox and real WebKit, each driven through its own standard protocol."""

import itertools
import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil
from websockets.sync.client import connect

from tests.browser.chromium import cannot_run
from tests.serving import wait_until

# Firefox is to ask nothing of any other host.
_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "ui.prefersReducedMotion": 0,
    "javascript.options.wasm_optimizingjit": False,
}
# What Safari 15.0 lacks, of the things that a script can take away.
AS_SAFARI_15 = """
  for (const name of ["at", "findLast", "findLastIndex", "toSorted"]) delete Array.prototype[name];
  for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
  delete Object.hasOwn;
  delete Intl.ListFormat;
  delete AbortSignal.timeout;
  delete window.structuredClone;
"""


def _program(package, *names):
    return next(filter(None, map(shutil.which, names)), None) or cannot_run(f"This needs Debian's {package}.")


@contextmanager
def _running(command, log, **options):
    with log.open("wb") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield process
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()


def _click(x, y):
    moves = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": moves}]


class _Engine:
    def evaluate(self, function, argument=None):
        """Call a JavaScript function, which may be async, in the page."""
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        return json.loads(self._promise(call))


class Firefox(_Engine):
    """By WebDriver BiDi."""

    def __init__(self, line):
        self._line, self._ids = line, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        number = next(self._ids)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def _promise(self, call):
        result = self._ask(
            "script.evaluate", expression=call, target={"context": self._tab}, awaitPromise=True
        )
        assert result["type"] == "success", result
        return result["result"]["value"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click(x, y))

    def screenshot(self):
        return self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]


class WebKit(_Engine):
    """By classic WebDriver."""

    def __init__(self, client):
        self._client = client
        self._session = self._ask(
            "/session", capabilities={"alwaysMatch": {"timeouts": {"script": 120_000}}}
        )["sessionId"]
        self._ask(f"/session/{self._session}/window/rect", width=1280, height=900)

    def _ask(self, path, **body):
        answer = self._client.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def _promise(self, call):
        return self._ask(f"/session/{self._session}/execute/sync", script=f"return {call}", args=[])

    def goto(self, url):
        self._ask(f"/session/{self._session}/url", url=url)

    def click(self, x, y):
        self._ask(f"/session/{self._session}/actions", actions=_click(x, y))

    def screenshot(self):
        return self._client.get(f"/session/{self._session}/screenshot").json()["value"]


@contextmanager
def firefox(folder):
    program, log = _program("firefox-esr", "firefox-esr", "firefox"), folder / "log"
    (folder / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX.items())
    )
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(command, log, env=os.environ | {"HOME": str(folder)}):
        address = wait_until(lambda: re.search(r"ws://127\.0\.0\.1:\d+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=60) as line:
            yield Firefox(line)


@contextmanager
def webkit(folder):
    driver, screen = _program("webkit2gtk-driver", "WebKitWebDriver"), _program("xvfb", "Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        log = folder / "screen"
        stack.enter_context(
            _running([screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], log)
        )
        display = wait_until(lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE), "a screen")[1]
        environment = os.environ | {
            "DISPLAY": f":{display}",
            "HOME": str(folder),
            "no_proxy": "*",
            "JSC_useOMGJIT": "false",
            "JSC_useFTLJIT": "false",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        process = stack.enter_context(_running([driver, f"--port={port}"], folder / "log", env=environment))
        wait_until(
            lambda: any(each.status == psutil.CONN_LISTEN for each in process.net_connections()), "WebKit"
        )
        yield WebKit(
            stack.enter_context(
                httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=150)
            )
        )
