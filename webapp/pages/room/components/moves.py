"""Plays the moves that a page sends. A page repeats a move until it is answered, and it must count once."""

from typing import Any

from msgspec import Struct

from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.events import Said
from core.rooms.model.forms import Form, slot_in
from core.rooms.model.room import PersonId, Room
from core.rooms.views.screen import Screen
from webapp.http.bodies import decode
from webapp.pages.room.components.history import VERSIONS_RECALLED
from webapp.pages.room.viewer import Component

_TALK = ("say", "taunt")


class MoveRequest(Struct):
    key: str
    values: dict[str, Any]
    since: int
    """The version that the page showed when it first sent this move."""


class Moves(Component):
    """Answers `{"answer": KEY}` on this socket alone, with an error unless the move is stored.

    A frame's `played` cannot serve for this, since it may be another device's use of the same key.
    """

    kinds = ("move",)

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, move = self.viewer, decode(message, MoveRequest)
        try:
            await self._play(viewer.require_person(), move)
        except Refusal as refusal:
            await viewer.refuse(refusal, answer=move.key)
        else:
            await viewer.reply({"answer": move.key})

    async def _play(self, person: PersonId, move: MoveRequest) -> None:
        viewer, key = self.viewer, move.key
        rooms = viewer.services.rooms
        while True:
            try:
                await rooms.play(viewer.code, person, key, move.values)
                return
            except Conflict as conflict:
                room = await rooms.joined(viewer.code, person)
                screen = rooms.screen(room, person, viewer.words)
                if (verb := _verb_in(key)) not in _TALK:
                    if conflict.code != "already_played":
                        raise
                    if _option_differs(screen, move):
                        raise Conflict("stale") from None
                    return
            # Another device or a new game may have used up a chat line's key. Then it is sent with a new one.
            if (form := screen.form(verb)) is None:
                raise Forbidden("muted")
            if await self._was_said(room, person, form, move):
                return
            key = form.key

    async def _was_said(self, room: Room[Any], person: PersonId, form: Form, move: MoveRequest) -> bool:
        line = form.choice.fill(move.values)
        text, phrase = (line.values["text"], None) if form.verb == "say" else ("", line.one("phrase"))
        wanted = room.members[person].name, text, phrase
        after: int | None = min(room.version, max(move.since, room.version - VERSIONS_RECALLED))
        while after is not None:
            page = await self.viewer.services.rooms.history(room, person, after)
            said = (event for _, event in page.events if isinstance(event, Said))
            if any((each.name, each.text, each.phrase) == wanted for each in said):
                return True
            after = page.next
        return False


def _verb_in(key: str) -> str:
    return slot_in(key).rpartition(".")[2]


def _option_differs(screen: Screen, move: MoveRequest) -> bool:
    """Says whether the move sets an option that another device has set to something else."""
    for form in screen.menu:
        if form.verb == "configure" and slot_in(form.key) == slot_in(move.key):
            value = screen.options[str(form.about["option"])]
            return form.choice.fill(move.values).values["value"] not in (value, (value,))
    return False
