"""Adds the pages, their sockets and the static files to the app."""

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
    app[results.PAINTER] = Painter(assets.sprite_path)
    app.add_routes([*assets.routes, *documents.routes, *results.routes, *viewers.routes])
