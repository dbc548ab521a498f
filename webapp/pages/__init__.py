"""The pages that people see."""

from aiohttp import web


def mount(app: web.Application) -> None:
    pass
