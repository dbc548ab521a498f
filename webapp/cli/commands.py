"""The `nottingham` command. Each subcommand imports only what it needs, so that each starts quickly."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from webapp.cli.arena import arena
from webapp.cli.terminal import write_utf8

if TYPE_CHECKING:
    from webapp.config.settings import Settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@contextmanager
def faults_in_one_line() -> Iterator[None]:
    from webapp.config.settings import BadSetting

    logging.getLogger("dotenv").setLevel(logging.ERROR)  # `read_settings` reports the same faults itself.
    try:
        yield
    except BadSetting as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(1) from None


def _settings(**overrides: object) -> "Settings":
    from webapp.config.settings import read_settings

    return read_settings(lambda line: typer.echo(line, err=True), **overrides)


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="Address to listen on, in place of LISTEN_HOST.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on, in place of PORT.")] = None,
    share: Annotated[
        bool | None, typer.Option(help="Get a public https address through cloudflared, in place of SHARE.")
    ] = None,
) -> None:
    """Sheriff of Nottingham with friends. With no command, serves the pages, the API and the bot."""
    write_utf8()
    if context.invoked_subcommand is None:
        from webapp.cli import server

        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        for package in ("bot", "core", "webapp"):
            logging.getLogger(package).setLevel(logging.INFO)
        with faults_in_one_line():
            server.serve(_settings(listen_host=host, port=port, share=share))


# A message that is pasted without quotes arrives as extra arguments, which an error would repeat.
@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def setup(
    context: typer.Context,
    token: Annotated[str | None, typer.Option(help="The bot's token, or BotFather's whole message.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")] = False,
    stun: Annotated[
        bool, typer.Option("--stun", help="Use Cloudflare's STUN server, which sees callers' IP addresses.")
    ] = False,
    proxy: Annotated[str | None, typer.Option(help="An http or socks5 proxy for Telegram.")] = None,
    domain: Annotated[str | None, typer.Option(help="Write deploy/.env, for Docker on this domain.")] = None,
) -> None:
    """Take a bot's token, check it with Telegram and write it to .env."""
    from webapp.cli.setup import Answers, set_up

    if any(word.startswith("--") for word in context.args):
        context.fail("It takes only the options --token, --yes, --stun, --proxy and --domain.")
    if context.args:
        token = " ".join((token or "", *context.args))
    with faults_in_one_line():
        set_up(Answers(token=token, proxy=proxy, stun=stun, domain=domain, ask=not yes))


@app.command()
def doctor() -> None:
    """Check the token, the webhook, the public address, the Mini App, the database and TURN."""
    from webapp.cli.doctor import examine
    from webapp.cli.startup import run

    with faults_in_one_line():
        findings = run(examine(_settings()))
    for finding in findings:
        typer.echo(f"{finding.state:<6}{finding.text}")
    raise typer.Exit(any(finding.state == "FAULT" for finding in findings))


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy, or - for standard output.")],
) -> None:
    """Copy the SQLite database, safely, while the server runs."""
    from webapp.cli import backups

    with faults_in_one_line():
        typer.echo(backups.back_up(_settings().database_url, file), err=file == backups.STREAM)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]) -> None:
    """Check a backup, and put it in the place of the stopped SQLite database."""
    from webapp.cli import backups

    with faults_in_one_line():
        typer.echo(backups.restore(_settings().database_url, file))


@app.command()
def move(url: Annotated[str, typer.Argument(help="An empty database: postgresql://…")]) -> None:
    """Copy a stopped SQLite installation into PostgreSQL."""
    from webapp.cli import backups
    from webapp.config.settings import read_settings

    with faults_in_one_line():
        here, there = _settings().database_url, read_settings(database_url=url).database_url
        typer.echo(backups.move(here, there))


app.command()(arena)

if __name__ == "__main__":
    app()
