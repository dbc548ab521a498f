"""The API's routes for accounts: exchanging a nickname or launch data for a token, and `/api/me`."""

from aiohttp import web
from msgspec import Struct

from core.accounts.forgetting import forget
from core.accounts.people import Person, ProfileChange
from core.accounts.profiles import change_profile
from core.engine.errors import Refusal
from core.text import choose_language, words_in
from webapp.api.launch_data import read_launch_data
from webapp.http.auth import signed_in
from webapp.http.bodies import answer, decode
from webapp.http.errors import Unauthorized, refuse, words_for
from webapp.http.rate_limits import address_of
from webapp.http.services import SERVICES

routes = web.RouteTableDef()


class Guest(Struct, forbid_unknown_fields=True):
    name: str
    language: str | None = None


class Launch(Struct, forbid_unknown_fields=True):
    init_data: str


@routes.post("/api/guests")
async def sign_in_as_guest(request: web.Request) -> web.Response:
    request.app[SERVICES].rooms.limits.sign_ins.spend(address_of(request))
    guest = decode(await request.read(), Guest)
    people = request.app[SERVICES].people
    language = choose_language(guest.language, words_for(request).language)
    try:
        person = await people.guest(guest.name, language)
    except Refusal as refusal:
        return refuse(refusal, words_in(language))
    return answer({"token": await people.issue_token(person.id)})


@routes.post("/api/telegram")
async def sign_in_with_telegram(request: web.Request) -> web.Response:
    request.app[SERVICES].rooms.limits.sign_ins.spend(address_of(request))
    launch = decode(await request.read(), Launch)
    services = request.app[SERVICES]
    if (token := services.settings.bot_token) is None:
        raise Unauthorized("no_bot")
    user = read_launch_data(launch.init_data, token.get_secret_value(), services.rooms.now())
    person = await services.people.from_telegram(user.id, user.full_name, user.language_code)
    return answer({"token": await services.people.issue_token(person.id)})


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    return _profile(await signed_in(request))


@routes.patch("/api/me")
async def change_me(request: web.Request) -> web.Response:
    person = await signed_in(request)
    services, wanted = request.app[SERVICES], decode(await request.read(), ProfileChange)
    return _profile(await change_profile(services.rooms, services.people, person.id, wanted))


@routes.delete("/api/me")
async def forget_me(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    await forget(services.rooms, (await signed_in(request)).id)
    return answer({})


def _profile(person: Person) -> web.Response:
    return answer(
        {
            "name": person.name,
            "character": person.character,
            "language": person.language,
            "telegram": person.telegram_id is not None,
        }
    )
