"""Runs the server until it is told to stop."""

import asyncio
import errno
import signal
from contextlib import AsyncExitStack

import ifaddr

from webapp.cli.banner import print_banner, print_tunnel_address
from webapp.cli.startup import database_faults, exclusive_use, run
from webapp.config.settings import BadSetting, Settings
from webapp.http.addresses import nearby_urls, own_url
from webapp.http.connections import CONNECTIONS, ConnectionLimits
from webapp.http.listening import listening, raise_descriptor_limit, started
from webapp.http.server_log import keep_strangers_out_of_the_log
from webapp.http.services import SERVICES
from webapp.main import make_app
from webapp.tunnel.cloudflared import find_cloudflared
from webapp.tunnel.service import Tunnel


def serve(settings: Settings) -> None:
    cloudflared = find_cloudflared() if settings.share else None
    keep_strangers_out_of_the_log()
    limits = ConnectionLimits(most_open=raise_descriptor_limit())
    with exclusive_use(settings.database_url):
        run(_serve(settings, limits, cloudflared))


async def _serve(settings: Settings, limits: ConnectionLimits, cloudflared: str | None) -> None:
    # A signal only asks for the end, so that moves under way are stored and answered first.
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: loop.call_soon_threadsafe(stopping.set))

    app = make_app(settings, connection_limits=limits)
    connections, addresses = app[CONNECTIONS], app[SERVICES].addresses
    # The tunnel closes last, since it carries the answers to the moves under way.
    async with AsyncExitStack() as sharing, AsyncExitStack() as running:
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
        addresses.nearby = nearby_urls(settings.listen_host, port, ifaddr.get_adapters())
        print_banner(settings, addresses, port)
        if cloudflared:
            addresses.on_change.append(print_tunnel_address)
            tunnel = Tunnel(cloudflared, own_url(settings.listen_host, port), addresses)
            await sharing.enter_async_context(tunnel.running())
        await stopping.wait()
