"""Typed words on their way to the table."""

from typing import Any, NamedTuple

from bot.games import RENDERERS
from bot.handlers.context import HandlerContext
from core.accounts.people import Person
from core.engine import Text
from core.engine.errors import Forbidden
from core.rooms.model.forms import Form
from core.rooms.model.room import Room
from core.storage.telegram.updates import TypedRow


class Typed(NamedTuple):
    """A message that is no command."""

    chat: int
    message: int
    text: str
    """Empty for a picture or the like."""
    sent_at: float
    late: bool
    about: str | None
    """The code of the table whose board or panel it replies to."""


async def is_repeat(desk: HandlerContext, room: Room[Any], person: Person, form: Form, typed: Typed) -> bool:
    """Whether this message was played before a crash. A form's key changes when it is played."""
    name = f"{room.code}.{form.key}"
    row = TypedRow(
        person=person.id, chat=typed.chat, message=typed.message, form=name, stored_at=desk.rooms.now()
    )
    return await desk.updates.first_form(row) != name


async def narrate(desk: HandlerContext, room: Room[Any], person: Person, typed: Typed) -> None:
    """What a player types goes to the game if it wants any words of theirs, and else to the table.

    A late message was not written for what the game wants now, so it is only ever a line of chat.
    """
    scene = desk.scenes.bare(room, person)
    verbs = ("say",) if typed.late else (*RENDERERS[room.game_name].typed_verbs, "say")
    form = next(filter(None, map(scene.screen.form, verbs)), None)
    if form is None:
        raise Forbidden("muted")
    if await is_repeat(desk, room, person, form, typed):
        return
    if form.verb == "say":
        await desk.rooms.command(room.code, person.id, "say", sent_at=typed.sent_at, text=typed.text)
    else:
        field = next(field for field in form.fields if isinstance(field, Text))
        await desk.rooms.play(room.code, person.id, form.key, {field.name: typed.text})
