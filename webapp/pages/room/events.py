"""Formats events for a page's chat, log and animations."""

from core.engine import Event
from core.rooms.model.events import Said
from core.rooms.views.narrator import Narrator
from webapp.games import BOARDS
from webapp.live.updates import EventJson
from webapp.pages.templates import render


def log_entry(event: Event, narrator: Narrator) -> EventJson:
    """Returns the event as a line of the chat or the log."""
    if isinstance(event, Said):
        speaker = {"speaker": narrator.speaker(event), "character": event.character, "phrase": event.phrase}
        return {"type": event.type, "line": narrator.speech(event), **speaker}
    return {"type": event.type, "line": narrator.event(event)}


def live_event(event: Event, narrator: Narrator) -> EventJson:
    """Returns the event's log entry, with what the page needs to animate it as it happens."""
    if isinstance(event, Said):
        return log_entry(event, narrator)
    board = BOARDS[narrator.screen.game]
    formatted = board.event_data(event) | log_entry(event, narrator)
    if overlay := board.overlay(event, narrator):
        formatted["moment"] = render(narrator.words, overlay)
    return formatted
