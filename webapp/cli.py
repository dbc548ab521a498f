"""The `nottingham` command."""

import logging
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="Address to listen on, in place of LISTEN_HOST.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on, in place of PORT.")] = None,
) -> None:
    """Sheriff of Nottingham with friends. With no command, serves the pages, the API and the bot."""
    if context.invoked_subcommand is not None:
        return
    from webapp import serving
    from webapp.settings import BadSetting, read_settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        serving.serve(read_settings(listen_host=host, port=port))
    except BadSetting as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(1) from None


if __name__ == "__main__":
    app()
