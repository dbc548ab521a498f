"""Settings, from the environment or `.env`. None is required."""

import re
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError
from yarl import URL


class BadSetting(Exception):
    """One line that names the setting and the cure, and never repeats its value."""


def _web_address(value: str) -> str:
    url = URL(value)
    if url.scheme not in ("http", "https") or not url.host or url.query_string or url.fragment:
        raise ValueError("write a full address, such as https://play.example.org")
    return str(url).rstrip("/")


WebAddress = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    bot_token: SecretStr | None = None
    public_url: WebAddress | None = None
    webhook: bool = False
    telegram_api_url: WebAddress = "https://api.telegram.org"
    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{user_data_path('nottingham')}/nottingham.db"
    )
    listen_host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)

    @property
    def mini_app(self) -> bool:
        return self.bot_token is not None and (self.public_url or "").startswith("https://")

    @field_validator("bot_token")
    @classmethod
    def _only_the_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        if not re.fullmatch(r"\d+:[\w-]+", bare := token.get_secret_value().strip(), re.ASCII):
            raise ValueError("paste only the token from BotFather's message: digits, a colon, then letters")
        return SecretStr(bare)

    @field_validator("public_url")
    @classmethod
    def _a_whole_site(cls, url: str | None) -> str | None:
        if url and URL(url).path != "/":
            raise ValueError("leave out the path: Nottingham is served from the root of its address")
        return url

    @field_validator("webhook")
    @classmethod
    def _reachable(cls, on: bool, others: ValidationInfo) -> bool:
        if on and not others.data.get("public_url"):
            raise ValueError("set PUBLIC_URL to where Telegram can reach this server, or turn WEBHOOK off")
        return on

    @field_validator("database_url")
    @classmethod
    def _a_database_we_know(cls, value: str) -> str:
        try:
            url = make_url(value)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
            raise ValueError("write sqlite:///PATH")
        return value


def read_settings(**overrides: object) -> Settings:
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise BadSetting(
            f"{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}"
        ) from None
