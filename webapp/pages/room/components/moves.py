"""Plays the moves that a page sends. A page repeats a move until it is answered, and it must count once."""

from typing import Any

from msgspec import Struct

from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.events import Said
from core.rooms.model.forms import Form
from core.rooms.model.keys import parse_key, slot_in
from core.rooms.model.room import PersonId, Room
from core.rooms.rules.verbs import place_of
from core.rooms.views.screen import Screen
from webapp.http.bodies import decode
from webapp.pages.room.components.history import VERSIONS_RECALLED
from webapp.pages.room.viewer import Component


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
        """Returns once the move is stored, whether by this call or by an earlier copy of the message."""
        viewer, key, verb = self.viewer, move.key, parse_key(move.key).verb
        rooms = viewer.services.rooms
        while True:
            try:
                await rooms.play(viewer.code, person, key, move.values)
                return
            except Conflict as conflict:
                room = await rooms.joined(viewer.code, person)
                screen = rooms.screen(room, person, viewer.words)
                if place_of(verb, room.status) not in ("chat", "taunts"):
                    if conflict.code != "already_played":
                        raise
                    if _option_differs(screen, move):
                        raise Conflict("stale") from None
                    return
            # Another device or a new game may have used up a chat line's key. Then it needs a new one.
            if (form := screen.form(verb)) is None:
                raise Forbidden("muted")
            if await self._was_said(room, person, form, move):
                return
            key = form.key

    async def _was_said(self, room: Room[Any], person: PersonId, form: Form, move: MoveRequest) -> bool:
        """Says whether this person has said this line since the page first sent it."""
        line = form.choice.fill(move.values)
        text, phrase = (line.values["text"], None) if form.verb == "say" else ("", line.one("phrase"))
        wanted = room.members[person].name, text, phrase
        after = max(0, move.since, room.version - VERSIONS_RECALLED)
        async for _, event in self.viewer.services.rooms.events(room, person, after):
            if isinstance(event, Said) and (event.name, event.text, event.phrase) == wanted:
                return True
        return False


def _option_differs(screen: Screen, move: MoveRequest) -> bool:
    """Says whether the move sets an option that another device has set to something else."""
    for form in screen.menu:
        if form.verb == "configure" and slot_in(form.key) == slot_in(move.key):
            value = screen.options[str(form.about["option"])]
            return form.choice.fill(move.values).values["value"] not in (value, (value,))
    return False
