"""The game in plain text, as `core.engine.Wording` asks, and the pieces that boards are made of."""

from core.games.gnomes.wording.forms import choice, field, move, pick
from core.games.gnomes.wording.log import cast, claim, deed, event, highlight, story, wit
from core.games.gnomes.wording.prompts import progress, prompt
from core.games.gnomes.wording.prospects import stakes

__all__ = [
    "cast",
    "choice",
    "claim",
    "deed",
    "event",
    "field",
    "highlight",
    "move",
    "pick",
    "progress",
    "prompt",
    "stakes",
    "story",
    "wit",
]
