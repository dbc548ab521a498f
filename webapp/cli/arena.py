"""The `nottingham arena` command, which measures computer players against each other."""

import os
from functools import partial
from typing import Annotated

import typer

Many = list[str] | None


def arena(
    game: Annotated[str, typer.Option(help="Which game to play.")] = "sheriff",
    player: Annotated[Many, typer.Option(help="The level or baseline to measure.")] = None,
    against: Annotated[Many, typer.Option(help="The level or baseline in all other seats.")] = None,
    seats: Annotated[Many, typer.Option(help="Players at the table. By default the fewest.")] = None,
    option: Annotated[Many, typer.Option(help="One of the game's options, as NAME=VALUE.")] = None,
    games: Annotated[int, typer.Option(help="Games for each match-up.")] = 120,
    search_games: Annotated[
        int, typer.Option("--search", help="Games in which the adversary is searched for.")
    ] = 6000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same table.")] = 1,
    jobs: Annotated[int | None, typer.Option(help="Processes. By default one for each core.")] = None,
) -> None:
    """Play computer players against each other and print their win rates.

    --player, --against, --seats and an option's value each take a list with commas, or "all".
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from core.arena import ADVERSARY, BadMatchup, plan, run, search, workers
    from core.arena.report import habit_lines, report

    try:
        matchups = plan(game, player or (), against or (), seats or (), option or ())
        for name, number in (("--games", games), ("--search", search_games), ("--jobs", jobs)):
            if number is not None and number < 1:
                raise BadMatchup(f"{name} must be at least 1.")
    except BadMatchup as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(1) from None

    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    total = sum(games + search_games * (each.player == ADVERSARY) for each in matchups)
    with progress, workers(min(jobs or os.cpu_count() or 1, total)) as pool:
        advance = partial(progress.advance, progress.add_task("Playing", total=total))
        matchups = [
            search(each, search_games, seed, pool, advance) if each.player == ADVERSARY else each
            for each in matchups
        ]
        results = run(matchups, games, seed, pool, advance)
    Console().print(report(matchups, results, seed), *habit_lines(matchups), sep="\n", highlight=False)
