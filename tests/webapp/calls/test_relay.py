"""Every address that these tests send to is on loopback. The other denied ranges are only read."""

import asyncio
import re
import socket
import time
from ipaddress import ip_address, ip_network

import pytest
from aioice import stun, turn
from pydantic import SecretStr

from tests.support.coturn import SECRET, SHIPPED, coturn
from tests.support.server import free_port
from tests.support.settings import settings_for
from tests.support.table import Table
from tests.support.waiting import until
from tests.webapp.calls.sockets import CallSocket
from webapp.calls.relay import CREDENTIAL_SECONDS, credentials
from webapp.cli import doctor
from webapp.http.services import SERVICES


async def seated_with(serve, clock, **settings):
    client = await serve(**settings)
    table = await Table(client.app[SERVICES].rooms, client.app[SERVICES].people, clock).open(2)
    return [await CallSocket.of(client, table, name) for name in ("Ann", "Bo")]


class Client(asyncio.DatagramProtocol):
    def __init__(self):
        self.errors, self.received, self.closed = [], 0, False

    def datagram_received(self, data, address):
        self.received += len(data)

    def error_received(self, error):
        self.errors.append(error.response.attributes["ERROR-CODE"][0])

    def connection_lost(self, error):
        self.closed = True


async def allocate(relay, name, password):
    server = "127.0.0.1", int(relay["turn_url"].rpartition(":")[2])
    return await turn.create_turn_endpoint(Client, server, name, password)


async def release(transport, client):
    transport.close()
    await until(lambda: client.closed)


def fresh(seconds_ago=0):
    return credentials(SecretStr(SECRET), "ann", time.time() - seconds_ago)


async def test_by_default_no_third_party_is_named_and_the_page_says_how_far_the_call_goes(serve, clock):
    ann, _ = await seated_with(serve, clock)
    assert "works only within one network" in ann.html()
    assert (await ann.call())["configuration"] == {"iceServers": []}


async def test_with_only_stun_the_page_says_that_the_call_is_direct(serve, clock):
    ann, _ = await seated_with(serve, clock, stun_url="stun:127.0.0.1:9")
    assert "The call is direct: others" in ann.html()
    assert (await ann.call())["configuration"] == {"iceServers": [{"urls": "stun:127.0.0.1:9"}]}


async def test_credentials_come_with_joining_are_each_callers_own_and_open_coturn(serve, clock, tmp_path):
    async with coturn(tmp_path) as relay:
        pages = await seated_with(serve, clock, **relay, stun_url="stun:127.0.0.1:9")
        assert "127.0.0.1:" + relay["turn_url"].rpartition(":")[2] not in str(pages[0].first)
        ann, bo = [(await page.call())["configuration"] for page in pages]
        assert ann["iceTransportPolicy"] == "relay"
        [anns], [bos] = ann["iceServers"], bo["iceServers"]
        assert anns["username"].partition(":")[2] != bos["username"].partition(":")[2]
        await release(*await allocate(relay, anns["username"], anns["credential"]))
        with pytest.raises(stun.TransactionFailed, match="401"):
            await allocate(relay, *fresh(seconds_ago=CREDENTIAL_SECONDS + 5))


async def test_as_shipped_coturn_obeys_its_list_of_denied_networks(tmp_path):
    async with coturn(tmp_path, as_shipped=True) as relay:
        transport, client = await allocate(relay, *fresh())
        with socket.socket(type=socket.SOCK_DGRAM) as ours:
            ours.bind(("127.0.0.1", 0))
            transport.sendto(b"knock", ours.getsockname())
            assert await until(lambda: client.errors) == [403]
        await release(transport, client)


@pytest.mark.parametrize(
    "network",
    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 "  # noqa: SIM905
    "::1/128 ::ffff:0:0/96 64:ff9b::/96 2002::/16 fc00::/7 fe80::/10".split(),
)
def test_that_list_covers_every_private_network(network):
    network = ip_network(network)
    lines = re.findall(r"^denied-peer-ip=(.+)$", SHIPPED.read_text(), re.MULTILINE)
    ranges = [[ip_address(end) for end in line.split("-")] for line in lines]
    ranges = [ends for ends in ranges if ends[0].version == network.version]
    assert any(ends[0] <= network[0] and network[-1] <= ends[-1] for ends in ranges)


async def test_coturn_caps_a_connections_bandwidth_and_a_callers_connections(tmp_path):
    async with coturn(tmp_path) as relay:
        ends = [await allocate(relay, *fresh(seconds_ago)) for seconds_ago in range(42)]
        with pytest.raises(stun.TransactionFailed, match="486"):
            await allocate(relay, *fresh())

        (one, _), (other, sink) = ends[:2]
        other.sendto(b"hello", one.get_extra_info("sockname"))
        started = time.monotonic()
        for _ in range(100):
            for _ in range(10):
                one.sendto(bytes(1000), other.get_extra_info("sockname"))
            await asyncio.sleep(0.005)
        # coturn counts by whole seconds of the clock.
        assert 0 < sink.received <= 100_000 * (time.monotonic() - started + 2)
        await asyncio.gather(*(release(*end) for end in ends))


async def findings(database_url, seconds=doctor.SECONDS_TO_ANSWER, **settings):
    everything = await doctor.examine(settings_for(database_url, **settings), seconds)
    return [f"{state} {text}" for state, text in everything if text.startswith(("Calls", "TURN", "STUN"))]


async def test_the_doctor_passes_a_relay_that_works_and_names_a_wrong_secret(database_url, tmp_path):
    async with coturn(tmp_path) as relay:
        url = relay["turn_url"]
        assert await findings(database_url, **relay) == [
            f"ok TURN: {url}?transport={transport} works" for transport in ("udp", "tcp")
        ]
        for finding in await findings(database_url, turn_url=url, turn_secret="wrong"):
            assert re.match("FAULT .* Make TURN_SECRET its static-auth-secret", finding)
        direct, works = await findings(database_url, stun_url=url.replace("turn:", "stun:"))
        assert direct.startswith("off Calls: direct")
        assert re.match("ok STUN: .* works", works)


async def test_the_doctor_notices_a_relay_that_lets_callers_in_but_carries_nothing(database_url, tmp_path):
    async with coturn(tmp_path, as_shipped=True) as relay:
        udp, _ = await findings(database_url, **relay)
    assert re.match("FAULT .* sets external-ip", udp)


async def test_the_doctor_names_a_server_that_is_not_there(database_url):
    nobody = f"127.0.0.1:{free_port()}"
    relay = await findings(database_url, 0.3, turn_url=nobody, turn_secret="x")
    _, stun_server = await findings(database_url, 0.3, stun_url=nobody)
    assert [bool(re.match("FAULT .* Start coturn", each)) for each in (*relay, stun_server)] == [True] * 3
