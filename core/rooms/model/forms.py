"""Choices with their keys.

A key is `MATCH.MOMENT.VERB[.SUBJECT].USES`. All but the last part is the choice's slot, which stays
the same while others move and while the form shrinks, so drafts survive and four merchants can pack at
once. `USES` counts how often this person has played the slot, which makes every key work once.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from core.engine import Choice, Field, Values
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Room

PRESELECT = "preselect"
STANDING = "r"


class Form(Struct, frozen=True, omit_defaults=True, gc=False):
    """A choice as one person is offered it.

    A game's choice made ahead of its turn has the verb `preselect`, and its own verb in `about`. It keeps
    its key when the turn comes.
    """

    key: str
    verb: str
    game: bool
    about: Mapping[str, str | int]
    fields: tuple[Field, ...]
    suggestions: tuple[Values, ...] = ()

    @property
    def ahead(self) -> bool:
        return self.verb == PRESELECT

    @property
    def choice(self) -> Choice:
        about = dict(self.about)
        verb = str(about.pop("verb")) if self.ahead else self.verb
        return Choice(verb, None, about, self.fields, self.suggestions, self.ahead)


def slot_of(room: Room[Any], choice: Choice) -> str:
    return f"{room.match}.{STANDING if choice.moment is None else choice.moment}.{choice.name}"


def forms_for(room: Room[Any], person: PersonId, choices: Iterable[Choice], game: bool) -> tuple[Form, ...]:
    played = room.played.get(person, {})
    forms = []
    for choice in choices:
        slot = slot_of(room, choice)
        key = f"{slot}.{played.get(slot, 0)}"
        if choice.ahead:
            about = {"verb": choice.verb, **choice.about}
            forms.append(Form(key, PRESELECT, False, about, choice.fields, choice.suggestions))
        else:
            forms.append(Form(key, choice.verb, game, choice.about, choice.fields, choice.suggestions))
    return tuple(forms)


def standing_uses(room: Room[Any], person: PersonId) -> dict[str, int]:
    """All that the keys of a person's standing choices are made from."""
    standing = f"{room.match}.{STANDING}."
    return {slot: uses for slot, uses in room.played.get(person, {}).items() if slot.startswith(standing)}


def slot_in(key: str) -> str:
    return key.rpartition(".")[0]


def was_played(room: Room[Any], person: PersonId, key: str) -> bool:
    slot, _, uses = key.rpartition(".")
    return uses in map(str, range(room.played.get(person, {}).get(slot, 0)))


def use_up(change: Change, person: PersonId, key: str) -> None:
    """Counts a key as played, and forgets the slots that can never be offered again."""
    room = change.room
    change.played = person, key
    slot = slot_in(key)
    played = room.played.get(person, {})
    if slot not in played:
        played = _recent(played, slot)
    change.set(played={**room.played, person: {**played, slot: played.get(slot, 0) + 1}})


def _recent(played: dict[str, int], newest: str) -> dict[str, int]:
    # The moment before is kept too, so that a late retry is still known for one.
    match, moment, _ = newest.split(".", 2)
    if moment == STANDING:
        return {slot: uses for slot, uses in played.items() if slot.startswith(f"{match}.")}
    kept = (f"{match}.{moment}.", f"{match}.{int(moment) - 1}.", f"{match}.{STANDING}.")
    return {slot: uses for slot, uses in played.items() if slot.startswith(kept)}
