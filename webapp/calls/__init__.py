"""Voice and camera. Browsers send media to each other, and the server only introduces them."""

from collections.abc import AsyncIterator

from aiohttp import web

from webapp.calls import handover
from webapp.calls.connection import CallConnection
from webapp.calls.signalling import SIGNALLING, Signalling
from webapp.http.services import SERVICES
from webapp.pages.addons import ADDONS


def mount(app: web.Application) -> None:
    app[SIGNALLING] = Signalling(app[SERVICES].peers, app[SERVICES].rooms.limits)
    app[ADDONS].append(CallConnection)
    app.add_routes(handover.routes)
    app.cleanup_ctx.append(_run_switchboard)


async def _run_switchboard(app: web.Application) -> AsyncIterator[None]:
    async with app[SIGNALLING].running():
        yield
