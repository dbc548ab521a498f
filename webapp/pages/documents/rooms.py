"""The documents of the room page and of the OBS view. Their content then arrives over a socket."""

import hmac
import math
from contextlib import suppress
from typing import Any

from aiohttp import web

from core.accounts.people import LONGEST_NICKNAME
from core.engine.errors import NotFound, Refusal, TooFast
from core.rooms.model.codes import read_code
from core.rooms.model.portraits import PORTRAITS
from core.rooms.model.room import Room
from core.rooms.rules.profiles import portraits_taken
from webapp.games import BOARDS
from webapp.http.auth import signed_in
from webapp.http.bodies import answer
from webapp.http.errors import STATUSES
from webapp.http.rate_limits import limit_wrong_codes
from webapp.http.services import SERVICES
from webapp.pages.documents.responses import document, error_page

routes = web.RouteTableDef()


# Whatever stands in place of a code, slashes included, is answered as a wrong code.
@routes.get("/r/{code:(?s:.*)(?<!/live)(?<!/pass)(?<!/profile)}")
async def room_page(request: web.Request) -> web.Response:
    try:
        room = await _room_of(request)
    except TooFast as refusal:
        return _ask_for_a_pass(request, refusal)
    except Refusal as refusal:
        return error_page(request, refusal)
    lobby = room.status == "lobby"
    board, locked = BOARDS[room.game_name], bool(room.options["locked"])
    return document(request, "room.html", board=board, code=room.code, lobby=lobby, locked=locked)


@routes.get("/r/{code}/pass")
async def room_pass(request: web.Request) -> web.Response:
    """Gives a pass that opens the page, and nothing else, to a member whose address is over its limit."""
    person = await signed_in(request)
    room = await request.app[SERVICES].rooms.joined(request.match_info["code"], person.id)
    return answer({"pass": room.secret("page")})


@routes.get("/r/{code}/profile")
async def profile_form(request: web.Request) -> web.Response:
    """Returns the form for a member's name and portrait. The room page asks for it as its sheet opens."""
    person = await signed_in(request)
    room = await request.app[SERVICES].rooms.joined(request.match_info["code"], person.id)
    return document(
        request,
        "room/profile_form.html",
        person=person,
        longest=LONGEST_NICKNAME,
        portraits=PORTRAITS,
        taken=portraits_taken(room, person.id),
        member=room.members[person.id],
    )


async def _room_of(request: web.Request) -> Room[Any]:
    rooms, code = request.app[SERVICES].rooms, request.match_info["code"]
    if shown := request.query.get("pass"):
        with suppress(Refusal):
            room = await rooms.get(code)
            if shown.isascii() and hmac.compare_digest(shown, room.secret("page")):
                return room
    with limit_wrong_codes(request):
        return await rooms.get(code)


def _ask_for_a_pass(request: web.Request, refusal: TooFast) -> web.Response:
    """Answers alike for a right code and a wrong one. The page's script then fetches a pass for a member."""
    try:
        code = read_code(request.match_info["code"])
    except NotFound as malformed:
        return error_page(request, malformed)
    minutes = math.ceil(int(str(refusal.details["seconds"])) / 60)
    return document(request, "too_many_codes.html", STATUSES[TooFast], code=code, minutes=minutes)


@routes.get("/obs/{secret}")
async def stream_page(request: web.Request) -> web.Response:
    try:
        room = await request.app[SERVICES].rooms.streamed(request.match_info["secret"])
    except NotFound as refusal:
        return error_page(request, refusal)
    transparent = "transparent" in request.query
    return document(request, "stream.html", board=BOARDS[room.game_name], transparent=transparent)
