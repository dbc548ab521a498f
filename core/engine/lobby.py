"""The optional part of a game that comes before its start: what players choose and see in the lobby."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.engine.choices import Pick, Text
from core.engine.events import Seat

Preferences = Mapping[str, str]
"""What one seat's player chose in the lobby, by the field's name. An empty text is no preference."""


@dataclass(frozen=True)
class Lobby:
    fields: tuple[Pick | Text, ...]
    """Each is a form, titled by the message `GAME-lobby-FIELD`. An option's message is `GAME-OPTION`."""
    seating: Callable[[Sequence[Preferences]], Sequence[Seat]]
    """Given each seat's preferences at a full table, returns those seats in the order that they play in."""
    view: Callable[[Any, Sequence[Preferences]], Any]
    """Builds what everyone sees in the lobby, from what the last game carried and each seat's preferences."""
