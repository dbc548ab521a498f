"""Each game's look in chat. Nothing else in the bot asks which game it is drawing."""

from bot.games.gnomes import GnomesRenderer
from bot.games.sheriff import SheriffRenderer
from bot.render.renderer import Renderer
from core.games import GAMES

FIRST = SheriffRenderer("sheriff", command="new")
"""What `/rules` explains where there is no table."""

_OWN = {look.game: look for look in (FIRST, GnomesRenderer("gnomes", command="gnomes"))}

RENDERERS: dict[str, Renderer] = {name: _OWN.get(name) or Renderer(name, command=name) for name in GAMES}
COMMANDS = {look.command: game for game, look in RENDERERS.items()}
