"""Each game's look in chat. Nothing else in the bot asks which game it is drawing."""

from bot.display.look import Look
from bot.games.gnomes import GnomesLook
from bot.games.sheriff import SheriffLook
from core.games import GAMES

FIRST = SheriffLook("sheriff", command="new")
"""What `/rules` explains where there is no table."""

_OWN = {look.game: look for look in (FIRST, GnomesLook("gnomes", command="gnomes"))}

LOOKS: dict[str, Look] = {name: _OWN.get(name) or Look(name, command=name) for name in GAMES}
COMMANDS = {look.command: game for game, look in LOOKS.items()}
