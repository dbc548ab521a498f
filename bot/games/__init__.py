"""Lists each game's renderer. No other part of the bot depends on which game it shows."""

from bot.games.gnomes.renderer import GnomesRenderer
from bot.games.sheriff.renderer import SheriffRenderer
from bot.render.renderer import Renderer
from core.games import GAMES

_CUSTOM = [
    SheriffRenderer("sheriff", command="new"),
    GnomesRenderer("gnomes", command="gnomes"),
]

DEFAULT_RENDERER = _CUSTOM[0]
"""Its game is the one that the welcome offers first, and that `/rules` explains where there is no table."""

RENDERERS = {game: Renderer(game, command=game) for game in GAMES} | {each.game: each for each in _CUSTOM}
"""A game that is not listed above is played with the generic renderer."""

GAME_COMMANDS = {renderer.command: game for game, renderer in RENDERERS.items()}
"""The commands that open a table, each with its game."""

TERMS_COMMANDS = {each.terms.command: each.terms for each in RENDERERS.values() if each.terms}
"""The commands that take a deal's terms, each with its game's reader."""
