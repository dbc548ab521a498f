"""The picture of a game's final scores."""

from core.results.picture.painter import NotDrawn as NotDrawn
from core.results.picture.painter import Painter as Painter
from core.results.picture.painter import Scoreboard as Scoreboard
from core.rooms.views.screen import Screen


def scoreboard(screen: Screen, language: str) -> Scoreboard | None:
    from core.rooms.views import scoreboard

    return scoreboard.scoreboard(screen, language)
