"""The list of games. No other module in `core` names them all."""

from typing import Any

from core.engine import Game
from core.games.gnomes import GNOMES
from core.games.sheriff import SHERIFF

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (SHERIFF, GNOMES)}
