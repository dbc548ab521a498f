"""What a first visit downloads, and what it may connect to."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin

import msgspec
import pytest

from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from tests.browser.tour import BAGS, NAMES, STALLS
from tests.webapp.pages.sockets import PageSocket

USUAL_BYTES = 105_000
MOST_BYTES = 120_000
MOST_SCRIPT = 40_000
MOST_REQUESTS = 18
PLAYERS = NAMES["ru"]


async def seat_six(table, game, **options):
    table.code = (await table.rooms.create(await table.person(PLAYERS[0]), game, options)).code
    for name in PLAYERS[1:]:
        await table.join(name)


async def download(client, addresses, sizes):
    """Adds the size of each file, with its headers, and of each file that it links to."""
    for address in addresses - sizes.keys():
        response = await client.get(address)
        assert response.headers["Content-Encoding"] == "gzip"
        headers = b"".join(b"%s: %s\r\n" % each for each in response.raw_headers)
        sizes[address] = len(headers) + response.content_length
        if response.content_type in ("text/html", "text/css"):
            linked = re.findall(r'(?:"(?=/static/)|url\(")([^"]+)"', await response.text())
            await download(client, {urljoin(address, link) for link in linked}, sizes)
    return sizes


class SlotsInSight(HTMLParser):
    """Finds the regions that a page shows while every sheet is closed."""

    def __init__(self, html):
        super().__init__()
        self.names, self.open_sheets = set(), 0
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.open_sheets += tag == "dialog"
        if not self.open_sheets and "hidden" not in dict(attributes):
            self.names.add(dict(attributes).get("data-region"))

    def handle_endtag(self, tag):
        self.open_sheets -= tag == "dialog"


async def check_first_loads(client, table, names, most=USUAL_BYTES):
    files = await download(client, {f"/r/{table.code}?lang=ru"}, {})
    for name in names:
        page = await PageSocket.of(client, table, name, "ru", touched=False)
        sizes = await download(client, set(re.findall(r'"(/static/[^"]+)"', page.html())), dict(files))
        assert len(sizes) <= MOST_REQUESTS
        assert 10_000 < sum(size for address, size in sizes.items() if address.endswith(".js")) <= MOST_SCRIPT
        assert sum(sizes.values()) + len(msgspec.json.encode(page.first)) < most
        withheld = await page.touch()
        assert not withheld.keys() & SlotsInSight(page.html()).names
        await page.socket.close()


async def test_the_first_load_of_a_crowded_sheriff_table_is_small_in_every_phase(client, table):
    await seat_six(table, "sheriff", laps=1, royal=True, black_market=True, hand=7)
    await check_first_loads(client, table, PLAYERS[:1])
    await table.do(PLAYERS[0], "start")
    for name, stall in zip(PLAYERS, STALLS, strict=True):
        await deal(table, name, stall=stall, coins=90)
    await table.reach("pack")
    await check_first_loads(client, table, PLAYERS[:3])
    await bring_to_the_gate(table, *BAGS)
    deputies, merchants = await roles(table)
    for name, rival in zip(merchants, merchants[1:] + merchants[:1], strict=True):
        await table.do(deputies[0], "ask", {"bag": await seat_of(table, name)}, coins=9)
        await table.do(name, "offer_pass", coins=6, bag=["silk", "apples"])
        await table.do(name, "offer_inspect", {"bag": await seat_of(table, rival)}, coins=4)
    await check_first_loads(client, table, (deputies[0], merchants[0]), MOST_BYTES)
    await table.finish()
    await check_first_loads(client, table, PLAYERS[:1])


async def test_the_first_load_of_a_crowded_meeting_is_small_in_every_phase(client, table):
    await seat_six(table, "gnomes")
    await table.do(PLAYERS[0], "start")
    seen = set()
    while (screen := await table.screen()).status != "over":
        if screen.view.phase not in seen:
            seen.add(screen.view.phase)
            await check_first_loads(client, table, [screen.seats[seat].name for seat in screen.awaited[:1]])
        await table.step()
    await check_first_loads(client, table, PLAYERS[:1])
    assert seen >= {"turn", "closing"}


@pytest.mark.parametrize(
    ("host", "sockets"),
    [("games.example:8443", " ws://games.example:8443 wss://games.example:8443"), ("a; script-src *", "")],
)
async def test_the_security_policy_names_the_sites_own_sockets_for_ios_15(client, host, sockets):
    policy = (await client.get("/", headers={"Host": host})).headers["Content-Security-Policy"]
    assert policy.startswith(f"connect-src 'self'{sockets}; default-src")
