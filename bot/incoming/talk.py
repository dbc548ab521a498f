"""Typed words on their way to the table."""

from typing import Any

from bot.incoming.desk import Desk
from core.engine import Text
from core.engine.errors import Forbidden
from core.rooms.people import Person
from core.rooms.room import Room
from core.text import one_line


async def _say(desk: Desk, room: Room[Any], person: Person, text: str) -> None:
    member = room.members[person.id]
    if member.muted:
        raise Forbidden("muted")
    # Talk has no key to make it count once, and after a crash Telegram delivers it again.
    if not room.chat or (room.chat[-1].name, room.chat[-1].text) != (member.name, one_line(text)):
        await desk.rooms.command(room.code, person.id, "say", text=text)


async def narrate(desk: Desk, room: Room[Any], person: Person, text: str) -> None:
    """What a player types goes to the game if it wants any words of theirs, and else to the table."""
    scene = desk.scenes.bare(room, person)
    for form in filter(None, map(scene.screen.form, scene.look.narrated)):
        field = next(field for field in form.fields if isinstance(field, Text))
        await desk.rooms.play(room.code, person.id, form.key, {field.name: text})
        return
    await _say(desk, room, person, text)
