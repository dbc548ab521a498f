"""Asks Telegram about the bot for `setup` and `doctor`, with the client that the bot itself uses."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError

from bot.api.client import REJECTED_TOKEN_ERRORS, ProxyFailed, make_client
from bot.timing import Timing
from webapp.config.settings import BadSetting, TelegramSettings


class TokenRefused(BadSetting):
    pass


class Unreachable(BadSetting):
    pass


@asynccontextmanager
async def asking_telegram(settings: TelegramSettings, seconds: int) -> AsyncIterator[Bot]:
    """Yields a client, and turns its errors into advice that holds neither the token nor the proxy."""
    assert settings.bot_token is not None
    token, api = settings.bot_token.get_secret_value(), settings.telegram_api_url
    try:
        async with make_client(token, api, Timing(request_seconds=seconds), settings.proxy_url) as client:
            yield client
    except REJECTED_TOKEN_ERRORS:
        raise TokenRefused("the token was refused. Copy BOT_TOKEN from @BotFather again.") from None
    except ProxyFailed as error:
        raise Unreachable(
            f"{error.message}. Check the kind, address, user and password in TELEGRAM_PROXY."
        ) from None
    except TelegramAPIError:
        advice = (
            "Check that the proxy in TELEGRAM_PROXY can reach it."
            if settings.proxy_url
            else "Check the network and TELEGRAM_API_URL. "
            "Where Telegram is blocked, set TELEGRAM_PROXY to an http or socks5 proxy."
        )
        raise Unreachable(f"{api} does not answer. {advice}") from None
