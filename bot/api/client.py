"""Makes the Bot API client, and retries calls that must succeed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.methods import Response, TelegramMethod
from aiogram.utils.backoff import Backoff, BackoffConfig
from aiohttp import ClientConnectorError
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from bot.api.topics import outside_lost_topics
from bot.timing import Timing

log = logging.getLogger(__name__)

T = TypeVar("T")

OUTAGE_ERRORS = (TelegramNetworkError, TelegramServerError)
REJECTED_TOKEN_ERRORS = (TelegramUnauthorizedError, TelegramNotFound)


class NotConnected(TelegramNetworkError):
    """No connection could be made, so the request surely never left."""


class ProxyFailed(NotConnected):
    """The proxy could not be reached, or would not connect to Telegram."""


class _Session(AiohttpSession):
    def __init__(self, api_url: str, proxy: str | None, timeout: int) -> None:
        super().__init__(api=TelegramAPIServer.from_base(api_url), timeout=timeout)
        if proxy:
            # aiogram replaces its connector's options with the proxy's, and so loses certifi's certificates.
            options = self._connector_init
            self.proxy = proxy
            self._connector_init |= options


def may_have_arrived(error: TelegramAPIError) -> bool:
    """Whether the call that failed like this may have taken effect all the same."""
    return isinstance(error, OUTAGE_ERRORS) and not isinstance(error, NotConnected)


def make_client(token: str, api_url: str, timing: Timing, proxy: str | None = None) -> Bot:
    session = _Session(api_url, proxy, timing.request_seconds)
    session.middleware(_without_secrets)
    session.middleware(outside_lost_topics)
    session.middleware(_keeping_response_model)
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))


async def persistently(
    call: Callable[[], Awaitable[T]],
    retries: BackoffConfig,
    pause: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> T:
    """Repeats the call until it succeeds, and logs each new kind of failure with a hint for the operator."""
    backoff = Backoff(retries)
    told = None
    while True:
        try:
            return await call()
        except TelegramAPIError as error:
            if type(error) is not told:
                told = type(error)
                log.warning("%s The bot keeps trying; the pages work meanwhile.", _hint(error))
            if isinstance(error, TelegramRetryAfter):
                await asyncio.sleep(error.retry_after)
            else:
                await pause(next(backoff))


def _hint(error: TelegramAPIError) -> str:
    match error:
        case _ if isinstance(error, REJECTED_TOKEN_ERRORS):
            return "Telegram rejects BOT_TOKEN: copy it again from @BotFather, and restart."
        case TelegramConflictError():
            return "Another program takes this bot's updates: stop it, or give this one its own BOT_TOKEN."
        case ProxyFailed():
            return f"Telegram cannot be reached ({error.message}): check TELEGRAM_PROXY."
        case TelegramNetworkError():
            return (
                f"Telegram cannot be reached ({error.message}): check the network and TELEGRAM_API_URL, "
                "and TELEGRAM_PROXY where Telegram is blocked."
            )
    return f"Telegram refuses {error.method.__api_method__} ({error.message})."


async def _without_secrets(
    make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
) -> Any:
    """Strips errors for the log. A network error may quote the token, and a decoding error a whole hand."""
    try:
        return await make_request(bot, method)
    except TelegramNetworkError as error:
        kind = NotConnected if isinstance(error.__cause__, ClientConnectorError) else TelegramNetworkError
        raise kind(method, error.message.partition(":")[0]) from None
    except (ProxyConnectionError, ProxyTimeoutError):
        raise ProxyFailed(method, "the proxy does not answer") from None
    except ProxyError:
        raise ProxyFailed(method, "the proxy refuses to connect") from None
    except ClientDecodeError:
        raise TelegramNetworkError(method, "the answer is not the Bot API's") from None


async def _keeping_response_model(
    make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
) -> Any:
    """aiogram asks pydantic for it at each call. pydantic builds it in 5 ms and caches it weakly."""
    _response_model(method.__returning__)
    return await make_request(bot, method)


@cache
def _response_model(result: Any) -> object:
    return Response[result]
