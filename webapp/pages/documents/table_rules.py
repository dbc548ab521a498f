"""Reads, from the address of a rules page, the table whose rules it is to show."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from core.engine import Game, Options


class TableRules(Struct, frozen=True):
    options: Options
    seats: int | None
    """None while the table is still gathering."""
    timed: bool


def table_rules(game: Game[Any, Any], query: Mapping[str, str]) -> TableRules | None:
    """Returns None, for the general rules, unless each of the game's options has a valid value."""
    options = {
        option.name: value
        for option in game.options
        for value in option.values
        if query.get(option.name) == str(value).lower()
    }
    if len(options) < len(game.options):
        return None
    counts = {str(count): count for count in range(game.seating.least, game.seating.most + 1)}
    return TableRules(options, counts.get(query.get("seats", "")), timed=query.get("seconds") != "0")
