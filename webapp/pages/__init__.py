"""The pages that people see: documents over HTTP, and a room's regions over a socket."""

from aiohttp import web

from webapp.pages import assets, documents, viewers
from webapp.pages.addons import ADDONS, Addon, Feed, Looking, Preview


def mount(app: web.Application) -> None:
    addons: list[type[Addon]] = [Looking, Feed, Preview]
    app[ADDONS] = addons
    app.add_routes([*assets.routes, *documents.routes, *viewers.routes])
