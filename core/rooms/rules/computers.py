"""Computer players' turns. Each gets only its seat's view, and its moves are checked like a person's."""

import math
from typing import Any

from core.engine import Chance, Mind, Move, Seat
from core.rooms.model.change import Change
from core.rooms.model.events import Said
from core.rooms.model.room import Room
from core.rooms.rules import chat, match


def take_turn(change: Change) -> bool:
    """Plays one computer's move and returns True or, if none has a move, sets when to ask them again."""
    room = change.room
    assert room.clock is not None
    # With a short timer, waiting in full would let it run out on the computer.
    half = room.clock.span * room.seconds / 2
    patience = min(room.game.patience, half or math.inf)
    if room.slow and patience:
        # The players of a slow game are not at the table, so seconds are of no use to them.
        patience = half
    patience_ends = room.clock.began + patience
    # A daily deal must not depend on how long its player thinks.
    timed = room.daily is None
    patient = not timed or change.now < patience_ends
    hurried = timed and change.now >= patience_ends - patience / 3
    change.set(think_at=patience_ends if timed and patient else None)
    public = room.game.public_view(room.state)
    # A different seat is asked first each time, so that none is always the quickest.
    first = room.round if room.daily else room.version
    for offset in range(len(room.seats)):
        seat = (first + offset) % len(room.seats)
        holder = room.seats[seat]
        if holder.computer and (move := _advice(room, public, seat, patient, hurried)):
            if holder.name is None:
                # Only the game's own cast has lines.
                phrase = move.phrase if holder.character in room.game.cast else None
                chat.add_line(change, Said(None, holder.character, phrase=phrase))
            elif (recap_writer := room.game.recap_writer) and move.verb in recap_writer.deciding:
                change.set_seat(seat, covered=tuple(sorted({*holder.covered, room.round})))
            match.play(change, seat, move)
            return True
    return False


def take_all_turns(change: Change) -> None:
    """Plays the computers' moves until they all wait for a person."""
    while change.room.status == "playing" and take_turn(change):
        pass


def _advice(room: Room[Any], public: Any, seat: Seat, patient: bool, hurried: bool) -> Move | None:
    holder = room.seats[seat]
    people = frozenset(other for other, taken in enumerate(room.seats) if not taken.computer)
    # A portrait from outside the game's cast has no temperament of its own, and borrows one.
    character = holder.character if holder.character in room.game.cast else room.game.cast[seat]
    mind = Mind(holder.level, character, people, patient, hurried, holder.stand_in)
    view = room.game.own_view(public, room.state, seat)
    if room.shared_chance:
        chance = room.shared_chance.for_move("advice", room.round, seat)
    else:
        chance = Chance(f"{room.seed}:{room.version}:{seat}")
    return room.game.checked_advice(view, mind, chance)
