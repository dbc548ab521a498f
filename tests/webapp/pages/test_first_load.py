"""What a first visit downloads, and what it may connect to."""

import re
from urllib.parse import urljoin

import pytest

from core.games import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_a_room_takes_under_120_kb_of_which_at_most_40_are_script(client, table, game):
    await table.open(1, game)
    sizes, addresses = {}, [f"/r/{table.code}?lang=ru"]
    for address in addresses:
        response = await client.get(address)
        assert response.headers["Content-Encoding"] == "gzip"
        sizes[address] = response.content_length
        if response.content_type in ("text/html", "text/css"):
            linked = re.findall(r'(?:"(?=/static/)|url\(")([^"]+)"', await response.text())
            addresses += {urljoin(address, link) for link in linked} - set(addresses)

    script = sum(size for address, size in sizes.items() if address.endswith(".js"))
    assert 10_000 < script <= 40_000
    # The headers, the game's first frames and the scripts that those ask for need the rest.
    assert sum(sizes.values()) < 80_000


@pytest.mark.parametrize(
    ("host", "sockets"),
    [("games.example:8443", " ws://games.example:8443 wss://games.example:8443"), ("a; script-src *", "")],
)
async def test_the_security_policy_names_the_sites_own_sockets_for_ios_15(client, host, sockets):
    policy = (await client.get("/", headers={"Host": host})).headers["Content-Security-Policy"]
    assert policy.startswith(f"connect-src 'self'{sockets}; default-src")
