"""The names and portraits under which people appear in a room. No two at a table look alike.

What a person gives up during a game stays reserved until the next one, so that nobody can pass as them.
"""

from typing import Any

from msgspec.structs import replace

from core.engine import Seat, only
from core.rooms.model.change import Change
from core.rooms.model.codes import mask_code
from core.rooms.model.events import Named, Renamed
from core.rooms.model.names import distinct, looks_taken
from core.rooms.model.portraits import PORTRAITS
from core.rooms.model.room import Appearance, PersonId, Room
from core.text import LANGUAGES, words_in

LATEST_RESERVED = 4
"""How many of a person's former appearances are reserved, beside the one that they began the game with."""


def update(change: Change, person: PersonId, name: str, character: str | None) -> bool:
    """Shows a member under this name and portrait, as far as the room allows. Returns whether it changed."""
    before = change.room
    if person not in before.members:
        return False
    was = _appearance(before, person)
    # A muted member could otherwise speak through their name.
    if not before.members[person].muted:
        _rename(change, person, name_for(before, person, name))
    wish(change, person, character)
    if (seat := before.seat_of(person)) is not None:
        grant_portrait(change, seat)
    if before.status != "lobby" and _appearance(change.room, person) != was:
        first, *later = dict.fromkeys((*before.former.get(person, ()), was))
        change.set(former={**before.former, person: (first, *later[-LATEST_RESERVED:])})
    return change.room != before


def name_for(room: Room[Any], person: PersonId, name: str) -> str:
    """Returns the name without the room's code, and numbered if it looks like someone else's."""
    computers = [
        called for each in room.seats if each.name is None for called in _computer_names(each.character)
    ]
    return distinct(mask_code(name, room.code), [*_names_of_others(room, person), *computers])


def wish(change: Change, person: PersonId, character: str | None) -> None:
    """Notes the portrait that a member has chosen."""
    if character is not None:
        change.set(portraits={**change.room.portraits, person: character})


def grant_portrait(change: Change, seat: Seat) -> None:
    """Gives a seat the portrait that its person has chosen, if that is free.

    A seat that changed hands in this game keeps its own, after which its rounds as a computer are named.
    """
    room = change.room
    holder = room.seats[seat]
    if holder.person is None or holder.since > 1:
        return
    if (wanted := room.portraits.get(holder.person)) and wanted not in portraits_taken(room, holder.person):
        change.set_seat(seat, character=wanted)


def portraits_taken(room: Room[Any], person: PersonId) -> set[str]:
    seated = {holder.character for holder in room.seats if holder.person != person}
    return seated | {each.character for each in _reserved(room, person) if each.character}


def portrait_for(change: Change, person: PersonId, last: str | None = None) -> str:
    """Picks the portrait for a person's new seat: their chosen one, their `last` one, or any free one."""
    room = change.room
    taken = portraits_taken(room, person)
    if (wanted := room.portraits.get(person)) and wanted not in taken:
        return wanted
    return last if last and last not in {*taken, *room.portraits.values()} else free_character(change)


def free_character(change: Change) -> str:
    """Picks a character that no seat has, if possible from the game's cast.

    It avoids those that a member has chosen, and those whose name a person here has.
    """
    room = change.room
    used, wanted = {holder.character for holder in room.seats}, set(room.portraits.values())
    names = _names_of_others(room, None)
    unused = [each for each in dict.fromkeys((*room.game.cast, *PORTRAITS)) if each not in used]
    unclaimed = [each for each in unused if not looks_taken(_computer_names(each), names)]
    spare = [each for each in unclaimed if each not in wanted]
    cast = [each for each in spare if each in room.game.cast]
    return change.chance.pick(cast or spare or unclaimed or unused)


def hand_to_computer(change: Change, seat: Seat) -> None:
    """Changes the character of a seat that has become a computer's, if a person here has its name."""
    room = change.room
    if looks_taken(_computer_names(room.seats[seat].character), _names_of_others(room, None)):
        change.set_seat(seat, character=free_character(change))


def _rename(change: Change, person: PersonId, name: str) -> None:
    room = change.room
    if name == (former := room.members[person].name):
        return
    # A history from format 1 does not say whose the former name was.
    change.tell(Named(former, person), only())
    change.tell(Named(name, person), only())
    change.tell(Renamed(name, former))
    change.set_member(person, name=name)
    for seat, holder in enumerate(room.seats):
        earlier = tuple(
            replace(each, name=name) if each.person == person else each for each in holder.earlier
        )
        holds = person in (holder.person, holder.displaced)
        change.set_seat(seat, name=name if holds else holder.name, earlier=earlier)
    if person in room.guessers:
        change.set(guessers={**room.guessers, person: replace(room.guessers[person], name=name)})


def _appearance(room: Room[Any], person: PersonId) -> Appearance:
    seat = room.seat_of(person)
    return Appearance(room.members[person].name, None if seat is None else room.seats[seat].character)


def _names_of_others(room: Room[Any], person: PersonId | None) -> list[str]:
    known = [
        *((other, member.name) for other, member in room.members.items()),
        *((other, guesser.name) for other, guesser in room.guessers.items()),
        *(each for holder in room.seats for each in holder.people.items()),
    ]
    present = [name for other, name in known if other != person]
    return present + [each.name for each in _reserved(room, person)]


def _reserved(room: Room[Any], person: PersonId | None) -> list[Appearance]:
    """Returns what other people have given up since the game began."""
    if room.status == "lobby":
        return []
    return [each for other, former in room.former.items() if other != person for each in former]


def _computer_names(character: str) -> list[str]:
    return [words_in(language)(f"cast-{character}") for language in LANGUAGES]
