"""The game in plain text, for the bot and the page alike."""

from core.games.sheriff.wording.forms import choice, field, move, pick, stakes
from core.games.sheriff.wording.log import event
from core.games.sheriff.wording.prompts import prompt

__all__ = ["choice", "event", "field", "move", "pick", "prompt", "stakes"]
