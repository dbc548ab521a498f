"""A phone's first visit to a table in play, and one move on it: `python -m tests.bench.page_load`."""

import asyncio
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from tests.browser.site import PHONE, chromium
from tests.support.api import seated
from tests.support.server import Server

VISITS = 7
MOVES = 30
CPU_SLOWDOWN = 4
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

# Playable is the first frame drawn with the player's own cards and their pictures.
WATCH = """
window.playable = new Promise((resolve) => {
  const look = () => document.querySelector(".dock .card") && document.querySelector("symbol#apples")
    ? requestAnimationFrame(() => resolve(performance.now())) : requestAnimationFrame(look);
  look();
});
"""
TAP = """(button) => new Promise((resolve) => {
  const start = performance.now();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - start));
  });
  observer.observe(document.querySelector(".table"), { childList: true, subtree: true });
  sessionStorage.press = "";  // Otherwise the page takes this for the second half of a double press.
  button.click();
})"""


async def phone(browser, token, slow):
    """A page with an empty cache, and the bytes that it has received, by kind."""
    page = await browser.new_page(viewport=PHONE)
    await page.add_init_script(f"localStorage['nottingham:token:guest'] = '{token}'; {WATCH}")
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    if slow:
        await tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    kinds, received = {}, Counter()
    tools.on("Network.responseReceived", lambda event: kinds.update({event["requestId"]: event["type"]}))
    tools.on(
        "Network.loadingFinished",
        lambda event: received.update({kinds.get(event["requestId"]): event["encodedDataLength"]}),
    )
    tools.on(
        "Network.webSocketFrameReceived",
        lambda event: received.update(Socket=len(event["response"]["payloadData"].encode())),
    )
    return page, received


async def visit(page, received, address):
    await page.goto("about:blank")
    received.clear()
    await page.goto(address, wait_until="commit")
    milliseconds = await page.evaluate("window.playable")
    await page.wait_for_load_state("networkidle")
    return milliseconds, Counter(received)


def report(title, visits):
    times = sorted(milliseconds for milliseconds, _ in visits)
    received = visits[-1][1]
    print(f"{title}: playable in {median(times):.0f} ms ({times[0]:.0f} to {times[-1]:.0f})")
    parts = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in received.most_common() if size)
    print(f"  {received.total() / 1000:.1f} kB with headers: {parts}")


async def reach_inspection(players):
    """Plays until the merchants can bargain, and returns one of them."""
    while True:
        for player in players:
            choice = next((each for each in (await player.screen())["choices"] if each["game"]), None)
            if choice and choice["verb"] == "offer_pass":
                return player
            if choice and "suggestions" in choice:
                await player.move(choice["key"], choice["suggestions"][0])


async def main():
    with TemporaryDirectory() as folder:
        async with (
            Server(folder, RATE_LIMITS="off") as server,
            ClientSession() as http,
            chromium() as browser,
        ):
            players = await seated(http, 5, server.url, seconds=0)
            await players[0].do("start")
            merchant = await reach_inspection(players)
            address = f"{server.url}/r/{merchant.code}"
            first, again = [], []
            for _ in range(VISITS):
                page, received = await phone(browser, merchant.token, slow=True)
                first.append(await visit(page, received, address))
                again.append(await visit(page, received, address))
                await page.close()
            print(f"CPU slowed {CPU_SLOWDOWN} times, 1.6 Mbit/s, 150 ms; medians of {VISITS} visits")
            report("First visit", first)
            report("With the cache", again)

            page, received = await phone(browser, merchant.token, slow=False)
            await visit(page, received, address)
            taps = [await page.locator("#plea button").nth(move % 2).evaluate(TAP) for move in range(MOVES)]
            print(f"Unthrottled, from a tap on a bribe to the stored offer on screen: {median(taps):.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
