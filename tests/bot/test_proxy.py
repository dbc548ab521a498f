"""`TELEGRAM_PROXY`, through real proxies on loopback."""

import asyncio
import ssl
from contextlib import suppress

import pytest
from aiogram.utils.backoff import BackoffConfig

from bot.api.client import NotConnected, make_client
from bot.timing import DEFAULT_TIMING
from tests.support.proxies import PASSWORD, forward_proxy, proxy_url
from tests.support.server import free_port
from tests.support.settings import NOWHERE, settings_for
from tests.support.waiting import until
from webapp.cli.doctor import examine

KINDS = pytest.mark.parametrize("kind", ["http", "socks5"])
RETRIES = BackoffConfig(min_delay=0.01, max_delay=0.05, factor=2, jitter=0.001)


@KINDS
async def test_the_bot_waits_for_a_dead_proxy_and_then_works_through_it(
    evening, telegram, tmp_path, caplog, kind
):
    port = free_port()
    evening.set_timing(retries=RETRIES, quick_retries=RETRIES)
    await evening.serve(connected=False, telegram_proxy=proxy_url(kind, port))
    await until(lambda: "(the proxy does not answer): check TELEGRAM_PROXY" in caplog.text)
    assert not telegram.log

    ann = telegram.person("Ann")
    async with forward_proxy(kind, port, tmp_path):
        ann.command("start")
        await ann.dm.shows("/new")
    await until(lambda: evening.bot.connection.down)
    ann.command("rules")
    async with forward_proxy(kind, port, tmp_path):
        await until(lambda: not telegram.updates.pending and not evening.bot.connection.down)
        await evening.close()
    assert PASSWORD not in caplog.text


async def bot_finding(database_url, telegram, proxy, **changed):
    bot = {"bot_token": telegram.token, "telegram_api_url": telegram.url, "telegram_proxy": proxy}
    findings = await examine(settings_for(database_url, **bot | changed))
    [finding] = [f"{state} {text}" for state, text in findings if text.startswith("Telegram bot")]
    return finding


@KINDS
async def test_the_doctor_uses_the_proxy_and_never_shows_its_password(
    database_url, telegram, quick_bot, tmp_path, kind
):
    port, password = free_port(), PASSWORD if kind == "http" else "un/escaped@#?:word"
    async with forward_proxy(kind, port, tmp_path, password):
        working = await bot_finding(database_url, telegram, proxy_url(kind, port, password))
        refused = await bot_finding(database_url, telegram, proxy_url(kind, port, "mistaken"))
    assert working == "ok Telegram bot: @nottingham_bot, through TELEGRAM_PROXY"
    assert refused.startswith("FAULT Telegram bot: the proxy refuses to connect")
    assert "mistaken" not in refused


async def test_the_doctor_suggests_a_proxy_when_telegram_cannot_be_reached(database_url, telegram, quick_bot):
    finding = await bot_finding(database_url, telegram, None, telegram_api_url=NOWHERE)
    assert "Where Telegram is blocked, set TELEGRAM_PROXY" in finding


@KINDS
@pytest.mark.parametrize("answer", [b"", b"\x05", b"\xff\xfe nonsense\r\n\r\n", b"HTTP/1.1 x y\r\n\r\n"])
async def test_a_proxy_that_talks_nonsense_is_an_outage(quick_bot, kind, answer):
    async def talk(reader, writer):
        with suppress(ConnectionError):
            await reader.read(1000)
            writer.write(answer)
        writer.close()

    async with await asyncio.start_server(talk, "127.0.0.1", 0) as server:
        proxy = proxy_url(kind, server.sockets[0].getsockname()[1])
        async with make_client("1:a", NOWHERE, DEFAULT_TIMING, proxy) as client:
            with pytest.raises(NotConnected):
                await client.get_me()


async def test_a_proxy_keeps_the_certificates_that_a_direct_connection_trusts(quick_bot):
    async with make_client("1:a", NOWHERE, DEFAULT_TIMING, proxy_url("socks5", 9)) as client:
        trusted = (await client.session.create_session()).connector._ssl
    assert isinstance(trusted, ssl.SSLContext)
    assert trusted.get_ca_certs()
