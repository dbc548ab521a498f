from collections.abc import Mapping
from typing import Any

from core.engine import Game, Option, Scalar
from core.engine.errors import Unfit
from core.text import one_line

HOUR = 60 * 60

# These belong to the room, so the host may change them in the middle of a game.
ROOM_OPTIONS = (
    Option("seconds", 60, (30, 60, 120, 300, HOUR, 8 * HOUR, 24 * HOUR, 0), most=24 * HOUR),
    Option("pace", "natural", ("natural", "instant")),
    Option("locked", False),
    Option("approve_seats", False),
    Option("hide_code", False),
)


def options_of(game: Game[Any, Any]) -> dict[str, Option]:
    return {option.name: option for option in (*game.options, *ROOM_OPTIONS)}


def read_options(game: Game[Any, Any], raw: Mapping[str, object]) -> dict[str, Scalar]:
    """A value for every option. Raises `Unfit`."""
    known = options_of(game)
    for name in raw.keys() - known.keys():
        raise Unfit("unknown_option", option=one_line(name[:32]), known=", ".join(known))
    return {name: option.read(raw.get(name, option.default)) for name, option in known.items()}


def first_game_options(game: Game[Any, Any]) -> dict[str, Scalar]:
    return {option.name: option.first_game for option in game.options if option.first_game is not None}
