"""The pages of finished games: a recap and its picture, and a person's or a group's statistics."""

from functools import partial

from aiohttp import web
from babel.dates import format_date

from core.engine.errors import Forbidden, NotFound
from core.results import daily, history, seasons, statistics
from core.results.achievements import collection_of
from core.results.recaps import Recap, read_recap
from webapp.games import BOARDS
from webapp.http.auth import reader_of, signed_in
from webapp.http.errors import PERSON
from webapp.http.rate_limits import address_of
from webapp.http.services import PAINTER, SERVICES
from webapp.pages.documents.chart import Chart
from webapp.pages.documents.responses import document, error_page, words_asked

routes = web.RouteTableDef()
GAMES_AT_FIRST = 5


@routes.get("/recap/{secret}")
async def recap_page(request: web.Request) -> web.Response:
    try:
        recap = await _recap(request)
    except NotFound as refusal:
        return error_page(request, refusal)
    except Forbidden as refusal:
        if PERSON in request:
            raise
        message = refusal.message(words_asked(request))
        return document(request, "closed_recap.html", board=BOARDS[daily.GAME], message=message)
    site = request.app[SERVICES].addresses.public or request.url.origin()
    return document(
        request,
        f"games/{recap.game}/recap.html",
        recap=recap,
        board=BOARDS[recap.game],
        chart_of=Chart,
        day=format_date(recap.finished, "long", words_asked(request).language),
        site=site,
        path=request.path,
    )


@routes.get("/recap/{secret}/scores.png")
async def recap_picture(request: web.Request) -> web.Response:
    recap = await _recap(request)
    board = BOARDS[recap.game].recap_picture(recap, words_asked(request).language)
    picture = await request.app[PAINTER].paint_for(
        address_of(request), board, lambda: request.transport is not None
    )
    return web.Response(
        body=picture, content_type="image/png", headers={"Cache-Control": "private, no-cache"}
    )


@routes.get("/stats")
async def own_page(request: web.Request) -> web.Response:
    return document(request, "stats/own.html")


@routes.get("/stats/own")
async def own_record(request: web.Request) -> web.Response:
    """Returns the visitor's statistics. Their page asks for them once it has a token."""
    person = await signed_in(request)
    database = request.app[SERVICES].database
    return _with_games(
        request,
        "stats/record.html",
        await history.of_person(database, person.id, words_asked(request), size=GAMES_AT_FIRST),
        person=person,
        standings=await statistics.of_person(database, person.id),
        collection=await collection_of(database, person.id),
    )


@routes.get("/stats/own/games")
async def own_games(request: web.Request) -> web.Response:
    """Returns more of the visitor's games, for the end of the list on their page."""
    person, database = await signed_in(request), request.app[SERVICES].database
    page = await history.of_person(database, person.id, words_asked(request), request.query.get("before"))
    return _with_games(request, "stats/older.html", page)


@routes.get("/stats/{scope}")
async def group_page(request: web.Request) -> web.Response:
    database, scope = request.app[SERVICES].database, request.match_info["scope"]
    if (title := await statistics.title_of(database, scope)) is None:
        return error_page(request, NotFound("ledger_no_group"))
    before = request.query.get("before")
    try:
        size = history.PAGE_SIZE if before else GAMES_AT_FIRST
        page = await history.of_scope(database, scope, words_asked(request), before, size)
    except NotFound as refusal:
        return error_page(request, refusal)
    return _with_games(
        request,
        "stats/group.html",
        page,
        title=title,
        standings=await statistics.of_scope(database, scope),
        seasons=await seasons.of_scope(database, scope, request.app[SERVICES].rooms.now()),
        month_name=seasons.month_name,
    )


def _with_games(request: web.Request, template: str, page: history.Page, **context: object) -> web.Response:
    day = partial(format_date, format="long", locale=words_asked(request).language)
    return document(request, template, 200, history=page, day=day, **context)


async def _recap(request: web.Request) -> Recap:
    database, reader = request.app[SERVICES].database, await reader_of(request)
    return await read_recap(database, request.match_info["secret"], words_asked(request), reader)
