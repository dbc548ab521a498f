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
from webapp.config.settings import BadSetting, Settings

SECONDS_TO_ANSWER = 8


class Finding(NamedTuple):
    state: Literal["ok", "off", "FAULT"]
    text: str


async def examine(settings: Settings) -> list[Finding]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS_TO_ANSWER)) as http:
        return [
            await asyncio.to_thread(_database, settings.database_url),
            await _public_address(http, settings),
            *[finding async for finding in _telegram(http, settings)],
            *await _calls(settings),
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


async def _public_address(http: aiohttp.ClientSession, settings: Settings) -> Finding:
    if settings.public_url is None:
        return Finding("off", "Public address: set PUBLIC_URL, so that invitations carry a link.")
    try:
        async with http.get(f"{settings.public_url}/healthz") as response:
            trouble = None if response.ok and await response.read() == b"ok" else f"answers {response.status}"
    except aiohttp.ClientSSLError:
        trouble = "has no valid certificate"
    except (aiohttp.ClientError, TimeoutError):
        trouble = "does not answer"
    if trouble:
        advice = (
            f"Start the server, and check PUBLIC_URL and that the proxy forwards to port {settings.port}."
        )
        return Finding("FAULT", f"Public address: {settings.public_url}/healthz {trouble}. {advice}")
    return Finding("ok", f"Public address: {settings.public_url}")


async def _telegram(http: aiohttp.ClientSession, settings: Settings) -> AsyncIterator[Finding]:
    if settings.bot_token is None:
        yield Finding("off", "Telegram bot: set BOT_TOKEN to a token from @BotFather.")
        return
    api = f"{settings.telegram_api_url}/bot{settings.bot_token.get_secret_value()}"

    async def call(method: str) -> Any:
        async with http.post(f"{api}/{method}") as response:
            response.raise_for_status()
            return (await response.json())["result"]

    try:
        me, hook = await call("getMe"), await call("getWebhookInfo")
    except (aiohttp.ClientError, TimeoutError) as error:
        # The error itself is never shown: its address holds the token.
        if isinstance(error, aiohttp.ClientResponseError) and error.status in (401, 404):
            yield Finding(
                "FAULT", "Telegram bot: the token was refused. Copy BOT_TOKEN from @BotFather again."
            )
        else:
            advice = "Check the network and TELEGRAM_API_URL."
            yield Finding("FAULT", f"Telegram bot: {settings.telegram_api_url} does not answer. {advice}")
        return
    yield Finding("ok", f"Telegram bot: @{me['username']}")
    yield _webhook(settings, hook)
    if not settings.https:
        yield Finding("off", "Mini App: set PUBLIC_URL to an https address.")
    elif me.get("has_main_web_app"):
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


async def _calls(settings: Settings) -> list[Finding]:
    if secret := settings.turn_secret:
        name, addresses, findings = "TURN", settings.turn_url, []
        probes = [relay_fault(address, secret, SECONDS_TO_ANSWER) for address in addresses]
    else:
        name, addresses = "STUN", settings.stun_url
        findings = [Finding("off", f"Calls: {ADVICE[reach_of(settings)]}")]
        probes = [stun_fault(address, SECONDS_TO_ANSWER) for address in addresses]
    for address, fault in zip(addresses, await asyncio.gather(*probes), strict=True):
        findings.append(Finding("FAULT" if fault else "ok", f"{name}: {address} {fault or 'works'}"))
    return findings
