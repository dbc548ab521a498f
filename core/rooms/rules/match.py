"""Runs one game in a room: starts it, plays its moves and timeouts, pauses it and ends it."""

from typing import Any

from msgspec.structs import replace

from core.engine import EVERYONE, PLAYERS, Move, Scalar, Seat, Setup, Step
from core.rooms.model.change import Change
from core.rooms.model.clock import follow
from core.rooms.model.events import Configured, Paused, Resumed, Returned, Started, StoodIn, Stopped
from core.rooms.model.keys import slot_of
from core.rooms.model.options import with_preset
from core.rooms.model.room import Preselection, Room
from core.rooms.rules import guessing, hosting, results, seat_changes

MISSES_ALLOWED = 1
"""How many turns in a row a player may let run out before a stand-in takes the seat."""


def start(change: Change) -> None:
    room = change.room
    options = {option.name: room.options[option.name] for option in room.game.options}
    change.set(
        status="playing", match=room.match + 1, match_version=room.version, clock=None, preselections={}
    )
    played = {person: slots for person, slots in room.played.items() if person in room.members}
    change.set(played=played, guesses={}, guessers={}, published=False, round_version=room.version)
    change.set(earned={}, former={})
    members = {person: replace(member, invited=False) for person, member in room.members.items()}
    change.set(members=members, declined=())
    change.tell(Started(change.room.match))
    preferences = _seat_by_preferences(change)
    _advance(
        change, room.game.start(Setup(len(room.seats), options, room.carried, preferences), change.chance)
    )


def _seat_by_preferences(change: Change) -> list[dict[str, str]]:
    """Puts the seats in the order that the game's lobby asks for, and takes their preferences off them."""
    seats, lobby = change.room.seats, change.room.game.lobby
    if lobby is None:
        return []
    ordered = [seats[seat] for seat in lobby.seating([holder.preferences for holder in seats])]
    change.set(seats=tuple(replace(holder, preferences={}) for holder in ordered))
    return [holder.preferences for holder in ordered]


def play(change: Change, seat: Seat, move: Move) -> None:
    room, chance = change.room, change.chance
    if shared := room.shared_chance:
        chance = shared.for_move("rules", room.round, seat)
        change.set(shared_chance=shared.after_move(room.round, seat))
    _advance(change, room.game.play(room.state, seat, move, chance))


def preselect(change: Change, seat: Seat, chosen: Preselection | None) -> None:
    """Sets or clears the move that a seat has chosen ahead of its turn."""
    others = {other: kept for other, kept in change.room.preselections.items() if other != seat}
    change.set(preselections=others | {seat: chosen} if chosen else others)


def time_out(change: Change) -> None:
    """Plays the game's default for a timer that has run out, and counts the turn as missed."""
    room = change.room
    timer = room.game.timer(room.state)
    assert timer is not None
    # The clock starts again even where the default leaves the game waiting on the same thing.
    change.set(clock=room.clock and room.clock.rewound(change.now))
    _advance(change, room.game.time_out(room.state, change.chance))
    for seat in () if timer.optional or not change.room.running else timer.awaited:
        holder = room.seats[seat]
        if not holder.computer:
            change.set_seat(seat, missed=holder.missed + 1)
            if holder.missed >= MISSES_ALLOWED:
                stand_in(change, seat)


def stand_in(change: Change, seat: Seat) -> None:
    """Has a computer play for the seat's person. If that leaves only computers, the game is paused."""
    room = change.room
    holder = room.seats[seat]
    if holder.computer or holder.name is None:
        return
    change.set_seat(seat, stand_in=True)
    change.tell(StoodIn(holder.name))
    schedule_computers(change)
    pause_or_resume(change, room)


def take_back(change: Change, seat: Seat) -> None:
    """Returns a seat from its stand-in to its person, and clears their missed turns."""
    room = change.room
    holder = room.seats[seat]
    if holder.missed or holder.stand_in:
        change.set_seat(seat, stand_in=False, missed=0)
    if holder.stand_in and holder.name is not None:
        change.tell(Returned(holder.name))
        pause_or_resume(change, room)


def pause_or_resume(change: Change, before: Room[Any]) -> None:
    """Pauses a game that its last person has left, and ends that pause when one is back."""
    room = change.room
    if room.deserted == before.deserted:
        return
    if room.deserted and room.status == "playing":
        pause(change, deserted=True)
    elif room.deserted and room.status == "paused":
        # Only the host pauses while people are playing, but a stored room may lack the mark.
        change.set(host_paused=True)
    elif room.status == "paused" and not room.host_paused:
        resume(change)


def pause(change: Change, deserted: bool = False) -> None:
    change.set(status="paused", clock=change.room.clock and change.room.clock.stop(change.now))
    change.set(host_paused=not deserted)
    change.tell(Paused(deserted))


def resume(change: Change) -> None:
    change.set(status="playing", clock=change.room.clock and change.room.clock.resume(change.now))
    change.tell(Resumed())
    schedule_computers(change)


def stop(change: Change) -> None:
    """Ends the game, or closes the lobby, with no score."""
    change.set(status="over", clock=None, preselections={}, round_version=change.room.version)
    change.set(ended_at=change.now, declined=())
    change.set(seats=tuple(replace(holder, preferences={}) for holder in change.room.seats))
    seat_changes.lapse(change)
    change.tell(Stopped())


def configure(change: Change, option: str, value: Scalar) -> None:
    change.set(options={**change.room.options, option: value})
    change.tell(Configured(option, value))
    if option == "locked" and not value:
        change.set(readmitted=())
    if option == "approve_seats" and not value:
        change.set(declined=())
    if option == "seconds":
        restart_clock(change)


def apply_preset(change: Change, preset: str) -> None:
    for option, value in with_preset(change.room.options, preset).items():
        if value != change.room.options[option]:
            configure(change, option, value)


def restart_clock(change: Change) -> None:
    change.set(clock=change.room.clock and change.room.clock.renewed(change.now))
    schedule_computers(change)


def schedule_computers(change: Change, dwell: float = 0) -> None:
    """Sets when the computer players are next asked for a move, unless they are due sooner."""
    room = change.room
    if any(holder.computer for holder in room.seats):
        # At the natural pace the delay varies from 0.8 to 1.8 seconds, without drawing on the room's chance.
        delay = dwell + 0.8 + room.version * 0.618 % 1 if room.options["pace"] == "natural" else 0
        if room.think_at is None or change.now + delay < room.think_at:
            change.set(think_at=change.now + delay)


def _advance(change: Change, step: Step[Any]) -> None:
    """Takes a game's step into the room, with all that follows from it."""
    room = change.room
    timer = room.game.timer(step.state)
    change.set(state=step.state, clock=follow(room.clock, timer, change.now))
    for told in step.events:
        change.tell(told.event, told.audience)
    if room.guesses:
        guessing.score(change)
    if timer is None or (room.state is not None and change.room.round != room.round):
        change.set(round_version=room.version)
    if timer is None:
        change.last_step = [told.event for told in step.events if told.audience in (EVERYONE, PLAYERS)]
        change.set(earned=results.earned_in(change.room, results.record_of(change.room, change.last_step)))
        change.set(status="over", carried=room.game.carry(step.state), preselections={})
        change.set(ended_at=change.now, declined=())
        seat_changes.lapse(change)
        # A game that was stored in format 1 may still have a removed player in a seat.
        for person in room.banned:
            seat_changes.vacate(change, person)
        hosting.pass_on_if_away(change)
        return
    if change.room.round != room.round:
        seat_changes.complete(change)
    schedule_computers(change, timer.dwell)
    _play_a_preselection(change)


def _play_a_preselection(change: Change) -> None:
    """Plays the first preselected move whose turn has come, and drops those that no longer fit."""
    room = change.room
    for seat, chosen in room.preselections.items():
        choices = room.game.choices(room.game.view(room.state, seat))
        choice = next((choice for choice in choices if slot_of(room.match, choice) == chosen.slot), None)
        if choice is not None and choice.ahead:
            continue
        preselect(change, seat, None)
        if choice is not None and choice.fits(chosen.move.values):
            play(change, seat, choice.fill(chosen.move.values))
            return
