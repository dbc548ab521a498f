"""Picks the achievements of a finished game that one viewer may know of."""

from core.results.achievements import Achieved, achieved
from core.rooms.model.room import PersonId, RoomInfo


def achievements_for(room: RoomInfo, viewer: PersonId | None) -> tuple[Achieved, ...]:
    names = {person: name for holder in room.seats for person, name in holder.people.items()}
    players = [(names[person], own) for person, own in room.earned.items() if person in names]
    return achieved(room.game_name, players, room.published, None if viewer is None else names.get(viewer))
