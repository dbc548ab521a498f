"""The `nottingham` command. Each subcommand imports only what it needs, so that each starts quickly."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from webapp.arena_command import arena
from webapp.settings import BadSetting, read_settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@contextmanager
def faults_in_one_line() -> Iterator[None]:
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # What it would warn of is one of those faults.
    try:
        yield
    except BadSetting as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(1) from None


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="Address to listen on, in place of LISTEN_HOST.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on, in place of PORT.")] = None,
) -> None:
    """Sheriff of Nottingham with friends. With no command, serves the pages, the API and the bot."""
    if context.invoked_subcommand is None:
        from webapp import serving
        from webapp.errors import is_our_fault

        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        for package in ("bot", "core", "webapp"):
            logging.getLogger(package).setLevel(logging.INFO)
        logging.getLogger("aiohttp.server").addFilter(is_our_fault)
        with faults_in_one_line():
            serving.serve(read_settings(listen_host=host, port=port))


@app.command()
def doctor() -> None:
    """Check the token, the webhook, the public address, the Mini App, the database and TURN."""
    from webapp.doctor import examine

    with faults_in_one_line():
        findings = asyncio.run(examine(read_settings()))
    for finding in findings:
        typer.echo(f"{finding.state:<6}{finding.text}")
    raise typer.Exit(any(finding.state == "FAULT" for finding in findings))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the SQLite database, safely, while the server runs."""
    from core.storage.copies import back_up
    from core.storage.database import Database
    from webapp.opening import database_faults

    with faults_in_one_line():
        url = read_settings().database_url
        if (source := Database(url).file) is None:
            raise BadSetting(
                'DATABASE_URL names PostgreSQL: back it up with pg_dump "$DATABASE_URL" -Fc -f FILE'
            )
        if not source.exists():
            raise BadSetting(f"DATABASE_URL: there is no database at {source} to back up.")
        with database_faults(url):
            try:
                back_up(source, file)
            except FileExistsError:
                raise BadSetting(f"{file} exists, and is never overwritten. Name a new file.") from None
            except OSError as error:
                raise BadSetting(f"Cannot write {file} ({error.strerror}). Name another place.") from None
    typer.echo(f"Copied {source} to {file}")


@app.command()
def move(url: Annotated[str, typer.Argument(help="An empty database: postgresql://…")]) -> None:
    """Copy a stopped SQLite installation into PostgreSQL."""
    from core.storage import copies
    from core.storage.database import Database
    from webapp.opening import database_faults, place_of, sole_use

    with faults_in_one_line():
        here, there = read_settings().database_url, read_settings(database_url=url).database_url
        source, target = Database(here), Database(there)
        if source.file is None or not source.file.exists() or target.file is not None:
            raise BadSetting("DATABASE_URL must name the SQLite database, and the argument a PostgreSQL one.")
        with sole_use(here), database_faults(there):
            try:
                rows = copies.move(source, target)
            except copies.NotEmpty:
                raise BadSetting(f"{place_of(there)} already holds data. Name an empty database.") from None
    typer.echo(f"Copied {rows} rows to {place_of(there)}. Set DATABASE_URL to it and start the server.")


app.command()(arena)

if __name__ == "__main__":
    app()
