import asyncio
import os
import signal
from dataclasses import replace

import psutil
import pytest
from aiohttp import ClientSession

from tests.support.api import Player
from tests.support.cloudflared import Cloudflared, address_of
from tests.support.server import Server, nottingham
from tests.support.settings import settings_for
from tests.support.waiting import until
from webapp.config.settings import BadSetting
from webapp.http.addresses import Addresses
from webapp.http.rate_limits import client_address
from webapp.tunnel.cloudflared import Output, find_cloudflared
from webapp.tunnel.service import Tunnel, TunnelTiming

ORIGIN = "http://127.0.0.1:9"
QUICK = TunnelTiming(poll=0.01, check=0.02, connecting=60, dns=0, first_pause=0.01)


@pytest.fixture
def cloudflared(tmp_path):
    return Cloudflared(tmp_path)


@pytest.fixture
def published():
    return []


@pytest.fixture
def tunnel(cloudflared, published, database_url):
    addresses = Addresses(settings_for(database_url, share=True))
    addresses.on_change.append(published.append)
    return lambda **timing: Tunnel(
        str(cloudflared.program), ORIGIN, addresses, replace(QUICK, **timing)
    ).running()


def has_ended(run):
    try:
        return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_a_tunnel_that_dies_is_replaced_and_the_last_ends_with_the_server(
    tunnel, cloudflared, published, caplog, monkeypatch
):
    monkeypatch.setenv("TUNNEL_URL", "http://127.0.0.1:1")
    async with tunnel():
        await until(lambda: published)
        [first] = cloudflared.runs
        os.kill(first["pid"], signal.SIGKILL)
        await until(lambda: len(published) == 3)
    assert published == [address_of(1), None, address_of(2)]
    assert has_ended(cloudflared.runs[1])
    assert first["arguments"][:3] == ["tunnel", "--url", ORIGIN]
    assert "--protocol http2 --no-autoupdate" in " ".join(first["arguments"])
    assert (first["configuration"], first["settings"]) == ("{}\n", [])
    assert "The tunnel has closed" in caplog.text
    assert "a-secret-link" not in caplog.text


async def test_a_process_that_outlives_its_tunnel_is_replaced(tunnel, cloudflared, published, caplog):
    async with tunnel(reconnecting=0.1):
        await until(lambda: published)
        lost = len(cloudflared.runs)
        cloudflared.behave(lost, "disconnected")
        await until(lambda: published[-1] not in (None, address_of(lost)))
        assert has_ended(cloudflared.runs[lost - 1])


def test_an_address_is_kept_through_an_outage_unless_cloudflare_has_deleted_the_tunnel():
    timing, output = TunnelTiming(patience=1, reconnecting=2), Output()
    waits = []
    for line in (
        'ERR Unable to establish connection with Cloudflare edge error="network is unreachable"',
        'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0',
        "INF Retrying connection in up to 2s connIndex=0",
        "INF Registered tunnel connection connIndex=0 protocol=http2",
    ):
        output.read(line)
        waits.append(timing.patience_for(output, published=True))
    assert waits == [2, 1, 1, 2]
    assert timing.patience_for(output, published=False) == 1


async def test_a_tunnel_that_is_not_connected_is_not_published(tunnel, cloudflared, published, caplog):
    cloudflared.behave(1, "disconnected")
    async with tunnel(patience=0.5):
        await until(lambda: published)
    assert address_of(1) not in published
    assert "use another tunnel and give its address as PUBLIC_URL" in caplog.text


async def test_refusals_are_named_and_the_pause_grows(tunnel, cloudflared, published, caplog):
    for run in (1, 2):
        cloudflared.behave(run, "refused")
    async with tunnel():
        await until(lambda: published)
    assert published == [address_of(3)]
    first, second = caplog.messages
    assert "too many from this network. Another tunnel starts in 0.01 s" in first
    assert "starts in 0.02 s" in second


async def test_the_pause_is_short_again_after_a_tunnel_that_lasted(tunnel, cloudflared, published, caplog):
    cloudflared.behave(1, "refused")
    async with tunnel(patience=0):
        await until(lambda: published)
        os.kill(cloudflared.runs[1]["pid"], signal.SIGKILL)
        await until(lambda: caplog.messages[1:])
    assert "The tunnel has closed. Another tunnel starts in 0.01 s" in caplog.messages[1]


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("darwin", "brew install"), ("win32", "winget install"), ("linux", "pkg.cloudflare")],
)
def test_a_missing_program_gets_advice_for_that_system(monkeypatch, tmp_path, platform, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadSetting, match=advice):
        find_cloudflared(platform)


@pytest.mark.parametrize("trusted", [None, "10.0.0.0/8"])
def test_visitors_are_told_apart_whatever_other_proxies_are_trusted(database_url, trusted):
    proxies = settings_for(database_url, share=True, trusted_proxies=trusted).proxies
    assert client_address("127.0.0.1", ["198.51.100.1", "203.0.113.7"], proxies) == "203.0.113.7"


def test_sharing_sets_aside_a_former_address_and_its_webhook(database_url):
    settings = settings_for(database_url, share=True, public_url="https://play.example.org", webhook=True)
    assert (settings.public_url, settings.webhook) == (None, False)


@pytest.mark.long
async def test_the_command_shares_a_server_and_its_tunnel_ends_even_if_it_is_killed(tmp_path, cloudflared):
    code, output = await nottingham(tmp_path, "--share", PATH=tmp_path / "nothing")
    assert (code, output.count("\n")) == (1, 1)
    assert "cloudflared is not on the PATH" in output

    async with Server(tmp_path, SHARE="on", PATH=cloudflared.folder) as server, ClientSession() as http:
        printed = await asyncio.wait_for(server.process.stdout.readuntil("█".encode()), 60)
        assert f"Public address: {address_of(1)}" in printed.decode()
        [run] = cloudflared.runs
        assert server.url in run["arguments"]
        player = await Player.guest(http, "Ann", server.url)
        await player.create()
        handover = await player.ok("POST", f"/api/rooms/{player.code}/handover")
        assert handover["link"].startswith(address_of(1))
    await until(lambda: has_ended(run))
