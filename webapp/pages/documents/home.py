"""The front page, its list of the visitor's tables, and the rules pages."""

from contextlib import suppress

from aiohttp import web

from core.engine.errors import NotFound, NotSaved
from core.games import GAMES
from core.results import daily
from core.rooms.model.options import first_game_options
from webapp.games import BOARDS
from webapp.http.auth import signed_in
from webapp.http.services import SERVICES
from webapp.pages.documents.hosting import host_guide
from webapp.pages.documents.responses import document, error_page
from webapp.pages.documents.table_rules import table_rules

TABLES_SHOWN = 6

routes = web.RouteTableDef()


@routes.get("/")
async def front_page(request: web.Request) -> web.Response:
    guide = host_guide(request)
    return document(
        request,
        "front.html",
        guide=guide,
        boards=BOARDS,
        first_game=first_game_options,
        daily_game=daily.GAME,
    )


@routes.get("/tables")
async def own_tables(request: web.Request) -> web.Response:
    """Returns the visitor's tables. The front page asks for them once it has a token."""
    person = await signed_in(request)
    rooms = request.app[SERVICES].rooms
    listed = (await rooms.of(person.id))[:TABLES_SHOWN]
    screens = []
    for listing in listed:
        with suppress(NotSaved, NotFound):
            screens.append(rooms.screen(await rooms.get(listing.code), person.id, person.words))
    return document(request, "tables.html", screens=screens)


@routes.get("/rules")
@routes.get("/rules/{game}")
async def rules_page(request: web.Request) -> web.Response:
    board = BOARDS.get(request.match_info.get("game", next(iter(BOARDS))))
    if board is None or board.rules is None:
        return error_page(request, NotFound("no_page"))
    table = table_rules(GAMES[board.name], request.query)
    return document(request, board.rules, board=board, boards=BOARDS, table=table)
