"""The host's list of who is in the room. In a crowded room it lists a few, and finds the rest by name."""

from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct

from core.engine import Pick
from core.rooms.model.forms import Form
from core.rooms.model.room import Member
from core.rooms.rules.verbs import VERBS
from core.rooms.views.screen import Screen
from webapp.http.bodies import decode
from webapp.pages.room.viewer import Component
from webapp.regions import Regions, Section, section

MOST_LISTED = 20


class Search(Struct):
    name: Annotated[str, Meta(max_length=100)]


class MemberList(Component):
    kinds = ("find",)
    _query = ""

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        if len(screen.members) - 1 <= MOST_LISTED:
            self._query = ""  # The search box is gone, and comes back empty.
        return (
            (_member_list(screen.members, screen.host, screen.menu, self._query),) if screen.you.host else ()
        )

    async def receive(self, kind: str, message: bytes | str) -> None:
        self._query = decode(message, Search).name.strip().casefold()
        await self.viewer.refresh()


@section
def _member_list(
    members: tuple[Member, ...], host: Member | None, menu: tuple[Form, ...], query: str
) -> Regions:
    guests = [member for member in members if member != host]
    crowded = len(guests) > MOST_LISTED
    found = [member for member in guests if query in member.name.casefold()] if crowded else guests
    forms = [form for form in menu if VERBS[form.verb].place == "member"]
    forms.sort(key=lambda form: form.verb == "remove")  # The gravest button comes last.
    rows = [
        (member, tuple((form.verb, form.key) for form in forms if _applies(form, member)))
        for member in islice(found, MOST_LISTED)
    ]
    return {
        "people": ("room/menu.html:people", bool(guests), crowded),
        "people-found": ("room/menu.html:people_found", rows),
        "people-unlisted": ("room/menu.html:people_unlisted", len(found), len(rows)),
    }


def _applies(form: Form, member: Member) -> bool:
    return isinstance(pick := form.fields[0], Pick) and member.number in pick.options
