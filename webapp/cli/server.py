"""Runs the server until it is told to stop, and tells the operator what is on."""

import asyncio
import errno
import signal
from collections.abc import Iterator
from contextlib import AsyncExitStack

from yarl import URL

from core.storage.urls import location_of
from webapp.calls.relay import ADVICE, reach_of
from webapp.cli.startup import database_faults, exclusive_use
from webapp.config.env_file import ENV_FILE
from webapp.config.settings import BadSetting, Settings
from webapp.http.connections import CONNECTIONS, ConnectionLimits
from webapp.http.listening import listening, raise_descriptor_limit, started
from webapp.http.server_log import keep_strangers_out_of_the_log
from webapp.main import make_app


def serve(settings: Settings) -> None:
    keep_strangers_out_of_the_log()
    limits = ConnectionLimits(most_open=raise_descriptor_limit())
    with exclusive_use(settings.database_url):
        asyncio.run(_serve(settings, limits))


async def _serve(settings: Settings, limits: ConnectionLimits) -> None:
    # A signal only asks for the end, so that moves under way are stored and answered first.
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: loop.call_soon_threadsafe(stopping.set))

    app = make_app(settings, connection_limits=limits)
    connections = app[CONNECTIONS]
    async with AsyncExitStack() as running:
        with database_faults(settings.database_url):
            server = await running.enter_async_context(started(app, connections))
        try:
            port = await running.enter_async_context(
                listening(server, connections, settings.listen_host, settings.port)
            )
        except OSError as error:
            where = f"{settings.listen_host}:{settings.port}"
            if error.errno == errno.EADDRINUSE:
                raise BadSetting(f"PORT: {where} is in use. Stop what uses it, or choose another.") from None
            raise BadSetting(
                f"Cannot listen on {where} ({error.strerror}): change PORT or LISTEN_HOST"
            ) from None
        print("\n".join(_banner(settings, port)), flush=True)
        await stopping.wait()


def _banner(settings: Settings, port: int) -> Iterator[str]:
    yield f"Nottingham is at {URL.build(scheme='http', host=settings.listen_host, port=port)}"
    yield f"Data: {location_of(settings.database_url)}"
    if settings.public_url:
        yield f"Public address: {settings.public_url}"
    if settings.bot_token is None:
        yield f"Telegram bot: off. Set BOT_TOKEN, in {ENV_FILE.absolute()}, to a token from @BotFather."
    else:
        yield f"Telegram bot: on, by {'webhook' if settings.webhook else 'long polling'}"
    if not settings.rate_limits:
        yield "Rate limits: off. Remove RATE_LIMITS=off before strangers can reach this server."
    yield f"Calls: {ADVICE[reach_of(settings)]}"
    yield "Mini App: on" if settings.mini_app else "Mini App: off. Set BOT_TOKEN and an https PUBLIC_URL."
