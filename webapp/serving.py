"""Runs the server until it is told to stop, and tells the operator what is on."""

import asyncio
import errno
import gc
import signal
from collections.abc import Iterator

from aiohttp import web
from yarl import URL

from webapp.calls.relay import ADVICE, reach_of
from webapp.env_file import ENV_FILE
from webapp.main import make_app
from webapp.opening import database_faults, place_of, sole_use
from webapp.settings import BadSetting, Settings

SWEEP_SECONDS = 300


def serve(settings: Settings) -> None:
    with sole_use(settings.database_url):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    # A signal only asks for the end, so that moves under way are stored and answered first.
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: loop.call_soon_threadsafe(stopping.set))

    # No access log: addresses hold room codes and the secrets of OBS links.
    runner = web.AppRunner(make_app(settings), access_log=None, shutdown_timeout=5)
    with database_faults(settings.database_url):
        await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.listen_host, settings.port).start()
        except OSError as error:
            where = f"{settings.listen_host}:{settings.port}"
            if error.errno == errno.EADDRINUSE:
                raise BadSetting(f"PORT: {where} is in use. Stop what uses it, or choose another.") from None
            raise BadSetting(
                f"Cannot listen on {where} ({error.strerror}): change PORT or LISTEN_HOST"
            ) from None
        print("\n".join(_banner(settings, port=runner.addresses[0][1])), flush=True)
        await _sweep_until(stopping)
    finally:
        await runner.cleanup()


async def _sweep_until(stopping: asyncio.Event) -> None:
    """The garbage collector stalls every table, and only closed connections leave it anything to find.
    So it runs by the clock, or after a flood of those."""
    gc.freeze()
    gc.set_threshold(2_000_000)
    while True:
        try:
            await asyncio.wait_for(stopping.wait(), SWEEP_SECONDS)
        except TimeoutError:
            gc.collect()
        else:
            return


def _banner(settings: Settings, port: int) -> Iterator[str]:
    yield f"Nottingham is at {URL.build(scheme='http', host=settings.listen_host, port=port)}"
    yield f"Data: {place_of(settings.database_url)}"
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
