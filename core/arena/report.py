"""Formats the results of match-ups as a table for the terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Table

from core.arena.matchups import Matchup, as_typed
from core.arena.results import WinCounts
from core.games import GAMES


def report(matchups: Sequence[Matchup], results: Sequence[WinCounts], seed: int) -> Table:
    """Returns a table with a row for each match-up. Options that all rows share go in the caption."""
    first = matchups[0]
    varied = [name for name in first.options if len({each.options[name] for each in matchups}) > 1]
    fixed = [f"{name}={as_typed(value)}" for name, value in first.options.items() if name not in varied]
    rivals = any(result.contested for result in results)
    caption = ", ".join([first.game, f"{results[0].games:,} games a row", f"seed {seed}", *fixed])
    table = Table(*varied, "player", "against" if rivals else "with", box=box.SIMPLE_HEAD, caption=caption)
    for heading in ("seats", "wins", "95% interval", *["× fair share"] * rivals):
        table.add_column(heading, justify="right")
    for matchup, result in zip(matchups, results, strict=True):
        low, high = result.interval
        table.add_row(
            *(as_typed(matchup.options[name]) for name in varied),
            matchup.player,
            matchup.against,
            str(matchup.seats),
            f"{result.rate:.1%}",
            f"{100 * low:.1f}–{high:.1%}",
            *[f"{result.rate / result.fair_share:.2f}" if result.winners else ""] * rivals,
        )
    return table


def habit_lines(matchups: Sequence[Matchup]) -> list[str]:
    """Returns a line for each habit that was found, without the parameters that have their ordinary value."""
    lines = []
    for each in matchups:
        if each.habit is not None and (habits := GAMES[each.game].habits):
            odd = {name: value for name, value in each.habit.items() if value != habits.parameters[name][0]}
            listed = " ".join(f"{name}={as_typed(value)}" for name, value in odd.items())
            lines.append(f"Against {each.against} with {each.seats} seats: {listed or 'no habit of its own'}")
    return lines
