"""What Start and Rematch do: they begin a game at one table or, for a big group, at several.

In a group's room, `Change.others` holds the evening's other tables and an empty room for each spare colour.
Those that are left in it are stored in the same transaction, so no player is ever at two tables or at none.
"""

from collections import Counter
from typing import NamedTuple

from core.engine.errors import Conflict
from core.rooms.model.change import Change
from core.rooms.model.options import HOUR
from core.rooms.model.room import Evening, PersonId
from core.rooms.rules import hosting, match, membership, nudges, seating

REMATCH_SECONDS = HOUR
"""For this long after a game, its players are taken to be still at the table."""


class _Player(NamedTuple):
    person: PersonId
    origin: Change


def start(change: Change, person: PersonId) -> None:
    room = change.room
    unused = [other for other in change.others if not other.before.version]
    finished = _finished_with(change)
    players = _players([change, *finished])
    change.others = ()
    late = all(change.now - each.room.ended_at > REMATCH_SECONDS for each in (change, *finished))
    if room.status == "over" and late and any(player.person != person for player in players):
        _invite(change, person, players)
        change.others = finished
    elif finished or (room.tables_for(len(players)) > 1 and (unused or room.status == "lobby")):
        taken = {other.room.colour for other in finished}
        tables = [change, *finished, *(other for other in unused if other.room.colour not in taken)]
        tables = tables[: room.tables_for(len(players))]
        _divide(person, players, tables)
        change.others = [*finished, *(table for table in tables if table in unused)]
    else:
        seating.clear_table(change)
        _begin(change)


def _finished_with(change: Change) -> list[Change]:
    """Returns the evening's other tables that a rematch mixes with this one, and waits for any that plays.

    A table that is paused, or whose place in the group has gone to a new one, is left out.
    """
    room = change.room
    others = [
        other
        for other in change.others
        if room.evening is not None
        and other.room.evening == room.evening
        and other.room.colour in room.spare
        and room.colour in other.room.spare
    ]
    if any(other.room.status == "playing" for other in others):
        raise Conflict("tables_playing")
    return [other for other in others if other.room.status == "over"]


def _players(tables: list[Change]) -> list[_Player]:
    """Lists the next game's players once each. Those who had a seat come before those who wait for one."""
    found = [_Player(person, table) for table in tables for person in table.room.next_players]
    players: dict[PersonId, _Player] = {}
    for player in sorted(found, key=lambda each: each.origin.room.seat_of(each.person) is None):
        players.setdefault(player.person, player)
    return list(players.values())


def _invite(change: Change, caller: PersonId, players: list[_Player]) -> None:
    """Opens the lobby with only the caller and the computers seated, and asks the last players who is in."""
    seating.reopen(change)
    change.set(seats=tuple(holder for holder in change.room.seats if holder.person in (None, caller)))
    for person, origin in players:
        if person != caller and person not in change.room.banned:
            if origin is not change:
                membership.transfer(origin, change, person)
            change.set_member(person, invited=True, asking=False, queued=False)


def _divide(starter: PersonId, players: list[_Player], tables: list[Change]) -> None:
    """Seats the players at these tables and starts them all. Whoever does not fit waits for the next game."""
    first = tables[0]
    room = first.room
    seats = {holder.person: holder for _, origin in players for holder in origin.room.seats}
    fitting = players[: len(tables) * room.game.seating.most]
    places = _places(fitting, tables, staying={starter, room.host})
    evening = Evening(f"{room.code}.{room.version}", tuple(table.room.code for table in tables))
    for table in tables:
        table.set(status="lobby", state=None, seats=(), moved={}, options=room.options)
        table.set(evening=evening if len(tables) > 1 else None)
        if not table.before.version:
            table.set(carried=room.carried, banned=room.banned)
    for (person, origin), table in places.items():
        if origin is not table:
            membership.transfer(origin, table, person)
    for (person, _), table in places.items():
        held = seats.get(person)
        seating.give_seat(table, person, held.character if held else None)
        if held:
            table.set_seat(len(table.room.seats) - 1, preferences=held.preferences)
    for person, origin in players:
        if _Player(person, origin) not in places:
            origin.set_member(person, queued=True, asking=False)
    for table in tables:
        if table is not first and table.room.seat_of(table.room.host) is None:
            hosting.pass_on(table)
        _begin(table)


def _places(
    players: list[_Player], tables: list[Change], staying: set[PersonId | None]
) -> dict[_Player, Change]:
    """Picks a table for each player, so that sizes differ by at most one and former neighbours are parted.

    Those who are `staying` keep the first table, and nobody goes to a table that has removed them.
    """
    free = Counter(tables[place % len(tables)] for place in range(len(players)))
    sent = Counter[tuple[Change, Change]]()

    def open_to(player: _Player) -> list[Change]:
        wanted = tables[:1] if player.person in staying else tables
        return [table for table in wanted if player.person not in table.room.banned]

    places = {}
    shuffled = tables[0].chance.shuffled(players)
    for player in sorted(shuffled, key=lambda each: (len(open_to(each)), each.origin.room.colour)):
        if options := [table for table in open_to(player) if free[table]]:
            table = places[player] = min(options, key=lambda each: (sent[player.origin, each], -free[each]))
            free[table] -= 1
            sent[player.origin, table] += 1
    return places


def _begin(change: Change) -> None:
    seating.fill_seats(change)
    match.start(change)
    nudges.cover_for_host(change)
