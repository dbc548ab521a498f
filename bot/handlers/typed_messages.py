"""Takes a message that is no command to a table, as a line of chat or as a move's text."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from aiogram.types import Message

from bot.delivery.state import Subscription
from bot.games import RENDERERS
from bot.handlers.current_chat import CurrentChat, room_on_buttons
from bot.handlers.late_messages import TelegramClock
from bot.handlers.services import BotServices
from bot.render.taps import mark_of
from core.accounts.people import Person
from core.engine.errors import Forbidden
from core.rooms.model.forms import Form
from core.rooms.model.room import Room


class TypedMessage(NamedTuple):
    chat: int
    id: int
    text: str
    """It is empty for a picture or the like."""
    sent_at: float
    late: bool
    room: str | None
    """The code of the table whose board or panel it replies to."""
    edited_at: int
    """It is 0 for a message as it was first sent."""
    replied_to: str = ""
    """The text of the message that it replies to."""

    @classmethod
    def of(cls, message: Message, clock: TelegramClock) -> "TypedMessage":
        return cls(
            message.chat.id,
            message.message_id,
            message.text or "",
            clock.sent_at(message),
            clock.is_late(message),
            room_on_buttons(message.reply_to_message),
            message.edit_date or 0,
            (message.reply_to_message and message.reply_to_message.text) or "",
        )


@contextmanager
def handling_message(chat: CurrentChat, panel: Subscription) -> Iterator[None]:
    """The person's message has pushed the panel up, so it is posted again below it, in the same thread."""
    with chat.delivery.handling_input(panel):
        chat.delivery.repost_in(panel, chat.topic)
        yield


async def is_repeat(
    services: BotServices, room: Room[Any], person: Person, form: Form, typed: TypedMessage
) -> bool:
    """Whether this message was already played before a crash, and Telegram has delivered it again.

    A form's key changes when it is played, so a repeat finds another key stored for the message.
    """
    name = f"{room.code}.{form.key}"
    return (
        await services.updates.bind_form(person.id, typed.chat, typed.id, name, services.rooms.now()) != name
    )


async def is_new_version(
    services: BotServices, chat: CurrentChat, typed: TypedMessage, form: str, is_command: bool
) -> bool:
    """Whether to act on a message that an edit can correct, given the `form` that it would now be played on.

    Each text is acted on once. Telegram may deliver it again, and reports an edit when someone only reacts.
    """
    if chat.sender is None:
        return not typed.edited_at
    where, mark = (chat.sender.id, typed.chat, typed.id), mark_of(typed.text)
    version = f"{typed.edited_at} {mark} {form}"
    stored = await services.updates.bound_form(*where)
    if stored is not None and " " in stored:
        edited_at, stored_mark, _ = stored.split(" ", 2)
        corrects = typed.edited_at >= max(int(edited_at), 1) and mark != stored_mark
        new = corrects or version == stored
    elif typed.edited_at:
        # Talk stays talk, but a mistyped command can be put right.
        new = is_command and not typed.late
    else:
        new = stored is None
    if new:
        await services.updates.rebind_form(*where, version, services.rooms.now())
    return new


async def say_or_narrate(
    services: BotServices, room: Room[Any], person: Person, typed: TypedMessage, lapsed: str = ""
) -> None:
    """Plays the text as a move if it answers what the game asked this player, and else as a line of chat.

    `lapsed` is the key of a form that closed while its editor was open.
    A late message was not written for what the game asks now, so it is always a line of chat.
    """
    context, renderer = services.render_context(room, person), RENDERERS[room.game_name]
    move = None if typed.late else renderer.typed_move(context, typed.text, typed.replied_to)
    if lapsed and not (move or typed.late):
        move = renderer.unsent_move(context, lapsed, typed.text)
    form, values = move or (context.screen.form("say"), {})
    if form is None:
        raise Forbidden("muted")
    if await is_repeat(services, room, person, form, typed):
        return
    if form.verb == "say":
        await services.rooms.command(room.code, person.id, "say", sent_at=typed.sent_at, text=typed.text)
    else:
        await services.rooms.play(room.code, person.id, form.key, values)
