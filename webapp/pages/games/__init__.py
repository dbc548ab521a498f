"""Each game's own board. This is the only module of the pages that names them all."""

from core.games import GAMES
from webapp.pages.board import Board
from webapp.pages.games.gnomes import GnomesBoard
from webapp.pages.games.sheriff import SheriffBoard

_OWN: dict[str, type[Board]] = {"sheriff": SheriffBoard, "gnomes": GnomesBoard}

BOARDS = {name: _OWN.get(name, Board)(name) for name in GAMES}
