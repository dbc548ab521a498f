"""Turns the `arena` command's arguments into the list of match-ups to play."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any, TypeVar

from msgspec import Struct

from core.engine import LEVELS, Game, Option, Options, Scalar
from core.games import GAMES

T = TypeVar("T")
ALL = "all"
ADVERSARY = "adversary"
"""The player that is searched for: the habit that does best against the table."""


class BadMatchup(Exception):
    """The arguments cannot be played. The message says why in one line, and lists what can be."""


class Matchup(Struct, frozen=True):
    """The measured player in one seat and `against` in all others. Each is a level or a baseline."""

    game: str
    player: str
    against: str
    seats: int
    options: Options
    habit: Options | None = None
    """The parameters of the measured player, if it is one of the game's habits."""


def plan(
    name: str,
    players: Sequence[str] = (),
    against: Sequence[str] = (),
    seats: Sequence[str] = (),
    options: Sequence[str] = (),
) -> list[Matchup]:
    """Returns every combination of the arguments, each of which may be a list with commas or "all".

    By default, in a game with baselines, the best level plays against every other level and baseline. In a
    cooperative game, or one without them, each fills the whole table, once for every setting of the options.
    """
    game = _one(name, GAMES, "game")
    names = {name: name for name in (*LEVELS, *game.baselines)}
    sizes = {str(size): size for size in range(game.seating.least, game.seating.most + 1)}
    rivals = bool(game.baselines) and not game.cooperative
    searched = {ADVERSARY: ADVERSARY} if game.habits else {}
    chosen = _some(players, names, "player", searched) or list(LEVELS[-1:] if rivals else names)
    tables = _some(against, names, "player")
    counts = _some(seats, sizes, "number of seats") or [game.seating.least]
    return [
        Matchup(game.name, player, table, count, setting)
        for setting in _settings(game, options, rivals)
        for player in chosen
        for table in tables or ([each for each in names if each != player] if rivals else [player])
        for count in counts
    ]


def as_typed(value: Scalar) -> str:
    return str(value).lower()


def _settings(game: Game[Any, Any], typed: Sequence[str], rivals: bool) -> list[Options]:
    options = {option.name: option for option in game.options}
    values = {name: [each.default] if rivals else list(each.values) for name, each in options.items()}
    for entry in typed:
        name, equals, wanted = entry.partition("=")
        option = _one(name, options, "option")
        picked = _some([wanted], _values(option), f"value of {option.name}")
        if not equals or not picked:
            raise BadMatchup(f"Give the option a value, as in {option.name}={as_typed(option.values[-1])}.")
        values[option.name] = picked
    return [dict(zip(values, setting, strict=True)) for setting in product(*values.values())]


def _values(option: Option) -> dict[str, Scalar]:
    return {as_typed(value): value for value in option.values}


def _some(typed: Iterable[str], known: Mapping[str, T], what: str, by_name: Mapping[str, T] = {}) -> list[T]:
    """Returns what was typed. "all" stands for everything `known`, and not for what is only `by_name`."""
    words = [word.strip().lower() for entry in typed for word in entry.split(",") if word.strip()]
    return [
        _one(word, {**known, **by_name}, what) for word in dict.fromkeys(known if ALL in words else words)
    ]


def _one(word: str, known: Mapping[str, T], what: str) -> T:
    try:
        return known[word.strip().lower()]
    except KeyError:
        raise BadMatchup(f"{word!r} is not a known {what}. Choose from: {', '.join(known)}.") from None
