import pytest
from sqlmodel import select, update

from core.rooms.runtime import maintenance
from core.storage.expiry import DAY, ROOMS_AT_ONCE
from core.storage.tables import PersonRow, RoomRow, TokenRow
from tests.support.refusals import refused
from tests.support.table import Table

pytestmark = pytest.mark.on_both_databases


@pytest.fixture
def left_after(rooms, database, clock):
    async def left_after(days, column):
        clock.skip(days * DAY)
        await maintenance.expire(rooms)
        return await database.read(lambda session: set(session.exec(select(column))))

    return left_after


async def test_a_lobby_lasts_two_idle_days_and_any_other_room_thirty(rooms, people, clock, left_after):
    for _ in range(ROOMS_AT_ONCE):
        await rooms.create(None, "sheriff", {})
    for verbs in ((), ("start",), ("start", "pause"), ("start", "stop")):
        table = await Table(rooms, people, clock).open(seconds=0)
        for verb in verbs:
            await table.do("Ann", verb)
    assert await left_after(1.9, RoomRow.status) == {"lobby", "playing", "paused", "over"}
    assert await left_after(0.2, RoomRow.status) == {"playing", "paused", "over"}
    assert await left_after(27.8, RoomRow.status) == {"playing", "paused", "over"}
    assert await left_after(0.2, RoomRow.status) == set()
    with refused("no_room"):
        await table.room()


async def test_a_guest_goes_with_their_last_token_and_someone_from_telegram_stays(people, left_after):
    for person in (await people.guest("Ann", "en"), await people.from_telegram(7, "Bo", "en")):
        await people.issue_token(person.id)
    assert await left_after(179, PersonRow.name) == {"Ann", "Bo"}
    assert await left_after(2, PersonRow.name) == {"Bo"}
    assert await left_after(0, TokenRow.person) == set()


async def test_a_token_that_is_used_is_kept_and_so_is_its_guest(people, database, left_after):
    ann = await people.guest("Ann", "en")
    used, unused = [await people.issue_token(ann.id) for _ in range(2)]
    await database.write(lambda session: session.exec(update(TokenRow).values(used_at=0)))
    await people.bearer_of(used)
    assert await left_after(1, PersonRow.name) == {"Ann"}
    assert [await people.bearer_of(token) for token in (used, unused)] == [ann, None]


async def test_a_lost_guest_goes_once_no_room_remembers_them(table, clock, people, left_after):
    await table.open(seats=2)
    await people.issue_token(table.ids["Bo"])
    clock.skip(181 * DAY)
    await table.do("Ann", "start")
    assert "Bo" in await left_after(0, PersonRow.name)
    assert "Bo" not in await left_after(31, PersonRow.name)


async def test_of_a_room_still_in_use_only_old_typed_chat_expires(table, clock, left_after):
    await table.start(seconds=0)
    await table.do("Bo", "say", text="old")
    await table.do("Bo", "taunt", phrase=(await table.room()).game.taunts[:1])
    clock.skip(31 * DAY)
    await table.do("Bo", "say", text="new")
    before = await table.events("Bo")
    await left_after(0, RoomRow.code)
    assert await table.events("Bo") == [event for event in before if getattr(event, "text", "") != "old"]
