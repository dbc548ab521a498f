"""The next version of a room while it is being worked out, and who hears each of its events."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from core.engine import EVERYONE, Audience, Chance, Event, Seat, Told
from core.rooms.model.room import PersonId, Room


def heard_by(events: Iterable[tuple[int, Told]], person: PersonId | None) -> list[tuple[int, Event]]:
    """Keeps the events that this person may hear, each with its version. `None` stands for the public."""
    return [(version, told.event) for version, told in events if person in told.audience]


class Change:
    """Collects the next version of a room and its events. A change that is dropped has no effect.

    The audiences in `told` list people, not seats, so that whoever takes over a seat cannot read its past.
    """

    played: tuple[PersonId, str] | None = None
    """Whose move this is, and its key."""
    private = False
    """Whether the mover's screen is the only one that changes."""
    last_step: Sequence[Event] | None = None
    """If this ends a game, the events that all its players heard then."""
    missed: Sequence[tuple[int, Told]] = ()
    """If this stands for versions that another server stored, the events of those versions."""
    others: Sequence["Change"] = ()
    """Changes to other rooms that are stored together with this one. See `LiveRoom.change_with`."""

    def __init__(self, room: Room[Any], now: float) -> None:
        self.before = room
        self.room: Room[Any] = replace(room, version=room.version + 1)
        self.now = now
        self.chance = Chance(f"{room.seed}:{room.version}")
        self.told: list[Told] = []

    def set(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)

    def set_seat(self, seat: Seat, **fields: Any) -> None:
        seats = self.room.seats
        self.set(seats=(*seats[:seat], replace(seats[seat], **fields), *seats[seat + 1 :]))

    def set_member(self, person: PersonId, **fields: Any) -> None:
        members = self.room.members
        self.set(members={**members, person: replace(members[person], **fields)})

    def tell(self, event: Event, seats: Audience = EVERYONE) -> None:
        """Adds an event, addressed to the people who have these seats now."""
        self.told.append(Told(event, seats if seats is EVERYONE else self._people(seats)))

    @property
    def moves_timers(self) -> bool:
        """Whether a deadline or the time of a computer's move differs from the last version's."""
        return (self.room.deadline, self.room.wake_at) != (self.before.deadline, self.before.wake_at)

    @property
    def events(self) -> Sequence[tuple[int, Told]]:
        """All the events, secret ones included, each with the version that it happened in."""
        return self.missed or [(self.room.version, told) for told in self.told]

    def _people(self, seats: Audience) -> Audience:
        # Whoever has no seat hears what spectators hear, so only the exceptions are listed.
        spectators_hear = None in seats
        exceptions = tuple(
            holder.person
            for seat, holder in enumerate(self.room.seats)
            if holder.person is not None and (seat in seats) != spectators_hear
        )
        return Audience(exceptions, inverted=spectators_hear)
