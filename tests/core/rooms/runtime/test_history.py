from core.rooms.model.events import Said
from core.rooms.rules import chat
from core.rooms.runtime.history import VERSIONS_A_PAGE


async def test_events_come_once_each_across_pages_and_within_the_versions_asked_for(table, rooms):
    await table.open(seats=1)
    ann, last = table.ids["Ann"], VERSIONS_A_PAGE + 5
    for version in range(2, last + 1):
        room = await rooms.change(table.code, lambda change, text=str(version): chat.say(change, ann, text))

    async def said(**bounds):
        events = rooms.events(room, None, **bounds)
        return [(version, int(event.text)) async for version, event in events if isinstance(event, Said)]

    assert await said() == [(version, version) for version in range(2, last + 1)]
    assert await said(after=2, until=last - 1) == [(version, version) for version in range(3, last)]
    assert await said(after=last, until=last + 9) == []
