"""The lines that the server prints at its start: what is on, and what to do next."""

from collections.abc import Iterator

import typer

from core.storage.urls import location_of
from webapp.calls.relay import ADVICE, reach_of
from webapp.cli.terminal import print_qr_code
from webapp.config.env_file import ENV_FILE
from webapp.config.invocation import command_name
from webapp.config.settings import Settings
from webapp.http.addresses import Addresses, own_url


def print_banner(settings: Settings, addresses: Addresses, port: int) -> None:
    typer.echo("\n".join(_state(settings, port)))
    if addresses.nearby and not (settings.public_url or settings.share):
        first, *others = addresses.nearby
        typer.echo(f"\nPhones on this network can open {first}, or scan this:")
        print_qr_code(first)
        otherwise = f", or try {' or '.join(others)}" if others else ""
        typer.echo(f"If it does not open, let Python through this machine's firewall{otherwise or '.'}")
    typer.echo("\n".join(("", *_next_steps(settings, addresses), "Ctrl+C stops the server.")))


def print_tunnel_address(url: str | None) -> None:
    if url:
        typer.echo(f"\nPublic address: {url}\nFriends anywhere can open it, or scan this:")
        print_qr_code(url)


def _state(settings: Settings, port: int) -> Iterator[str]:
    yield f"Nottingham is at {own_url(settings.listen_host, port)}"
    yield f"Data: {location_of(settings.database_url)}"
    if settings.public_url:
        yield f"Public address: {settings.public_url}"
    if settings.bot_token is None:
        yield f"Telegram bot: off. Set BOT_TOKEN, in {ENV_FILE.absolute()}, to a token from @BotFather."
    else:
        through = ", through TELEGRAM_PROXY" if settings.telegram_proxy else ""
        yield f"Telegram bot: on, by {'webhook' if settings.webhook else 'long polling'}{through}"
    if not settings.rate_limits:
        yield "Rate limits: off. Remove RATE_LIMITS=off before strangers can reach this server."
    yield f"Calls: {ADVICE[reach_of(settings)]}"
    if settings.mini_app:
        yield "Mini App: on, once the tunnel is open" if settings.share else "Mini App: on"
    else:
        yield "Mini App: off. It needs the bot, and --share or an https PUBLIC_URL."


def _next_steps(settings: Settings, addresses: Addresses) -> Iterator[str]:
    command = command_name()
    if settings.bot_token is None:
        yield "To play alone, open the first address and press Play now."
        yield f"To play in a Telegram group, run: {command} setup"
    if settings.share:
        yield "Opening a tunnel. Its address comes in about ten seconds."
    elif not settings.public_url:
        yield f"For friends anywhere, start with: {command} --share"
        if not addresses.nearby:
            yield f"For phones on this network, start with: {command} --host 0.0.0.0"
