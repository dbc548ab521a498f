"""The game in plain text, as `core.engine.Wording` asks, and the pieces that boards are made of."""

from core.games.gnomes.wording.forms import choice, field, move, pick
from core.games.gnomes.wording.log import event, story
from core.games.gnomes.wording.prompts import prompt
from core.games.gnomes.wording.prospects import stakes

__all__ = ["choice", "event", "field", "move", "pick", "prompt", "stakes", "story"]
