"""The API's HTTP routes for rooms, statistics and recaps."""

from typing import Any

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict

from core.accounts.people import Person
from core.engine.errors import Forbidden, Unfit
from core.results import daily, statistics
from core.results.recaps import read_recap
from core.rooms.model.room import Room
from core.rooms.runtime.daily import DAILY, open_daily
from core.storage.results.daily import day_of
from webapp.api.json_shapes import event_json, screen_json
from webapp.http.auth import reader_of, signed_in
from webapp.http.bodies import answer, decode
from webapp.http.errors import words_for
from webapp.http.rate_limits import address_of
from webapp.http.services import SERVICES
from webapp.live.sockets import Play

routes = web.RouteTableDef()


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] = {}
    play: bool = True


class Join(Struct, forbid_unknown_fields=True):
    play: bool = True


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    person = await signed_in(request)
    new = decode(await request.read(), NewRoom)
    rooms, options = request.app[SERVICES].rooms, dict(new.options)
    if not DAILY.read(options.pop(DAILY.name, DAILY.default)):
        room = await rooms.create(person, new.game, options, new.play)
    elif new.play:
        room = await open_daily(rooms, person, new.game, options)
    else:
        raise Unfit("daily_fixed")
    return _screen(request, room, person)


@routes.get("/api/rooms")
async def list_rooms(request: web.Request) -> web.Response:
    person = await signed_in(request)
    return answer({"rooms": await request.app[SERVICES].rooms.of(person.id)})


@routes.post("/api/rooms/{code:[^/]+}/join")
async def join_room(request: web.Request) -> web.Response:
    person = await signed_in(request)
    join = decode(await request.read() or b"{}", Join)
    rooms, code = request.app[SERVICES].rooms, request.match_info["code"]
    try:
        await rooms.joined(code, person.id)
    except Forbidden:
        rooms.limits.misses.check(address_of(request))
    return _screen(request, await rooms.join(code, person, join.play), person)


@routes.get("/api/rooms/{code:[^/]+}")
async def read_room(request: web.Request) -> web.Response:
    person = await signed_in(request)
    room = await request.app[SERVICES].rooms.joined(request.match_info["code"], person.id)
    return _screen(request, room, person)


@routes.post("/api/rooms/{code:[^/]+}/moves")
async def play_move(request: web.Request) -> web.Response:
    person = await signed_in(request)
    move = decode(await request.read(), Play)
    room = await request.app[SERVICES].rooms.play(
        request.match_info["code"], person.id, move.key, move.values
    )
    return _screen(request, room, person)


@routes.get("/api/rooms/{code:[^/]+}/events")
async def read_events(request: web.Request) -> web.Response:
    person = await signed_in(request)
    after = request.query.get("after", "0")
    if not (after.isdecimal() and len(after) < 20):
        raise Unfit("bad_after")
    rooms = request.app[SERVICES].rooms
    room = await rooms.joined(request.match_info["code"], person.id)
    history = await rooms.history(room, person.id, int(after))
    return answer(
        {"events": [event_json(event, version) for version, event in history.events], "next": history.next}
    )


@routes.get("/api/stats")
async def read_statistics(request: web.Request) -> web.Response:
    person = await signed_in(request)
    return answer({"standings": await statistics.of_person(request.app[SERVICES].database, person.id)})


@routes.get("/api/daily")
async def read_daily_result(request: web.Request) -> web.Response:
    """Answers for today or, with `?room=CODE`, for the day of a deal that may have run past midnight."""
    person, services = await signed_in(request), request.app[SERVICES]
    day = day_of(services.rooms.now())
    if code := request.query.get("room"):
        deal = (await services.rooms.joined(code, person.id)).daily
        day = deal.day if deal else day
    result = await daily.result_of(services.database, person.id, day, daily.kind_for(person.telegram_id))
    return answer(asdict(result) | {"share": daily.text_to_share(result, person.words)})


@routes.get("/api/recap/{secret}")
async def recap(request: web.Request) -> web.Response:
    database, reader = request.app[SERVICES].database, await reader_of(request)
    return answer(await read_recap(database, request.match_info["secret"], words_for(request), reader))


def _screen(request: web.Request, room: Room[Any], person: Person) -> web.Response:
    return answer(screen_json(request.app[SERVICES].rooms.screen(room, person.id, person.words)))
