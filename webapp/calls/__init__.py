"""Voice and camera. Browsers send media to each other, and the server only introduces them."""

from collections.abc import AsyncIterator

from aiohttp import web

from webapp.calls import handover
from webapp.calls.line import Line
from webapp.calls.switchboard import SWITCHBOARD, Switchboard
from webapp.pages.addons import ADDONS
from webapp.services import SERVICES


def mount(app: web.Application) -> None:
    app[SWITCHBOARD] = Switchboard(app[SERVICES].peers, app[SERVICES].rooms.limits)
    app[ADDONS].append(Line)
    app.add_routes(handover.routes)
    app.cleanup_ctx.append(_run_switchboard)


async def _run_switchboard(app: web.Application) -> AsyncIterator[None]:
    async with app[SWITCHBOARD].running():
        yield
