"""Reads and validates the settings, from the environment or `.env`. None is required."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Network, IPv6Network
from typing import Annotated, TypeVar

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    Field,
    IPvAnyNetwork,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from core.storage.urls import check_url
from webapp.config import env_file
from webapp.config.ice_addresses import IceAddress, read_ice_addresses
from webapp.config.placeholders import placeholders
from webapp.config.proxy_address import read_proxy_address

TELEGRAM = "https://api.telegram.org"
LOOPBACK = IPv4Network("127.0.0.0/8"), IPv6Network("::1")


class BadSetting(Exception):
    """The message is one line that names the setting and says what to do. It never repeats the value."""


def _web_address(value: str) -> str:
    with suppress(ValueError):
        url = URL(value)
        if url.scheme in ("http", "https") and url.host and not (url.query_string or url.fragment):
            return str(url).rstrip("/")
    raise ValueError("write a full address, such as https://play.example.org")


WebAddress = Annotated[str, AfterValidator(_web_address)]


class TelegramSettings(BaseSettings):
    """The settings that reach Telegram. `setup` reads only these, so that it works whatever else is wrong."""

    model_config = SettingsConfigDict(
        env_file=env_file.ENV_FILE,
        env_file_encoding=env_file.ENCODING,
        env_ignore_empty=True,
        extra="ignore",
    )

    bot_token: SecretStr | None = None
    telegram_api_url: WebAddress = TELEGRAM
    telegram_proxy: SecretStr | None = None

    @property
    def proxy_url(self) -> str | None:
        return self.telegram_proxy.get_secret_value() if self.telegram_proxy else None

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, values: dict[str, object]) -> dict[str, object]:
        stripped = {
            name: value.strip() if isinstance(value, str) else value for name, value in values.items()
        }
        return {name: value for name, value in stripped.items() if value != ""}

    @field_validator("bot_token")
    @classmethod
    def _only_the_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("paste only the token from BotFather's message: digits, a colon, then letters")
        return token

    @field_validator("telegram_proxy")
    @classmethod
    def _a_supported_proxy(cls, proxy: SecretStr | None) -> SecretStr | None:
        return proxy and SecretStr(read_proxy_address(proxy.get_secret_value()))


class Settings(TelegramSettings):
    share: bool = False
    public_url: WebAddress | None = None
    webhook: bool = False
    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{user_data_path('nottingham')}/nottingham.db"
    )
    listen_host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    stun_url: Annotated[tuple[IceAddress, ...], NoDecode] = ()
    turn_url: Annotated[tuple[IceAddress, ...], NoDecode] = ()
    turn_secret: SecretStr | None = None
    rate_limits: bool = True
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...] | None, NoDecode] = None
    allowed_groups: Annotated[frozenset[int], NoDecode] = frozenset()
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)

    @property
    def https(self) -> bool:
        return self.share or (self.public_url or "").startswith("https://")

    @property
    def proxies(self) -> tuple[IPv4Network | IPv6Network, ...]:
        """The networks whose `X-Forwarded-For` is trusted. By default that is only this machine."""
        if self.trusted_proxies is None:
            return LOOPBACK
        return (*self.trusted_proxies, *LOOPBACK) if self.share else self.trusted_proxies

    @property
    def mini_app(self) -> bool:
        return self.bot_token is not None and self.https

    @field_validator("*", mode="before")
    @classmethod
    def _as_people_write_it(cls, value: object, field: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        listed = value.replace(",", " ").split()
        if kind := {"stun_url": "stun", "turn_url": "turn"}.get(field.field_name or ""):
            return [address for written in listed for address in read_ice_addresses(written, kind)]
        return listed if field.field_name in ("trusted_proxies", "allowed_groups") else value

    @field_validator("public_url")
    @classmethod
    def _a_whole_site(cls, url: str | None, others: ValidationInfo) -> str | None:
        if url and URL(url).path != "/":
            raise ValueError("leave out the path: Nottingham is served from the root of its address")
        return None if others.data.get("share") else url

    @field_validator("listen_host")
    @classmethod
    def _open_to_the_tunnel(cls, host: str, others: ValidationInfo) -> str:
        if others.data.get("share") and host not in ("127.0.0.1", "localhost", "0.0.0.0", "::1", "::"):
            raise ValueError("the tunnel connects through this machine itself, so write 127.0.0.1 or 0.0.0.0")
        return host

    @field_validator("webhook")
    @classmethod
    def _reachable(cls, on: bool, others: ValidationInfo) -> bool:
        if others.data.get("share"):
            return False
        url = URL(others.data.get("public_url") or "")
        if on and not url:
            raise ValueError("set PUBLIC_URL to where Telegram can reach this server, or turn WEBHOOK off")
        deliverable = url.scheme == "https" and url.port in (443, 80, 88, 8443)
        if on and others.data.get("telegram_api_url") == TELEGRAM and not deliverable:
            raise ValueError("Telegram needs an https PUBLIC_URL on port 443, 80, 88 or 8443")
        return on

    @field_validator("allowed_groups")
    @classmethod
    def _groups_only(cls, chats: frozenset[int]) -> frozenset[int]:
        if any(chat >= 0 for chat in chats):
            raise ValueError("a group's id starts with a minus, such as -1001234567890")
        return chats

    @field_validator("turn_secret")
    @classmethod
    def _paired_with_a_relay(cls, secret: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if others.data.get("turn_url") and not secret:
            raise ValueError("set it to coturn's static-auth-secret, or remove TURN_URL")
        if secret and not others.data.get("turn_url"):
            raise ValueError("set TURN_URL to the relay that it belongs to, or remove it")
        return secret

    @field_validator("database_url")
    @classmethod
    def _a_supported_database(cls, url: str) -> str:
        return check_url(url)


_ADVICE = {
    "bool_parsing": "write on or off",
    "int_parsing": "write a whole number",
    "ip_any_network": "write addresses or networks, such as 10.0.0.0/8, with commas between",
}


S = TypeVar("S", bound=TelegramSettings)


def read_settings(warn: Callable[[str], object] = lambda _: None, **overrides: object) -> Settings:
    """Raises `BadSetting` for the first fault. `warn` is given a line for each mistake that is not fatal."""
    known = set(map(str.upper, Settings.model_fields))
    with env_file_faults():
        written = _as_written(known, overrides)
        mistakes = [*env_file.mistakes(known), *placeholders(written)]
    for mistake in mistakes:
        if mistake.fatal:
            raise BadSetting(mistake.text)
    settings = validated(Settings, **overrides)
    for mistake in mistakes:
        warn(mistake.text)
    if settings.share and "PUBLIC_URL" in written:
        warn("SHARE: the tunnel's address is used in place of PUBLIC_URL, and the bot uses no webhook.")
    return settings


def validated(kind: type[S], **overrides: object) -> S:
    """Raises `BadSetting` for a wrong value. An override of None is ignored."""
    try:
        with env_file_faults():
            return kind(**{name: value for name, value in overrides.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        advice = _ADVICE.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise BadSetting(f"{str(first['loc'][0]).upper()}: {advice}") from None


@contextmanager
def env_file_faults() -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise BadSetting(".env: save the file as UTF-8") from None
    except OSError as error:
        raise BadSetting(f".env: this user cannot read it ({error.strerror})") from None


def _as_written(known: set[str], overrides: dict[str, object]) -> dict[str, str]:
    """Returns the value that counts for each setting, before it is validated."""
    sources = dotenv_values(env_file.ENV_FILE, encoding=env_file.ENCODING), os.environ, overrides
    return {
        name.upper(): str(value)
        for source in sources
        for name, value in source.items()
        if value and name.upper() in known
    }
