"""Decodes and validates the JSON that clients send, and encodes JSON responses."""

from typing import TypeVar

import msgspec
from aiohttp import hdrs, web

from core.engine.errors import Refusal, Unfit
from core.text import one_line

T = TypeVar("T")

LARGEST_BODY = 16 * 1024


class NotJson(Refusal):
    pass


def decode(raw: bytes | str, shape: type[T]) -> T:
    try:
        # This takes two steps, so that broken JSON is never taken for JSON of the wrong shape.
        return msgspec.convert(msgspec.json.decode(raw), shape)
    except msgspec.ValidationError as error:
        raise Unfit("bad_shape", detail=one_line(str(error)[:120])) from None
    except RecursionError:
        raise Unfit("too_deep") from None
    except (msgspec.DecodeError, UnicodeError):
        raise NotJson("not_json") from None


def answer(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={hdrs.CACHE_CONTROL: "no-store"},
    )
