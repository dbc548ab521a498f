from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from core.engine import EVERYONE, Audience, Chance, Event, Seat, Told
from core.rooms.model.room import PersonId, Room


class Change:
    """The next version of a room while it is being worked out. Dropping it changes nothing.

    The audiences in `told` list people, not seats: seats change hands, and history must not.
    """

    played: tuple[PersonId, str] | None = None
    """Whose move this is, and its key."""
    private = False
    """Whether no screen but the mover's is any different."""
    last_step: Sequence[Event] | None = None
    """If this ends a game, the events that all its players heard then."""
    missed: Sequence[tuple[int, Told]] = ()
    """Where this stands for versions that were stored elsewhere, their events."""

    def __init__(self, room: Room[Any], now: float) -> None:
        self.before = room
        self.room: Room[Any] = replace(room, version=room.version + 1)
        self.now = now
        self.chance = Chance(f"{room.seed}:{room.version}")
        self.told: list[Told] = []

    def set(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)

    def set_chair(self, seat: Seat, **fields: Any) -> None:
        chairs = self.room.chairs
        self.set(chairs=(*chairs[:seat], replace(chairs[seat], **fields), *chairs[seat + 1 :]))

    def set_member(self, person: PersonId, **fields: Any) -> None:
        members = self.room.members
        self.set(members={**members, person: replace(members[person], **fields)})

    def tell(self, event: Event, seats: Audience = EVERYONE) -> None:
        self.told.append(Told(event, seats if seats is EVERYONE else self._people(seats)))

    @property
    def events(self) -> Sequence[tuple[int, Told]]:
        """Each with the version that it happened in."""
        return self.missed or [(self.room.version, told) for told in self.told]

    def _people(self, seats: Audience) -> Audience:
        # Whoever has no seat hears what spectators hear, so only the exceptions are listed.
        spectators_hear = None in seats
        exceptions = tuple(
            chair.person
            for seat, chair in enumerate(self.room.chairs)
            if chair.person is not None and (seat in seats) != spectators_hear
        )
        return Audience(exceptions, inverted=spectators_hear)
