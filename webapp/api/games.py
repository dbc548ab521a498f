"""The API's routes for finished games: a player's history and achievements, and publishing a recap."""

from aiohttp import web

from core.results import history
from core.results.achievements import collection_of
from core.results.recaps import recap_path
from core.rooms.runtime.publishing import publish
from webapp.http.auth import signed_in
from webapp.http.bodies import answer
from webapp.http.services import SERVICES

routes = web.RouteTableDef()


@routes.get("/api/games")
async def list_games(request: web.Request) -> web.Response:
    person, database = await signed_in(request), request.app[SERVICES].database
    return answer(await history.of_person(database, person.id, person.words, request.query.get("before")))


@routes.post("/api/games/{id}/publish")
async def publish_recap(request: web.Request) -> web.Response:
    person, services = await signed_in(request), request.app[SERVICES]
    secret, _ = await publish(services.rooms, person.id, request.match_info["id"])
    return answer({"recap": recap_path(secret)})


@routes.get("/api/achievements")
async def list_achievements(request: web.Request) -> web.Response:
    person = await signed_in(request)
    return answer({"achievements": await collection_of(request.app[SERVICES].database, person.id)})
