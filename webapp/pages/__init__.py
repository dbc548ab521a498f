"""The pages that people see: documents over HTTP, and a room's regions over a socket."""

from aiohttp import web

from core.results.picture import Painter
from webapp.pages import assets, documents, results, viewers
from webapp.pages.addons import ADDONS, Addon, Feed, Looking, Preview
from webapp.pages.moves import Moves
from webapp.pages.people import People
from webapp.pages.spectators import Crowd


def mount(app: web.Application) -> None:
    addons: list[type[Addon]] = [Moves, Looking, Feed, Preview, Crowd, People]
    app[ADDONS] = addons
    app[results.PAINTER] = Painter(assets.FOLDER / "art")
    app.add_routes([*assets.routes, *documents.routes, *results.routes, *viewers.routes])
