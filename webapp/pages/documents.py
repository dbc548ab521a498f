"""Whole pages. None knows who is asking: there are no cookies, and a script signs in afterwards."""

import hmac
import math
from contextlib import suppress
from typing import Any

from aiohttp import web

from core.engine.errors import NotFound, NotSaved, Refusal, TooFast
from core.rooms.model.codes import read_code
from core.rooms.model.options import first_game_options
from core.rooms.model.room import Room
from core.text import Words, choose_language, words_in
from webapp.api.auth import signed_in
from webapp.games import BOARDS
from webapp.http.bodies import answer
from webapp.http.errors import STATUSES, words_for
from webapp.http.rate_limits import guessing
from webapp.http.services import SERVICES
from webapp.pages.assets import compressed
from webapp.pages.templates import environment

TABLES_SHOWN = 6

_POLICY = (
    "default-src 'none'",
    "script-src 'self' https://telegram.org/js/telegram-web-app.js",
    # The hash is of nothing: inside a frame, Telegram's script adds an empty <style>.
    "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='",
    "img-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    # A room shows the rules and the recap in a frame of its own.
    "frame-src 'self'",
    "frame-ancestors 'self' https://web.telegram.org",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    # Addresses hold room codes and the secrets of links.
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "private, no-cache",
}

routes = web.RouteTableDef()


def words_asked(request: web.Request) -> Words:
    return words_in(choose_language(request.query.get("lang"), words_for(request).language))


def document(request: web.Request, template: str, status: int = 200, **context: object) -> web.Response:
    """A template that extends `base.html`, in the visitor's language and under the security policy."""
    bot = request.app[SERVICES].settings.bot_token is not None
    html = environment(words_asked(request)).get_template(template).render(bot=bot, **context)
    response = compressed(request, html.encode(), "text/html", _HEADERS)
    response.set_status(status)
    return response


def missing(request: web.Request, refusal: Refusal) -> web.Response:
    message = refusal.message(words_asked(request))
    return document(request, "missing.html", STATUSES[type(refusal)], message=message)


@routes.get("/")
async def front_page(request: web.Request) -> web.Response:
    return document(request, "front.html", boards=BOARDS, first_game=first_game_options)


@routes.get("/tables")
async def own_tables(request: web.Request) -> web.Response:
    """The front page's list, which it asks for once it has a token."""
    person = await signed_in(request)
    rooms = request.app[SERVICES].rooms
    listed = (await rooms.of(person.id))[:TABLES_SHOWN]
    screens = []
    for listing in listed:
        with suppress(NotSaved, NotFound):
            screens.append(rooms.screen(await rooms.get(listing.code), person.id, person.words))
    return document(request, "tables.html", screens=screens)


@routes.get("/r/{code}")
async def room_page(request: web.Request) -> web.Response:
    try:
        room = await _room_of(request)
    except TooFast as refusal:
        return _ask_for_a_pass(request, refusal)
    except Refusal as refusal:
        return missing(request, refusal)
    lobby = room.status == "lobby"
    return document(request, "room.html", board=BOARDS[room.game_name], code=room.code, lobby=lobby)


@routes.get("/r/{code}/pass")
async def room_pass(request: web.Request) -> web.Response:
    """Opens the page to a member whose address has tried too many wrong codes. It gives no other right."""
    person = await signed_in(request)
    room = await request.app[SERVICES].rooms.joined(request.match_info["code"], person.id)
    return answer({"pass": room.secret("page")})


async def _room_of(request: web.Request) -> Room[Any]:
    rooms, code = request.app[SERVICES].rooms, request.match_info["code"]
    if shown := request.query.get("pass"):
        with suppress(Refusal):
            room = await rooms.get(code)
            if shown.isascii() and hmac.compare_digest(shown, room.secret("page")):
                return room
    with guessing(request):
        return await rooms.get(code)


def _ask_for_a_pass(request: web.Request, refusal: TooFast) -> web.Response:
    """The same page for a right code and a wrong one. Its script fetches a pass for a member."""
    try:
        code = read_code(request.match_info["code"])
    except NotFound as malformed:
        return missing(request, malformed)
    minutes = math.ceil(int(str(refusal.details["seconds"])) / 60)
    return document(request, "too_many_codes.html", STATUSES[TooFast], code=code, minutes=minutes)


@routes.get("/obs/{secret}")
async def stream_page(request: web.Request) -> web.Response:
    try:
        room = await request.app[SERVICES].rooms.streamed(request.match_info["secret"])
    except NotFound as refusal:
        return missing(request, refusal)
    transparent = "transparent" in request.query
    return document(request, "stream.html", board=BOARDS[room.game_name], transparent=transparent)


@routes.get("/rules")
@routes.get("/rules/{game}")
async def rules_page(request: web.Request) -> web.Response:
    board = BOARDS.get(request.match_info.get("game", next(iter(BOARDS))))
    if board is None or board.rules is None:
        return missing(request, NotFound("no_page"))
    return document(request, board.rules, board=board, boards=BOARDS)
