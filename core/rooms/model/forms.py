"""Forms, which are choices with their keys, and the counts that make each key work once."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from core.engine import About, Choice, Field, Values
from core.rooms.model.keys import STANDING, format_key, is_standing, parse_key, slot_in, slot_of
from core.rooms.model.room import PersonId, Room

PRESELECT = "preselect"

Uses = Mapping[str, int]
"""How often one person has played each slot."""


class Form(Struct, frozen=True, omit_defaults=True, gc=False):
    """A choice as one person is offered it.

    A game's choice made ahead of its turn has the verb `preselect`, and its own verb in `about`. It keeps
    its key when the turn comes.
    """

    key: str
    verb: str
    game: bool
    about: About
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


Forms = tuple[Form, ...]


def make_forms(choices: Iterable[Choice], match: int, uses: Uses, game: bool) -> Forms:
    """Gives each choice its key. `game` says whether they are a player's moves in the game."""
    forms = []
    for choice in choices:
        slot = slot_of(match, choice)
        key = format_key(slot, uses.get(slot, 0))
        if choice.ahead:
            about = {"verb": choice.verb, **choice.about}
            forms.append(Form(key, PRESELECT, False, about, choice.fields, choice.suggestions))
        else:
            forms.append(Form(key, choice.verb, game, choice.about, choice.fields, choice.suggestions))
    return tuple(forms)


def was_played(room: Room[Any], person: PersonId, key: str) -> bool:
    slot = slot_in(key)
    return any(key == format_key(slot, uses) for uses in range(room.uses_of(person).get(slot, 0)))


def with_use(uses: Uses, slot: str) -> dict[str, int]:
    """Counts one more use of a slot, and drops the counts of slots that can never be offered again."""
    kept = uses if slot in uses else _recent(uses, slot)
    return {**kept, slot: kept.get(slot, 0) + 1}


def _recent(uses: Uses, newest_slot: str) -> Uses:
    match, moment, _ = parse_key(newest_slot)
    if moment == STANDING:
        recent: tuple[str, ...] = (f"{match}.",)
    else:
        # The previous moment is kept too, so that a late retry is still recognised as one.
        recent = f"{match}.{STANDING}.", f"{match}.{moment}.", f"{match}.{int(moment) - 1}."
    return {slot: count for slot, count in uses.items() if slot.startswith(recent)}


def standing_uses(uses: Uses) -> Uses:
    """Keeps the counts of the choices that stand while play goes on."""
    return {slot: count for slot, count in uses.items() if is_standing(slot)}
