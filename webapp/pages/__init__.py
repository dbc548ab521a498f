"""The pages that people see: documents over HTTP, and a room's regions over a socket."""

from aiohttp import web

from webapp.pages import assets, documents, viewers
from webapp.pages.addons import ADDONS, Feed, Looking, Preview


def mount(app: web.Application) -> None:
    app[ADDONS] = [Looking, Feed, Preview]
    app.add_routes([*assets.routes, *documents.routes, *viewers.routes])
