"""The games. This is the only module that names them all."""

from typing import Any

from core.engine import Game
from core.games.gnomes import GNOMES
from core.games.sheriff import SHERIFF

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (SHERIFF, GNOMES)}
