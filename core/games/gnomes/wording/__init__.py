"""The game in plain text, as `core.engine.Wording` asks, and the pieces that boards are made of."""

from core.games.gnomes.wording.forms import choice, field, move, pick
from core.games.gnomes.wording.hints import hint
from core.games.gnomes.wording.log import claim, deed, event, wit
from core.games.gnomes.wording.prompts import progress, prompt
from core.games.gnomes.wording.prospects import risk, stakes

__all__ = [
    "choice",
    "claim",
    "deed",
    "event",
    "field",
    "hint",
    "move",
    "pick",
    "progress",
    "prompt",
    "risk",
    "stakes",
    "wit",
]
