"""The checks of `nottingham doctor`. None of them changes any data."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing
from typing import Any, Literal, NamedTuple

import aiohttp

from core.storage.database import Database
from core.storage.sqlite.files import check_free_space, check_writable, holds_data
from core.storage.sqlite.locking import check_server_has_its_files
from core.storage.urls import location_of
from webapp.calls.probe import relay_fault, stun_fault
from webapp.calls.relay import ADVICE, reach_of
from webapp.cli.startup import database_faults
from webapp.config.invocation import command_name
from webapp.config.settings import BadSetting, Settings
from webapp.http.certificates import trusted_certificates
from webapp.tunnel.cloudflared import find_cloudflared

SECONDS_TO_ANSWER = 8
_DROPS_WEBSOCKETS = (
    "its proxy drops WebSockets, so no table can open. Let the proxy pass them on. For nginx, add beside "
    "proxy_pass: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; "
    "proxy_set_header Connection upgrade; proxy_set_header X-Forwarded-For $remote_addr;"
)


class Finding(NamedTuple):
    state: Literal["ok", "off", "FAULT"]
    text: str


async def examine(settings: Settings, seconds: int = SECONDS_TO_ANSWER) -> list[Finding]:
    """Runs every check, and gives each server that it asks so many seconds to answer."""
    return [
        await asyncio.to_thread(_database, settings.database_url),
        _tunnel() if settings.share else await _public_address(settings, seconds),
        *[finding async for finding in _telegram(settings, seconds)],
        *await _calls(settings, seconds),
    ]


def _database(url: str) -> Finding:
    try:
        with database_faults(url), closing(Database(url)) as database:
            if database.file:
                check_writable(database.file)
                check_server_has_its_files(database.file)
                check_free_space(database.file)
                if not holds_data(database.file):
                    return Finding("ok", f"Database: the first start will make {database.file}")
            database.examine()
    except BadSetting as fault:
        return Finding("FAULT", str(fault))
    return Finding("ok", f"Database: {location_of(url)}")


def _tunnel() -> Finding:
    try:
        return Finding("ok", f"Public address: a new one at each start, from {find_cloudflared()}")
    except BadSetting as fault:
        return Finding("FAULT", str(fault))


async def _public_address(settings: Settings, seconds: int) -> Finding:
    if (url := settings.public_url) is None:
        return Finding(
            "off", "Public address: PUBLIC_URL is not set, so friends get a link only with --share."
        )
    connector, timeout = aiohttp.TCPConnector(ssl=trusted_certificates()), aiohttp.ClientTimeout(seconds)
    async with aiohttp.ClientSession(connector=connector, timeout=timeout) as http:
        if trouble := await _page_fault(http, f"{url}/healthz"):
            advice = (
                f"Start the server, and check PUBLIC_URL and that the proxy forwards to port {settings.port}."
            )
            return Finding("FAULT", f"Public address: {url}/healthz {trouble}. {advice}")
        try:
            # The server looks at a room's code only after a first message, and none is sent.
            await (await http.ws_connect(f"{url}/api/rooms/doctor/live")).close()
        except (aiohttp.ClientError, TimeoutError):
            return Finding("FAULT", f"Public address: {url} serves pages, but {_DROPS_WEBSOCKETS}")
    return Finding("ok", f"Public address: {url}")


async def _page_fault(http: aiohttp.ClientSession, url: str) -> str | None:
    try:
        async with http.get(url) as response:
            return None if response.ok and await response.read() == b"ok" else f"answers {response.status}"
    except aiohttp.ClientSSLError:
        return "has no valid certificate"
    except (aiohttp.ClientError, TimeoutError):
        return "does not answer"


async def _telegram(settings: Settings, seconds: int) -> AsyncIterator[Finding]:
    if settings.bot_token is None:
        yield Finding("off", f"Telegram bot: run `{command_name()} setup`, which sets BOT_TOKEN.")
        return
    from webapp.cli.telegram_check import asking_telegram

    try:
        async with asking_telegram(settings, seconds) as client:
            me, hook = await client.get_me(), await client.get_webhook_info()
    except BadSetting as fault:
        yield Finding("FAULT", f"Telegram bot: {fault}")
        return
    through = ", through TELEGRAM_PROXY" if settings.telegram_proxy else ""
    yield Finding("ok", f"Telegram bot: @{me.username}{through}")
    yield _webhook(settings, hook.model_dump())
    if not settings.https:
        yield Finding("off", "Mini App: there is no https PUBLIC_URL, so it opens only with --share.")
    elif settings.share:
        yield Finding("ok", "Mini App: it opens from the private chat, and needs nothing in @BotFather.")
    elif me.has_main_web_app:
        yield Finding("ok", "Main Mini App: groups open the board in one tap.")
    else:
        advice = (
            f"In @BotFather: Bot Settings, Configure Mini App, Enable, with the address {settings.public_url}"
        )
        yield Finding("FAULT", f"Main Mini App: not set, so groups cannot open the board directly. {advice}")


def _webhook(settings: Settings, hook: dict[str, Any]) -> Finding:
    url = hook.get("url")
    if url and not settings.webhook:
        advice = "Stop any other server that uses this token. Starting this one removes the webhook."
        return Finding("FAULT", f"Webhook: one is set, and long polling cannot work beside it. {advice}")
    if url and not url.startswith(f"{settings.public_url}/"):
        advice = "Stop the other server that uses this token, and restart this one."
        return Finding("FAULT", f"Webhook: it points somewhere other than PUBLIC_URL. {advice}")
    if url and hook.get("pending_update_count") and hook.get("last_error_message"):
        advice = "Check that the proxy and its certificate work from outside."
        return Finding("FAULT", f"Webhook: Telegram cannot deliver ({hook['last_error_message']}). {advice}")
    if settings.webhook:
        return Finding("ok", "Webhook: set" if url else "Webhook: the next start will set it")
    return Finding("ok", "Webhook: none, as long polling needs")


async def _calls(settings: Settings, seconds: int) -> list[Finding]:
    if secret := settings.turn_secret:
        name, addresses, findings = "TURN", settings.turn_url, []
        probes = [relay_fault(address, secret, seconds) for address in addresses]
    else:
        name, addresses = "STUN", settings.stun_url
        findings = [Finding("off", f"Calls: {ADVICE[reach_of(settings)]}")]
        probes = [stun_fault(address, seconds) for address in addresses]
    for address, fault in zip(addresses, await asyncio.gather(*probes), strict=True):
        findings.append(Finding("FAULT" if fault else "ok", f"{name}: {address} {fault or 'works'}"))
    return findings
