"""Keeps the words that a player wrote in a move's editor, when its form closes before they play it."""

from contextlib import suppress

from bot.delivery.state import Key
from bot.games import RENDERERS
from bot.handlers.services import BotServices
from bot.render.drafts import Draft
from core.accounts.people import Forgotten
from core.engine.errors import Refusal
from core.rooms.model.change import Change
from core.rooms.model.keys import parse_key


def room_changed(services: BotServices, change: Change) -> None:
    if change.room.state is change.before.state:
        return
    for panel in services.delivery.subscriptions.in_memory(change.room.code) or ():
        if _line_in(panel.draft):
            services.delivery.start_task(_send_if_closed(services, panel.key))


def _line_in(draft: Draft) -> str:
    return next((each for each in draft.entries.values() if isinstance(each, str)), "")


async def _send_if_closed(services: BotServices, key: Key) -> None:
    """Plays the words as the game says, or else as a line of chat."""
    assert key.person is not None
    with suppress(Forgotten, Refusal):
        person, room = await services.contacts.get(key.person), await services.rooms.get(key.room)
        panel, context = services.delivery.subscriptions.current(key), services.render_context(room, person)
        # A form that the player is playing has closed too, and a pause only hides the forms.
        if panel is None or panel.input.in_progress or room.status == "paused":
            return
        text, verb = _line_in(panel.draft), parse_key(panel.draft.key).verb
        still_open = any(form.key == panel.draft.key for form in context.screen.choices)
        if not text or still_open or verb not in room.game.verbs:
            return
        services.delivery.set_draft(panel, Draft())
        if move := RENDERERS[room.game_name].unsent_move(context, panel.draft.key, text):
            await services.rooms.play(room.code, person.id, move[0].key, move[1])
        else:
            await services.rooms.command(room.code, person.id, "say", text=text)
