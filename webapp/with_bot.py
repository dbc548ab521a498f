"""Runs the bot inside the web app. No other part of the web app imports `bot`."""

from aiohttp import web


def mount(app: web.Application) -> None:
    pass
