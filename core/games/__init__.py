"""The games. This is the only module that names them all."""

from typing import Any

from core.engine import Game

GAMES: dict[str, Game[Any, Any]] = {}
