"""Finds the person whom a token belongs to."""

from aiohttp import hdrs, web

from core.accounts.people import People, Person
from webapp.http.errors import PERSON, Unauthorized
from webapp.http.services import SERVICES


async def bearer_of(people: People, token: str) -> Person:
    if (person := await people.bearer_of(token.strip())) is None:
        raise Unauthorized("bad_token")
    return person


async def signed_in(request: web.Request) -> Person:
    """Returns the bearer of the request's token. From then on, refusals are worded in their language."""
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("bad_token")
    request[PERSON] = await bearer_of(request.app[SERVICES].people, token)
    return request[PERSON]


async def reader_of(request: web.Request) -> int | None:
    """Returns the bearer's id for a route that needs no token. A token that is not valid counts as none."""
    try:
        return (await signed_in(request)).id
    except Unauthorized:
        return None
