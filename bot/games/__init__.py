"""Each game's look in chat. Nothing else in the bot asks which game it is drawing."""

from bot.display.look import Look
from bot.games.sheriff import SheriffLook
from core.games import GAMES

FIRST = SheriffLook("sheriff", command="new")
"""What `/rules` explains where there is no table."""

LOOKS: dict[str, Look] = {name: Look(name, command=name) for name in GAMES} | {FIRST.game: FIRST}
