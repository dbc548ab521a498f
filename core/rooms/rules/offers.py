"""Conditions and choices that the room's verbs are built from. The table of verbs is in `verbs`."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from core.engine import LEVELS, Choice, Number, Pick, Scalar, Seat, Text
from core.rooms.model.options import PRESETS, ROOM_OPTIONS, options_of
from core.rooms.model.room import PersonId, RoomInfo
from core.rooms.rules.chat import LONGEST_LINE

MOST_REQUESTS_SHOWN = 5


class Actor(Struct, frozen=True):
    """A member and all else that their menu depends on. Of the game, that is only the last two fields."""

    room: RoomInfo
    person: PersonId
    seat: Seat | None
    last_round: bool
    has_recap: bool

    @property
    def hosts(self) -> bool:
        return self.person == self.room.host

    @property
    def leads(self) -> bool:
        """Whether they may move the table on: the host may, and so may any player while the host is away."""
        return self.hosts or (self.seat is not None and self.room.host_away)

    @property
    def muted(self) -> bool:
        return self.room.members[self.person].muted

    @property
    def stood_in(self) -> bool:
        """Whether a stand-in is playing their seat."""
        return self.room.running and self.seat is not None and self.room.seats[self.seat].stand_in


def may_add_computer(actor: Actor) -> bool:
    """Computers are not sent to other tables, so they only ever fill the first."""
    room = actor.room
    return room.status == "lobby" and actor.leads and len(room.seats) < room.game.seating.most


def may_nudge(actor: Actor) -> bool:
    """During play, a host can be nudged only if no timer would move the game past their seat."""
    room = actor.room
    if actor.hosts or actor.seat is None or actor.muted or room.host_missing:
        return False
    if room.status != "playing":
        return True
    seat = room.seat_of(room.host)
    return not room.seconds and seat is not None and not room.seats[seat].stand_in


def may_sit(actor: Actor) -> bool:
    room = actor.room
    if not _may_ask(actor) or actor.person in room.declined:
        return False
    return bool(_seats_to_give(actor)) if room.running else room.has_free_seat


def may_queue(actor: Actor) -> bool:
    room = actor.room
    # Where the host approves each seat, this is a request too.
    refused = actor.person in room.declined and room.options["approve_seats"]
    return room.status != "lobby" and _may_ask(actor) and not refused and room.takes_next_player


def may_withdraw(actor: Actor) -> bool:
    member = actor.room.members[actor.person]
    return member.asking or member.queued


def may_stand_up(actor: Actor) -> bool:
    if actor.seat is not None and actor.room.status == "lobby":
        return True
    return actor.room.seat_promised_to(actor.person) is not None


def computer_levels(verb: str, actor: Actor) -> Iterator[Choice]:
    suggestions = tuple({"level": (level,)} for level in LEVELS)
    yield Choice(verb, fields=(Pick("level", LEVELS, least=0),), suggestions=suggestions)


def computers(verb: str, actor: Actor) -> Iterator[Choice]:
    return _one_of(verb, "character", (each.character for each in actor.room.seats if each.name is None))


def options(verb: str, actor: Actor) -> Iterator[Choice]:
    """Offers each option that can be changed now. The game's own can be changed only in the lobby."""
    room = actor.room
    for option in options_of(room.game).values() if room.status == "lobby" else ROOM_OPTIONS:
        field = option.field
        suggestions = tuple(
            {"value": each if isinstance(field, Number) else (each,)} for each in option.values
        )
        yield Choice(verb, about={"option": option.name}, fields=(field,), suggestions=suggestions)


def preferences(verb: str, actor: Actor) -> Iterator[Choice]:
    """Offers each field of the game's lobby as a form of its own."""
    lobby = actor.room.game.lobby
    for field in lobby.fields if lobby else ():
        yield Choice(verb, about={"preference": field.name}, fields=(field,))


def requests(verb: str, actor: Actor) -> list[Choice]:
    """Offers one choice for each of the first few members who have asked for a seat."""
    asking = [member.number for member in actor.room.members.values() if member.asking]
    return [Choice(verb, about={"member": number}) for number in asking[:MOST_REQUESTS_SHOWN]]


def grantable_requests(verb: str, actor: Actor) -> list[Choice]:
    """Offers the requests if there is a seat to give: now, or else in the next game.

    For a seat in a running game, the host picks which.
    """
    room, asked = actor.room, requests(verb, actor)
    if room.running and (seats := _seats_to_give(actor)):
        fields, suggestions = (Pick("seat", seats),), tuple({"seat": (seat,)} for seat in seats)
        return [Choice(verb, None, each.about, fields, suggestions) for each in asked]
    if room.status == "lobby":
        return asked if room.has_free_seat else []
    kept = sum(not room.members[person].asking for person in room.next_players)
    return asked if kept < room.most_players else []


def refused_members(verb: str, actor: Actor) -> Iterator[Choice]:
    members = actor.room.members
    return _one_of(verb, "member", (members[each].number for each in actor.room.declined if each in members))


def presets(verb: str, actor: Actor) -> Iterator[Choice]:
    suggestions = tuple({"preset": (name,)} for name in PRESETS)
    yield Choice(verb, fields=(Pick("preset", tuple(PRESETS)),), suggestions=suggestions)


def successors(verb: str, actor: Actor) -> Iterator[Choice]:
    for holder in actor.room.seats:
        if holder.successor is not None:
            yield Choice(verb, about={"member": actor.room.members[holder.successor].number})


def other_members(verb: str, actor: Actor, muted: bool | None = None) -> Iterator[Choice]:
    """Offers a pick of the other members or, if `muted` is given, of those who are or are not muted."""
    others = (member for person, member in actor.room.members.items() if person != actor.person)
    return _one_of(verb, "member", (each.number for each in others if muted in (None, each.muted)))


def chat_line(verb: str, actor: Actor) -> Iterator[Choice]:
    yield Choice(verb, fields=(Text("text", LONGEST_LINE),))


def taunts(verb: str, actor: Actor) -> Iterator[Choice]:
    return _one_of(verb, "phrase", actor.room.game.taunts)


def _may_ask(actor: Actor) -> bool:
    """Whether they have no seat, and are not waiting for one."""
    if actor.seat is not None or may_withdraw(actor):
        return False
    # A displaced player's seat may yet come back to them, and nobody can have two.
    return not any(actor.person in (holder.successor, holder.displaced) for holder in actor.room.seats)


def _seats_to_give(actor: Actor) -> tuple[Seat, ...]:
    """Lists the computers' own seats, and then those of absent people unless no round is left to play."""
    free = [(seat, holder) for seat, holder in enumerate(actor.room.seats) if holder.successor is None]
    of_computers = [seat for seat, holder in free if holder.name is None]
    of_absent = [seat for seat, holder in free if holder.stand_in and not actor.last_round]
    return (*of_computers, *of_absent)


def _one_of(verb: str, field: str, values: Iterable[Scalar]) -> Iterator[Choice]:
    if listed := tuple(values):
        yield Choice(verb, fields=(Pick(field, listed),))
