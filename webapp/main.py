"""The composition root: builds the services, and the web application with its routes and components."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING

from aiohttp import web

from core.accounts.people import People
from core.results.picture.painter import Painter, draw_in_subprocess
from core.rooms.runtime.limits import Limits
from core.rooms.runtime.maintenance import run_maintenance
from core.rooms.runtime.service import Rooms, random_seed
from core.storage.database import Database
from core.storage.peers import Peers
from webapp.api import auth, games, health, socket
from webapp.api import rooms as room_api
from webapp.calls import handover
from webapp.calls.component import Call
from webapp.calls.signalling import HEARTBEAT_SECONDS, SIGNALLING, Signalling
from webapp.config.settings import Settings
from webapp.http.addresses import Addresses
from webapp.http.bodies import LARGEST_BODY
from webapp.http.connections import CONNECTIONS, DEFAULT_LIMITS, ConnectionLimits, Connections
from webapp.http.errors import refusals_as_json
from webapp.http.rate_limits import limit_each_address
from webapp.http.services import PAINTER, SERVICES, Services
from webapp.live.hub import SOCKET_HUB, SocketHub
from webapp.pages import assets
from webapp.pages.documents import home, results
from webapp.pages.documents import rooms as room_pages
from webapp.pages.room import sockets as page_sockets
from webapp.pages.room.components.daily import DailyResult
from webapp.pages.room.components.history import History
from webapp.pages.room.components.moves import Moves
from webapp.pages.room.components.people import MemberList
from webapp.pages.room.components.previews import Previews
from webapp.pages.room.components.sheets import Sheets
from webapp.pages.room.components.spectators import Spectators
from webapp.pages.room.components.visibility import Visibility
from webapp.pages.room.viewer import COMPONENTS

if TYPE_CHECKING:
    from bot.timing import Timing


def make_app(
    settings: Settings,
    now: Callable[[], float] = time.time,
    wall_clock: Callable[[], float] = time.time,
    connection_limits: ConnectionLimits = DEFAULT_LIMITS,
    new_seed: Callable[[], str] = random_seed,
    call_heartbeat_seconds: float = HEARTBEAT_SECONDS,
    bot_timing: "Timing | None" = None,
    draw: Callable[[bytes], bytes] = draw_in_subprocess,
) -> web.Application:
    """Builds the app. The bot and PostgreSQL are imported only if used, since aiogram takes seconds."""
    database = Database(settings.database_url)
    if database.file:
        peers = Peers()
    else:
        from core.storage.postgres.peers import PostgresPeers

        peers = PostgresPeers(database)
    rooms = Rooms(
        database, now, peers, Limits(settings.rate_limits, now), wall_clock=wall_clock, new_seed=new_seed
    )

    app = web.Application(client_max_size=LARGEST_BODY, middlewares=[refusals_as_json, limit_each_address])
    app[SERVICES] = Services(settings, database, peers, People(database), rooms, Addresses(settings))
    app[CONNECTIONS] = Connections(connection_limits)
    app[SOCKET_HUB] = SocketHub(rooms)
    app[PAINTER] = Painter(assets.sprites, draw)
    app[SIGNALLING] = Signalling(peers, rooms.limits, call_heartbeat_seconds)
    app[COMPONENTS] = (
        Moves,
        Visibility,
        History,
        Previews,
        Sheets,
        Spectators,
        DailyResult,
        MemberList,
        Call,
    )
    app.cleanup_ctx.append(_run_rooms)
    app.on_shutdown.append(app[SOCKET_HUB].close)
    app.cleanup_ctx.append(app[SIGNALLING].running)
    for module in (
        auth,
        room_api,
        games,
        socket,
        health,
        assets,
        home,
        room_pages,
        results,
        page_sockets,
        handover,
    ):
        app.add_routes(module.routes)
    if settings.metrics_port is not None:
        app.cleanup_ctx.append(health.serve_metrics)
    if settings.bot_token is not None:
        from webapp import bot_runner

        bot_runner.mount(app, bot_timing)
    return app


async def _run_rooms(app: web.Application) -> AsyncIterator[None]:
    services = app[SERVICES]
    services.database.migrate()
    await services.peers.open()
    await services.rooms.open()
    maintenance = asyncio.create_task(run_maintenance(services.rooms))
    yield
    maintenance.cancel()
    await asyncio.wait([maintenance])
    await services.rooms.close()
    await services.peers.close()
    services.database.close()
