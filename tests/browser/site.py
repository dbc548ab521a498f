"""The whole app on loopback, and Chromium to visit it with."""

import json
import logging
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from core.games import GAMES
from tests.support.table import Table
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB

log = logging.getLogger(__name__)

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}
PATIENCE = 30_000
NODE_MODULES = Path(__file__).parent / "node_modules"

DISABLED_FEATURES = (
    # Chromium would start extra renderers for each window, which cost several times as much as the page.
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    # Calls in tests need candidates on loopback.
    "WebRtcHideLocalIpsWithMdns",
    # This list replaces Playwright's, so it repeats those that use the network or affect a page.
    "DialMediaRouteProvider",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
)

expect.set_options(timeout=PATIENCE)

# What Telegram's apps give a Mini App to talk to. Tests read `window.posted`.
_WEBVIEW = """
window.posted = [];
window.TelegramWebviewProxy = { postEvent: (type, data) => posted.push([type, JSON.parse(data)]) };
"""

_PRIMED = f"""
if (location.host) for (const game of {list(GAMES)}) localStorage[`nottingham:primer-${{game}}`] = "learnt";
"""

# Playwright can click one spot twice faster than any person means to. It moves the mouse before each click,
# and `presses.Finger` does not, so only the latter makes double presses.
_DELIBERATE_CLICKS = """
addEventListener("pointermove", () => { try { sessionStorage.press = ""; } catch {} }, true);
"""


def from_npm(path):
    if not (NODE_MODULES / path).exists():
        pytest.skip("needs `npm ci` in tests/browser")
    return (NODE_MODULES / path).read_text()


@asynccontextmanager
async def chromium(*flags, shell=False):
    """Chromium's headless `shell` is a quarter quicker if it is installed, but it cannot make a call."""
    names = (*["chromium-headless-shell"] * shell, "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    async with async_playwright() as playwright:
        args = ["--disable-gpu", f"--disable-features={','.join(DISABLED_FEATURES)}", *flags]
        browser = await playwright.chromium.launch(executable_path=program, args=args)
        yield browser
        await browser.close()


class Site:
    """A running app and the pages that visit it.

    `faults` gathers script errors, breaches of the security policy and requests to other hosts.
    """

    def __init__(self, browser, client, clock):
        self.browser, self.client = browser, client
        self.url = str(client.make_url("")).rstrip("/")
        self.services = client.app[SERVICES]
        self.clock = clock
        self.faults = []

    def table(self):
        return Table(self.services.rooms, self.services.people, self.clock)

    def viewers(self, table):
        sockets = self.client.app[SOCKET_HUB].rooms.get(table.code)
        return list(sockets.viewers) if sockets else []

    async def device(self, size=PHONE, language="en", token=None, telegram=False, newcomer=False, **more):
        """A blank page in a browser profile of its own."""
        context = await self.browser.new_context(viewport=size, locale=language, base_url=self.url, **more)
        context.set_default_timeout(PATIENCE)
        await context.add_init_script(_DELIBERATE_CLICKS)
        if not newcomer:
            await context.add_init_script(_PRIMED)
        if token:
            await context.add_init_script(
                f"if (location.host) localStorage['nottingham:token:guest'] ??= {json.dumps(token)}"
            )
        script = from_npm("@twa-dev/sdk/dist/telegram-web-apps.js") if telegram else None
        if telegram:
            await context.add_init_script(_WEBVIEW)

        async def answer_locally(route):
            if script and route.request.url == "https://telegram.org/js/telegram-web-app.js":
                await route.fulfill(content_type="text/javascript", body=script)
            else:
                self.faults.append(f"asked for {route.request.url}")
                await route.abort()

        await context.route(re.compile(f"^(?!{re.escape(self.url)})"), answer_locally)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note)
        page.on("requestfailed", lambda request: log.warning("%s: %s", request.url, request.failure))
        return page

    async def page_of(self, table, name, fake_clock=False, **device):
        """The room page of someone in a `Table`, once it is live. A test can move a fake clock forward."""
        person = await table.person(name)
        await self.services.people.set_language(person.id, device.get("language", "en"))
        page = await self.device(token=await self.services.people.issue_token(person.id), **device)
        if fake_clock:
            await page.clock.install()
        await page.goto(f"/r/{table.code}")
        await expect(page.locator(".prompt")).to_be_visible()
        return page

    def _note(self, message):
        # Chromium also reports each refused request and lost socket, which tests bring about on purpose.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)
