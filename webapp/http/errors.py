"""Turns refusals into HTTP responses in the client's language."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden, NotFound, NotSaved, Refusal, TooFast, Unfit
from core.text import Words, choose_language, words_in
from webapp.http.bodies import LARGEST_BODY, NotJson, answer

PERSON = web.RequestKey("person", Person)


class Unauthorized(Refusal):
    pass


STATUSES: dict[type[Refusal], int] = {
    NotJson: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    Unfit: 422,
    TooFast: 429,
    NotSaved: 503,
}
_AIOHTTP_REFUSALS = {
    404: Refusal("no_route"),
    405: Refusal("wrong_method"),
    413: Refusal("too_large", most=LARGEST_BODY // 1024),
}


def explain(refusal: Refusal, words: Words) -> dict[str, str]:
    table = {"table": str(refusal.details["table"])} if refusal.code == "moved" else {}
    return {"error": refusal.code, "message": refusal.message(words)} | table


def refuse(refusal: Refusal, words: Words) -> web.Response:
    status = next(status for kind, status in STATUSES.items() if isinstance(refusal, kind))
    response = answer(explain(refusal, words), status)
    if isinstance(refusal, Unauthorized):
        response.headers[hdrs.WWW_AUTHENTICATE] = "Bearer"
    if "seconds" in refusal.details:
        response.headers[hdrs.RETRY_AFTER] = str(refusal.details["seconds"])
    return response


def words_for(request: web.Request) -> Words:
    """Returns the player's language once they are signed in, and until then their browser's."""
    if PERSON in request:
        return request[PERSON].words
    accepted = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")
    return words_in(choose_language(*(tag.partition(";")[0] for tag in accepted)))


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return refuse(refusal, words_for(request))
    except (web.RequestPayloadError, ConnectionError) as error:
        if error is not request.content.exception():
            raise
        # The body keeps this error, so its traceback would make a cycle with the request.
        error.__traceback__ = None
        return refuse(NotJson("not_json"), words_for(request))
    except web.HTTPClientError as error:
        # The router keeps its 404 or 405 on the request, so the traceback would make a cycle with the body.
        error.__traceback__ = None
        if request.path.startswith("/api/"):
            reason = _AIOHTTP_REFUSALS.get(error.status, Refusal("bad_request"))
            response = answer(explain(reason, words_for(request)), error.status)
        else:
            response = web.Response(status=error.status, text=error.text)
        if hdrs.ALLOW in error.headers:
            response.headers[hdrs.ALLOW] = error.headers[hdrs.ALLOW]
        return response
