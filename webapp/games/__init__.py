"""Each game's board in the browser. A game that is not listed here gets the generic board."""

from core.games import GAMES
from webapp.games.board import Board
from webapp.games.gnomes.board import GnomesBoard
from webapp.games.sheriff.board import SheriffBoard

_BOARD_TYPES: dict[str, type[Board]] = {"sheriff": SheriffBoard, "gnomes": GnomesBoard}

BOARDS = {name: _BOARD_TYPES.get(name, Board)(name) for name in GAMES}
