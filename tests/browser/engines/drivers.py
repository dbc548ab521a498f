"""Drives one page in each engine through the same few calls: `visit`, `run`, `press`, `resize` and `picture`.

Playwright drives only its own builds of Firefox and WebKit, and no Chromium this old, so each of those is
driven in its own protocol. None of them can reach another machine.
"""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
from base64 import b64decode
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import pytest

from tests.browser.site import chromium
from tests.support.server import free_port
from tests.support.settings import NOWHERE
from tests.support.waiting import until

PATIENCE = 120
CHROMIUM_FLAGS = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": int(NOWHERE.rpartition(":")[2]),
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": int(NOWHERE.rpartition(":")[2]),
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.css.prefers-color-scheme.content-override": 1,
}


def script(name):
    """The function that a file in this folder holds."""
    return Path(__file__).with_name(name).read_text().strip().removesuffix(";")


def _call(function, argument):
    """An expression that calls a function and gives its result as JSON, which every protocol carries."""
    return f"(async () => JSON.stringify((await ({function})({json.dumps(argument)})) ?? null))()"


def _mouse(x, y):
    """A click, as WebDriver's actions."""
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@asynccontextmanager
async def _process(*command, files=(), **environment):
    """Runs a program in a new home with these files, and yields an HTTP client. Its children end with it."""
    if shutil.which(command[0]) is None:
        pytest.skip(f"needs {command[0]}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        await asyncio.to_thread(_write, Path(home), dict(files))
        proxies = {"http_proxy": NOWHERE, "https_proxy": NOWHERE, "no_proxy": "127.0.0.1"}
        process = await asyncio.create_subprocess_exec(
            *command,
            cwd=home,
            env={"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
            | proxies
            | environment,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as http:
                yield http
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            await process.wait()


async def _once_listening(request):
    async def attempt():
        with suppress(aiohttp.ClientConnectionError, aiohttp.ClientResponseError):
            return await request()

    return await until(attempt, PATIENCE)


class _SocketDriver:
    """The DevTools protocol and WebDriver BiDi frame their commands alike."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)

    async def send(self, method, **params):
        asked = next(self._ids)
        await self._socket.send_json({"id": asked, "method": method, "params": params})
        while (answer := await self._socket.receive_json(timeout=PATIENCE)).get("id") != asked:
            pass
        assert "error" not in answer, answer
        return answer["result"]


class Chromium:
    def __init__(self, page):
        self._page = page

    async def visit(self, url):
        await self._page.goto(url)

    async def run(self, function, argument=None):
        return json.loads(await self._page.evaluate(_call(function, argument)))

    async def press(self, x, y):
        await self._page.mouse.click(x, y)

    async def resize(self, width, height):
        await self._page.set_viewport_size({"width": width, "height": height})

    async def picture(self):
        return await self._page.screenshot()


class Chromium102(_SocketDriver):
    async def visit(self, url):
        await self.send("Page.navigate", url=url)
        while (await self._socket.receive_json(timeout=PATIENCE)).get("method") != "Page.loadEventFired":
            pass

    async def run(self, function, argument=None):
        answer = await self.send("Runtime.evaluate", expression=_call(function, argument), awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return json.loads(answer["result"]["value"])

    async def press(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            await self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    async def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        await self.send("Emulation.setDeviceMetricsOverride", **size)

    async def picture(self):
        return b64decode((await self.send("Page.captureScreenshot"))["data"])


class Firefox(_SocketDriver):
    context = None

    async def visit(self, url):
        await self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def run(self, function, argument=None):
        call, target = _call(function, argument), {"context": self.context}
        answer = await self.send("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def press(self, x, y):
        await self.send("input.performActions", context=self.context, actions=_mouse(x, y))

    async def resize(self, width, height):
        size = {"width": width, "height": height}
        await self.send("browsingContext.setViewport", context=self.context, viewport=size)

    async def picture(self):
        return b64decode((await self.send("browsingContext.captureScreenshot", context=self.context))["data"])


class WebKit:
    def __init__(self, http, url):
        self._http, self.url = http, url

    async def send(self, path, method="POST", **body):
        async with self._http.request(method, f"{self.url}/{path}", json=body or None) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]

    async def visit(self, url):
        await self.send("url", url=url)

    async def run(self, function, argument=None):
        return json.loads(
            await self.send("execute/sync", script=f"return {_call(function, argument)}", args=[])
        )

    async def press(self, x, y):
        await self.send("actions", actions=_mouse(x, y))

    async def resize(self, width, height):
        """Sets the window's size, which includes its toolbar."""
        toolbar = await self.run("() => outerHeight - innerHeight")
        await self.send("window/rect", width=width, height=height + toolbar)

    async def picture(self):
        return b64decode(await self.send("screenshot", "GET"))


@asynccontextmanager
async def todays_chromium():
    async with chromium(*CHROMIUM_FLAGS) as browser:
        yield Chromium(await browser.new_page())


@asynccontextmanager
async def chromium_102():
    if find_spec("PyQt6") is None:
        pytest.skip("needs PyQt6-WebEngine 6.4")
    port = free_port()
    async with _process(
        sys.executable,
        Path(__file__).with_name("chromium_102.py"),
        "--webEngineArgs",
        *("--no-sandbox", "--disable-gpu", *CHROMIUM_FLAGS),
        QT_QPA_PLATFORM="offscreen",
        QT_QUICK_BACKEND="software",
        QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
    ) as http:

        async def pages():
            async with http.get(f"http://127.0.0.1:{port}/json") as response:
                return [page for page in await response.json() if page["url"]]

        address = (await _once_listening(pages))[0]["webSocketDebuggerUrl"]
        driver = Chromium102(await http.ws_connect(address, max_msg_size=0))
        await until(lambda: driver.run("() => document.readyState === 'complete'"), PATIENCE)
        await driver.send("Page.enable")
        await driver.send("Emulation.setScrollbarsHidden", hidden=True)
        assert "Chrome/102." in await driver.run("() => navigator.userAgent")
        yield driver


@asynccontextmanager
async def firefox():
    port = free_port()
    command = ("firefox-esr", "--headless", "--profile", ".", f"--remote-debugging-port={port}")
    preferences = (f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items())
    async with _process(*command, files={"user.js": "\n".join(preferences)}) as http:
        address = f"ws://127.0.0.1:{port}/session"
        driver = Firefox(await _once_listening(lambda: http.ws_connect(address, max_msg_size=0)))
        await driver.send("session.new", capabilities={})
        driver.context = (await driver.send("browsingContext.create", type="tab"))["context"]
        yield driver


@asynccontextmanager
async def webkit():
    if shutil.which("WebKitWebDriver") is None:
        pytest.skip("needs WebKitWebDriver")
    port = free_port()
    display = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24")
    environment = {
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        "NO_AT_BRIDGE": "1",
        "GSETTINGS_BACKEND": "memory",
    }
    # The toolbar would keep the window wider than a phone.
    files = {".config/gtk-3.0/gtk.css": "button, entry { min-width: 0; margin: 0; padding: 0; }"}
    async with _process(*display, "WebKitWebDriver", f"--port={port}", files=files, **environment) as http:
        driver = WebKit(http, f"http://127.0.0.1:{port}")
        await _once_listening(lambda: driver.send("status", "GET"))
        timeouts = {"script": PATIENCE * 1000}
        session = await driver.send("session", capabilities={"alwaysMatch": {"timeouts": timeouts}})
        driver.url += f"/session/{session['sessionId']}"
        yield driver


ENGINES = {"chromium": todays_chromium, "chromium-102": chromium_102, "firefox": firefox, "webkit": webkit}
