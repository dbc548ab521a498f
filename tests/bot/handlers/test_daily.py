import pytest
from yarl import URL

from core.rooms.runtime.service import random_seed
from core.storage.expiry import DAY
from tests.support.daily import finish
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def at_noon(clock):
    clock.skip(DAY / 2 - clock() % DAY)


async def room_of(evening, player):
    person = await evening.people.from_telegram(player.id, player.name, None)
    [listing] = await evening.rooms.of(person.id)
    return await evening.rooms.get(listing.code)


async def end(evening, player, coins):
    room = await finish(evening.rooms, await room_of(evening, player), coins)
    await until(lambda: "Streak" in player.dm.last.text)
    return room


async def test_a_group_ranks_those_who_asked_there_and_each_gets_a_result_to_share(evening):
    ann, bob, cy = await evening.gather(3)
    evening.rooms.new_seed = random_seed  # Each room's recap needs a secret of its own.
    await evening.send(ann, "/daily", evening.group)
    ranking = evening.group.last
    assert "Nobody here has finished it yet" in ranking.text
    await evening.press(bob, "Play today’s deal", ranking)
    for player in (ann, ann, cy):
        await evening.send(player, "/daily")
    for player, coins in ((cy, 3000), (ann, 500), (bob, 900)):
        await end(evening, player, coins)

    result = bob.dm.last
    assert all(part in result.text for part in ("No. 2 of 3", "Friends", "🥇 Bob", "🥈 Ann"))
    shared = URL(result.button("Share the result").url).query
    assert shared["url"].endswith("?start=daily")
    assert "Streak: 1 day" in shared["text"]
    await evening.press(cy, "Refresh", ranking)
    assert ("🥇 Bob" in ranking.text, "🥈 Ann" in ranking.text, "Cy" in ranking.text) == (True, True, False)
    await evening.restart()
    await evening.send(bob, "/hand")
    assert sum("Streak" in message.text for message in bob.dm.messages) == 1
    await evening.send(ann, "/daily")
    assert "No. 3 of 3" in ann.dm.last.text
    await evening.send(ann, "/go")
    assert any("played once" in message.text for message in ann.dm.messages)


async def test_links_to_a_deal_open_only_after_ones_own_try(evening):
    ann, bob = await evening.gather(2)
    await evening.send(ann, "/daily")
    assert "the same cards, and one try" in ann.dm.last.text
    room = await end(evening, ann, 900)
    recap = f"/start recap_{room.recap_secret}"
    for text in (recap, f"/start watch_{room.code}", f"/join {room.code}", room.code):
        before = bob.dm.messages and bob.dm.last
        await evening.send(bob, text)
        assert bob.dm.last is not before
        assert "Only those who have finished the same deal" in bob.dm.last.text
    await evening.send(bob, "/start daily")
    await evening.rooms.stop((await room_of(evening, bob)).code)
    await until(lambda: "your one try" in bob.dm.last.text)
    await evening.send(bob, recap)
    assert "Fortunes" in bob.dm.last.text
