"""Runs the bot inside the web app. No other part of the web app uses `bot`."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import msgspec
from aiogram.exceptions import TelegramAPIError
from aiohttp import web
from msgspec import Struct

from bot.service import BotSettings, TelegramBot
from bot.timing import DEFAULT_TIMING, Timing
from core.engine.errors import Forbidden, NotSaved
from core.rooms.model.codes import read_code
from webapp.http.auth import signed_in
from webapp.http.bodies import answer, decode
from webapp.http.services import PAINTER, SERVICES

BOT = web.AppKey("bot", TelegramBot)
WEBHOOK_PATH = "/telegram/updates"
LARGEST_UPDATE = 1024 * 1024

routes = web.RouteTableDef()


class UpdateId(Struct):
    update_id: int


def mount(app: web.Application, timing: Timing | None = None) -> None:
    services = app[SERVICES]
    settings = services.settings
    assert settings.bot_token is not None
    bot_settings = BotSettings(
        token=settings.bot_token.get_secret_value(),
        api_url=settings.telegram_api_url,
        proxy=settings.proxy_url,
        site=settings.public_url if settings.mini_app else None,
        site_is_temporary=settings.share,
        webhook_url=f"{settings.public_url}{WEBHOOK_PATH}" if settings.webhook else None,
        allowed_groups=settings.allowed_groups,
    )
    app[BOT] = TelegramBot(
        bot_settings,
        services.database,
        services.people,
        services.rooms,
        app[PAINTER],
        timing or DEFAULT_TIMING,
    )
    services.addresses.on_change.append(app[BOT].site.move_to)
    app.cleanup_ctx.append(_run_bot)
    app.add_routes(routes)
    if settings.webhook:
        app.router.add_post(WEBHOOK_PATH, take_update)


async def _run_bot(app: web.Application) -> AsyncIterator[None]:
    """Runs the bot in the background, so that the pages are served whatever Telegram does."""
    bot = app[BOT]
    leading = asyncio.create_task(app[SERVICES].peers.lead(bot.run))
    yield
    leading.cancel()
    await asyncio.wait([leading])
    await bot.client.session.close()


async def take_update(request: web.Request) -> web.Response:
    """Telegram sends an update again until it gets a 200, so that comes only once the update is safe."""
    bot = request.app[BOT]
    secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not (secret.isascii() and hmac.compare_digest(secret, bot.settings.webhook_secret)):
        raise web.HTTPForbidden
    body = await request.clone(client_max_size=LARGEST_UPDATE).read()
    decode(body, UpdateId)
    if not await bot.webhook.deliver(msgspec.json.decode(body)):
        raise web.HTTPServiceUnavailable
    return web.Response()


@routes.get("/telegram")
async def open_the_bot(request: web.Request) -> web.Response:
    """Leads to the bot's chat, where `?join=CODE` takes a seat and `?daily` starts the daily deal."""
    code = request.query.get("join")
    with _asking_telegram():
        links = await request.app[BOT].links()
    if "daily" in request.query:
        raise web.HTTPFound(links.daily)
    raise web.HTTPFound(links.start("join", read_code(code)) if code else links.bot)


@routes.get("/telegram/group")
async def add_the_bot_to_a_group(request: web.Request) -> web.Response:
    with _asking_telegram():
        raise web.HTTPFound((await request.app[BOT].links()).add_to_group)


@routes.get("/api/rooms/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    person = await signed_in(request)
    room = await request.app[SERVICES].rooms.joined(request.match_info["code"], person.id)
    with _asking_telegram():
        return answer({"link": (await request.app[BOT].links()).start("join", room.code)})


@routes.post("/api/rooms/{code}/share")
async def share(request: web.Request) -> web.Response:
    person = await signed_in(request)
    rooms = request.app[SERVICES].rooms
    room = await rooms.joined(request.match_info["code"], person.id)
    if person.telegram_id is None:
        raise Forbidden("bot_not_on_telegram")
    # Each costs a call to Telegram, so it counts as a line of chat does.
    rooms.limits.lines.spend(person.id)
    with _asking_telegram():
        bot = request.app[BOT]
        prepared = await bot.prepare_invitation(person.telegram_id, person.words, room.game_name, room.code)
    return answer({"id": prepared})


@contextmanager
def _asking_telegram() -> Iterator[None]:
    try:
        yield
    except TelegramAPIError:
        raise NotSaved("bot_try_again") from None
