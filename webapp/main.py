"""Puts the parts together."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from aiohttp import web

from core.accounts.people import People
from core.rooms.runtime.limits import Limits
from core.rooms.runtime.maintenance import run_maintenance
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.peers import Peers
from webapp import calls
from webapp.api import auth, health
from webapp.api import rooms as room_api
from webapp.config.settings import Settings
from webapp.http.bodies import LARGEST_BODY
from webapp.http.connections import CONNECTIONS, DEFAULT_LIMITS, ConnectionLimits, Connections
from webapp.http.errors import refusals_as_json
from webapp.http.rate_limits import limit_each_address
from webapp.http.services import SERVICES, Services
from webapp.live.hub import SOCKET_HUB, SocketHub
from webapp.pages import routes as pages


def make_app(
    settings: Settings,
    now: Callable[[], float] = time.time,
    wall_clock: Callable[[], float] = time.time,
    connection_limits: ConnectionLimits = DEFAULT_LIMITS,
) -> web.Application:
    """The bot and PostgreSQL are imported only where they are used: aiogram alone takes seconds."""
    database = Database(settings.database_url)
    if database.file:
        peers = Peers()
    else:
        from core.storage.postgres_peers import PostgresPeers

        peers = PostgresPeers(database)
    rooms = Rooms(database, now, peers, Limits(settings.rate_limits, now), wall_clock=wall_clock)

    app = web.Application(client_max_size=LARGEST_BODY, middlewares=[refusals_as_json, limit_each_address])
    app[SERVICES] = Services(settings, database, peers, People(database), rooms)
    app[CONNECTIONS] = Connections(connection_limits)
    app[SOCKET_HUB] = SocketHub(rooms)
    app.cleanup_ctx.append(_run_rooms)
    app.on_shutdown.append(app[SOCKET_HUB].close)
    app.add_routes([*auth.routes, *room_api.routes, *health.routes])
    pages.mount(app)
    calls.mount(app)
    if settings.metrics_port is not None:
        app.cleanup_ctx.append(health.serve_metrics)
    if settings.bot_token is not None:
        from webapp import bot_runner

        bot_runner.mount(app)
    return app


async def _run_rooms(app: web.Application) -> AsyncIterator[None]:
    services = app[SERVICES]
    services.database.migrate()
    await services.peers.open()
    await services.rooms.open()
    upkeep = asyncio.create_task(run_maintenance(services.rooms, services.database))
    yield
    upkeep.cancel()
    await asyncio.wait([upkeep])
    await services.rooms.close()
    await services.peers.close()
    services.database.close()
