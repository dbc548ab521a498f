"""Puts the parts together."""

import time
from collections.abc import AsyncIterator, Callable

from aiohttp import web

from core.rooms.people import People
from core.rooms.service import Rooms
from core.storage.database import Database
from webapp import api, auth, pages
from webapp.errors import LARGEST_BODY, refusals_as_json
from webapp.services import SERVICES, Services
from webapp.settings import Settings
from webapp.sockets import GALLERY, Gallery


def make_app(settings: Settings, now: Callable[[], float] = time.time) -> web.Application:
    database = Database(settings.database_url)
    app = web.Application(client_max_size=LARGEST_BODY, middlewares=[refusals_as_json])
    app[SERVICES] = Services(settings, database, People(database), Rooms(database, now))
    app[GALLERY] = Gallery()
    app.cleanup_ctx.append(_run_rooms)
    app.on_shutdown.append(app[GALLERY].close)
    app.add_routes([*auth.routes, *api.routes])
    pages.mount(app)
    if settings.bot_token is not None:
        # aiogram takes seconds and 150 MB to import, so only those who run the bot pay for it.
        from webapp import with_bot

        with_bot.mount(app)
    return app


async def _run_rooms(app: web.Application) -> AsyncIterator[None]:
    services = app[SERVICES]
    services.database.migrate()
    with services.rooms.watching(None, app[GALLERY].announce):
        await services.rooms.open()
        yield
        await services.rooms.close()
    services.database.close()
