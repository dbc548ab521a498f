"""`nottingham setup`, which takes a bot's token, checks it and writes `.env`. It never prints the token."""

import re
import secrets
import subprocess
import sys
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import typer
from yarl import URL

from bot.render.links import Links
from webapp.cli import terminal
from webapp.cli.startup import run
from webapp.cli.telegram_check import TokenRefused, Unreachable, asking_telegram
from webapp.config import env_file
from webapp.config.env_writer import write_settings
from webapp.config.invocation import command_name
from webapp.config.settings import BadSetting, TelegramSettings, env_file_faults, read_settings, validated

PUBLIC_STUN = "stun:stun.cloudflare.com:3478"
COMPOSE_FILE = Path("deploy", "compose.yaml")
SECONDS_TO_ANSWER = 10

_TOKEN_IN_TEXT = re.compile(r"\d+:[\w-]{30,}", re.ASCII)
_TOKEN_ALONE = re.compile(r"\d+:[\w-]+", re.ASCII)
_NO_TOKEN = "That holds no token. A token is digits, a colon and about 35 letters, as @BotFather sends it."
_ABOUT_STUN = """
Voice and camera work within one network. Between homes they need a STUN server, and Cloudflare has a public
one. It sees the IP address of each player who joins a call, but no sound, picture or game. The players in a
call learn each other's IP addresses too."""


@dataclass(frozen=True, kw_only=True)
class Answers:
    """What the command line has already said."""

    token: str | None
    proxy: str | None
    stun: bool
    domain: str | None
    ask: bool


def token_in(pasted: str) -> str | None:
    """Finds the token in any text. Of several it takes the last, which in a copied chat is the newest."""
    visible = "".join(char for char in pasted if unicodedata.category(char) != "Cf")
    if found := _TOKEN_IN_TEXT.findall(visible):
        return str(found[-1])
    return visible.strip() if _TOKEN_ALONE.fullmatch(visible.strip()) else None


def set_up(answers: Answers) -> None:
    domain = answers.domain and _domain_in(answers.domain)
    if domain and not COMPOSE_FILE.exists():
        raise BadSetting(f"--domain writes the settings for {COMPOSE_FILE}. Run it in a clone's top folder.")
    file = COMPOSE_FILE.with_name(".env") if domain else env_file.ENV_FILE
    with env_file_faults():
        present = {line.name.upper(): line.value for line in env_file.read_lines(file) if line.value}
    try:
        values, links = _working_bot(answers, file)
    except EOFError:
        raise BadSetting("Nothing was written: the input ended without a token that works.") from None
    if domain:
        values["DOMAIN"] = domain
        if "TURN_SECRET" not in present:
            values["TURN_SECRET"] = secrets.token_hex(32)
    elif answers.stun or (answers.ask and not present.keys() & {"STUN_URL", "TURN_URL"} and _wants_stun()):
        values["STUN_URL"] = PUBLIC_STUN
    try:
        write_settings(file, values)
    except (OSError, subprocess.CalledProcessError):
        raise BadSetting(f"Cannot write {file.absolute()}. Run this in a folder of your own.") from None
    typer.echo(f"\nSaved {', '.join(values)} in {file.absolute()}, which only you can read.")
    if domain:
        typer.echo(f"Point {domain} at this machine, and start the server:")
        typer.echo(f"  docker compose -f {COMPOSE_FILE.as_posix()} up -d --build")
        typer.echo(f"In @BotFather: Bot Settings, Configure Mini App, Enable, with https://{domain}")
    else:
        _say_how_to_start()
    typer.echo(f"Then add the bot to a group: {links.add_to_group}")


def _working_bot(answers: Answers, file: Path) -> tuple[dict[str, str], Links]:
    """Returns the settings with which Telegram answered. At a terminal, it asks again after a fault."""
    can_retry = answers.ask and sys.stdin.isatty()
    proxy = answers.proxy
    token = _first_token(answers, file)
    while True:
        try:
            settings = validated(TelegramSettings, _env_file=file, bot_token=token, telegram_proxy=proxy)
            links = run(_links(settings))
            break
        except BadSetting as fault:
            cause = f"Telegram: {fault}" if isinstance(fault, TokenRefused | Unreachable) else str(fault)
            if not (can_retry and (proxy or isinstance(fault, TokenRefused | Unreachable))):
                raise BadSetting(f"Nothing was written. {cause}") from None
            typer.echo(cause)
            if isinstance(fault, TokenRefused):
                token = _ask_for_token()
            else:
                question = "Paste a proxy's address, or press Enter to try again (it stays hidden): "
                proxy = terminal.ask_secret(question).strip() or answers.proxy
    typer.echo(f"The token works. Your bot is @{links.username}.")
    values = {"BOT_TOKEN": token}
    if proxy and settings.proxy_url:
        values["TELEGRAM_PROXY"] = settings.proxy_url
    return values, links


async def _links(settings: TelegramSettings) -> Links:
    async with asking_telegram(settings, SECONDS_TO_ANSWER) as client:
        return Links(str((await client.get_me()).username), site=None, has_main_app=False)


def _first_token(answers: Answers, file: Path) -> str:
    if answers.token is not None:
        if token := token_in(answers.token):
            return token
        raise BadSetting(f"--token: {_NO_TOKEN}")
    current = None
    with suppress(BadSetting):
        secret = validated(TelegramSettings, _env_file=file).bot_token
        current = secret and secret.get_secret_value()
    if not answers.ask:
        if current:
            return current
        raise BadSetting("--yes asks nothing, so give the token with --token.")
    typer.echo("In Telegram, send /newbot to https://t.me/BotFather and copy its last answer.")
    return _ask_for_token(current or None)


def _ask_for_token(current: str | None = None) -> str:
    keep = ", or just Enter to keep the saved one" if current else ""
    question = f"Paste the token or the whole message, and press Enter{keep} (it stays hidden): "
    pasted = terminal.ask_secret(question)
    if current and not pasted.strip():
        return current
    while (token := token_in(pasted)) is None:
        # Piped input arrives line by line, and the token is in the middle of BotFather's message.
        pasted = (
            terminal.ask_secret(f"{_NO_TOKEN}\n{question}") if sys.stdin.isatty() else terminal.read_line()
        )
    return token


def _wants_stun() -> bool:
    typer.echo(_ABOUT_STUN)
    return terminal.ask_yes_or_no("Use that STUN server?")


def _domain_in(written: str) -> str:
    with suppress(ValueError):
        url = URL(written.strip() if "//" in written else f"https://{written.strip()}")
        name = (url.raw_host or "").rstrip(".")
        if (
            re.fullmatch(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+", name)
            and url.path == "/"
            and url.is_default_port()
        ):
            if re.search(r"(^|\.)example\.org$", name):
                raise BadSetting("--domain: this is the manual's example. Write your own domain.")
            return name
    raise BadSetting("--domain: write a domain name with no port or path, such as play.example.org")


def _say_how_to_start() -> None:
    try:
        settings = read_settings(typer.echo)
    except BadSetting as fault:
        typer.echo(f"Before the server can start, mend this: {fault}")
        return
    share = "" if settings.public_url or settings.share else " --share"
    typer.echo(f"Start the server in this folder: {command_name()}{share}")
