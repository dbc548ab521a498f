"""The options that every room has, and the reading of a room's and its game's options together.

A new room option needs an entry in `ROOM_OPTIONS` and its messages, which `Option` lists.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from core.engine import Game, Option, Options, Scalar
from core.engine.errors import Unfit
from core.rooms.model.clock import SLOW_SECONDS
from core.text import one_line

HOUR = 60 * 60

# These belong to the room, so the host may change them in the middle of a game.
ROOM_OPTIONS = (
    Option("seconds", 60, (30, 60, 120, 300, HOUR, 8 * HOUR, 24 * HOUR, 0), most=24 * HOUR),
    Option("pace", "natural", ("natural", "instant")),
    Option("narration", "lively", ("lively", "quiet")),
    Option("locked", False),
    Option("approve_seats", False),
    Option("hide_code", False),
)

PRESETS: Mapping[str, Options] = MappingProxyType(
    {
        "tonight": {"seconds": 60, "together": False},
        "post": {"seconds": 24 * HOUR, "together": True},
    }
)
"""Options that a host sets with one tap. Each has the messages `preset-NAME` and `preset-NAME-note`."""


def options_of(game: Game[Any, Any]) -> dict[str, Option]:
    return {option.name: option for option in (*game.options, *ROOM_OPTIONS)}


def read_options(game: Game[Any, Any], raw: Mapping[str, object]) -> dict[str, Scalar]:
    """Checks the given values and adds the default for each option that is left out. Raises `Unfit`."""
    known = options_of(game)
    for name in raw.keys() - known.keys():
        raise Unfit("unknown_option", option=one_line(name[:32]), known=", ".join(known))
    return {name: option.read(raw.get(name, option.default)) for name, option in known.items()}


def with_defaults(game: Game[Any, Any], stored: Mapping[str, Scalar]) -> dict[str, Scalar]:
    """Returns stored values for exactly today's options. One that was added since gets its default."""
    return {name: stored.get(name, option.default) for name, option in options_of(game).items()}


def first_game_options(game: Game[Any, Any]) -> dict[str, Scalar]:
    """Returns the values that suit newcomers better than the defaults."""
    return {option.name: option.first_game for option in game.options if option.first_game is not None}


def is_slow(options: Options) -> bool:
    """Whether moves have so much time that the players are not expected to sit at the table together."""
    return int(options["seconds"]) >= SLOW_SECONDS


def with_preset(options: Options, preset: str) -> dict[str, Scalar]:
    """Applies as much of a preset as these options' game has."""
    return {name: PRESETS[preset].get(name, value) for name, value in options.items()}
