"""The "open in browser" link, for a webview that cannot make calls. It signs the same person in, once."""

from aiohttp import web
from msgspec import Struct

from webapp.http.auth import signed_in
from webapp.http.bodies import answer, decode
from webapp.http.errors import Unauthorized
from webapp.http.rate_limits import address_of
from webapp.http.services import SERVICES
from webapp.pages.documents.responses import document

MINUTES_VALID = 5

routes = web.RouteTableDef()


class Claim(Struct, forbid_unknown_fields=True):
    secret: str


@routes.post("/api/rooms/{code}/handover")
async def make_link(request: web.Request) -> web.Response:
    services, person = request.app[SERVICES], await signed_in(request)
    services.rooms.limits.sign_ins.spend(address_of(request))
    room = await services.rooms.joined(request.match_info["code"], person.id)
    expires_at = services.rooms.now() + MINUTES_VALID * 60
    secret = await services.people.issue_handover(person.id, room.code, expires_at)
    # A fragment reaches no proxy's log, and a messenger's preview of the link does not use it up.
    return answer({"link": f"{services.addresses.public or ''}/open?lang={person.language}#{secret}"})


@routes.get("/open")
async def landing_page(request: web.Request) -> web.Response:
    return document(request, "call/handover.html")


@routes.post("/api/handover")
async def use_link(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    services.rooms.limits.sign_ins.spend(address_of(request))
    secret = decode(await request.read(), Claim).secret.strip()
    found = await services.people.claim_handover(secret, services.rooms.now())
    if found is None:
        raise Unauthorized("call_link_used", minutes=MINUTES_VALID)
    person, code = found
    return answer({"token": await services.people.issue_token(person), "code": code})
