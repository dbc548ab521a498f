"""The picture of a game's final scores."""

from core.results.picture.painter import NotDrawn as NotDrawn
from core.results.picture.painter import Painter as Painter
from core.results.picture.painter import Scoreboard as Scoreboard
