"""Formats events for a page's chat, log and animations."""

from core.engine import Event
from core.rooms.model.events import Said
from core.rooms.views.presenter import Presenter
from webapp.games import BOARDS
from webapp.live.updates import EventJson
from webapp.pages.templates import render


def log_entry(event: Event, presenter: Presenter) -> EventJson:
    """Returns the event as a line of the chat or the log."""
    if isinstance(event, Said):
        speaker = {"speaker": presenter.speaker(event), "character": event.character, "phrase": event.phrase}
        return {"type": event.type, "line": presenter.speech(event), **speaker}
    return {"type": event.type, "line": presenter.event(event)}


def live_event(event: Event, presenter: Presenter) -> EventJson:
    """Returns the event's log entry, with what the page needs to animate it as it happens."""
    if isinstance(event, Said):
        return log_entry(event, presenter)
    board = BOARDS[presenter.screen.game]
    formatted = board.event_data(event) | log_entry(event, presenter)
    if overlay := board.overlay(event, presenter):
        formatted["moment"] = render(presenter.words, overlay)
    return formatted
