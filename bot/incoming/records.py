"""Guesses, recaps, statistics and being forgotten, as they are asked for in chat."""

from bot.display import letters, records
from bot.display.taps import Op, Tap
from bot.incoming.board_taps import board_room
from bot.incoming.desk import Answer, Desk, Place
from core.engine.errors import Conflict
from core.rooms import onlookers, statistics
from core.rooms.forgetting import forget
from core.rooms.people import Person
from core.rooms.recaps import read_recap
from core.storage.chats import GroupRow
from core.text import words_in

RECORD_OPS = (Op.RECAP, Op.TURN, Op.FORGET)
"""In a DM."""


async def guess(desk: Desk, person: Person, tap: Tap, chat: int) -> Answer:
    room = await board_room(desk, chat, tap.room)
    await onlookers.guess(desk.rooms, desk.database, room.code, person, tap.key, tap.mark)
    words = person.words
    return Answer(words("ledger-guessed", answer=words(f"guess-{tap.mark}")))


async def show_recap(
    desk: Desk, person: Person, place: Place, secret: str, page: int = 0, message: int | None = None
) -> None:
    """As with the page's link, whoever has the secret may read it."""
    recap = await read_recap(desk.database, secret, person.words)
    desk.write(place, records.recap_page(person.words, secret, recap, page), edits=message)


async def show_own(desk: Desk, person: Person, place: Place) -> None:
    standings = await statistics.of_person(desk.database, person.id)
    desk.write(place, records.own_record(person.words, desk.links, standings))


async def show_group(desk: Desk, group: GroupRow, place: Place) -> None:
    standings = await statistics.of_circle(desk.database, group.circle)
    desk.write(place, records.group_table(words_in(group.language), desk.links, standings, group.circle))


async def tap_record(desk: Desk, person: Person, tap: Tap, place: Place, message: int) -> None:
    if tap.op is not Op.FORGET:
        await show_recap(desk, person, place, tap.key, tap.number, message if tap.op is Op.TURN else None)
    elif tap.key != str(person.id):
        # Asked before they were last forgotten.
        raise Conflict("stale")
    elif tap.number:
        # The panels first, or they would answer each table that is left with a way back to it.
        desk.office.forget(place.chat, person.id)
        await forget(desk.rooms, desk.database, person.id)
        desk.write(place, letters.line(person.words("ledger-forgotten")), edits=message)
    else:
        desk.write(place, letters.line(person.words("ledger-forget-kept")), edits=message)
