"""Starts an application and serves it on a port, with the limits of `connections`."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from webapp.http.bodies import LARGEST_BODY
from webapp.http.connections import Connection, Connections

ACCEPTED_AT_ONCE = 16 if sys.platform == "win32" else 128
SPARE_DESCRIPTORS = 64 + 3 * ACCEPTED_AT_ONCE
"""These are kept for files, the database, Telegram, and connections accepted but not yet counted."""
MACOS_OPEN_MAX = 10_240
WINDOWS_SELECT_MAX = 512
"""The most sockets that the selector event loop can watch on Windows."""
TELEGRAM_CONNECTIONS = 100


def raise_descriptor_limit() -> int:
    """Raises the soft limit as far as the system allows, and returns how many connections fit under it."""
    if sys.platform == "win32":
        return WINDOWS_SELECT_MAX - SPARE_DESCRIPTORS - TELEGRAM_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses a soft one above OPEN_MAX.
    limit = max(soft, min(hard, MACOS_OPEN_MAX)) if sys.platform == "darwin" else hard
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(limit - SPARE_DESCRIPTORS, limit // 2)


@asynccontextmanager
async def started(app: web.Application, connections: Connections) -> AsyncIterator[web.Server]:
    """Runs the application's start-up and, at the end, answers the requests under way and cleans up."""
    connections.install(app)
    app.on_response_prepare.append(_drop_traceback)
    runner = web.AppRunner(
        app,
        # Addresses hold room codes and the secrets of OBS links.
        access_log=None,
        shutdown_timeout=5,
        keepalive_timeout=connections.limits.idle_seconds,
        read_bufsize=LARGEST_BODY,
        # A browser behind two proxies sends about 35. Many small ones take far more memory than their text.
        max_headers=64,
        # No client compresses a body of a few kilobytes, and a stranger's could inflate a thousandfold.
        auto_decompress=False,
    )
    await runner.setup()
    assert runner.server is not None
    try:
        yield runner.server
    finally:
        await runner.cleanup()


@asynccontextmanager
async def listening(server: web.Server, connections: Connections, host: str, port: int) -> AsyncIterator[int]:
    """Accepts connections for a started application, and yields the port."""
    listener = await asyncio.get_running_loop().create_server(
        lambda: Connection(connections, server()), host, port, backlog=ACCEPTED_AT_ONCE
    )
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()


async def _drop_traceback(_request: web.Request, response: web.StreamResponse) -> None:
    """Breaks a cycle that holds the whole request: aiohttp keeps a raised response in its own traceback."""
    if isinstance(response, web.HTTPException):
        response.__traceback__ = None
