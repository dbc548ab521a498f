import asyncio

import pytest

from core.rooms.model.events import Said
from tests.support.waiting import until
from tests.webapp.pages.sockets import PageSocket


async def answer_to(page, key, values):
    frame = await page.ask(kind="move", key=key, values=values, since=page.first["version"])
    while "answer" not in frame:
        frame = await page.frame()
    assert frame["answer"] == key
    return frame.get("error")


async def lines(table):
    return [event.text or event.phrase for event in await table.events("Ann") if isinstance(event, Said)]


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_line_sent_again_after_the_game_has_begun_is_said_once(client, table, arrived):
    await table.open(3)
    await table.do("Bo", "say", text="ready")
    page, key = await PageSocket.of(client, table, "Bo"), (await table.screen("Bo")).form("say").key
    if arrived:
        assert await answer_to(page, key, {"text": " ready "}) is None
    await table.do("Ann", "start")
    await table.do("Bo", "say", text="from the phone")
    assert await answer_to(page, key, {"text": " ready "}) is None
    assert (await lines(table)).count("ready") == 2


async def test_two_copies_of_a_taunt_that_arrive_together_with_a_used_key_are_said_once(client, table):
    await table.open(3)
    pages = [await PageSocket.of(client, table, "Bo") for _ in range(2)]
    first, second = (await table.room()).game.taunts[:2]
    key = await table.do("Bo", "taunt", phrase=[first])
    assert await asyncio.gather(*(answer_to(page, key, {"phrase": [second]}) for page in pages)) == [None] * 2
    assert await lines(table) == [first, second]


async def test_an_option_that_another_device_has_set_otherwise_is_refused(client, table):
    await table.open(3)
    page = await PageSocket.of(client, table, "Ann")
    key = await table.do("Ann", "configure", {"option": "royal"}, value=[True])
    assert await answer_to(page, key, {"value": [True]}) is None
    assert await answer_to(page, key, {"value": [False]}) == "stale"


async def test_a_line_from_someone_who_has_been_muted_since_is_refused(client, table):
    await table.open(3)
    page, key = await PageSocket.of(client, table, "Bo"), (await table.screen("Bo")).form("say").key
    await table.do("Ann", "mute", member=[await table.number("Bo")])
    assert await answer_to(page, key, {"text": "hello"}) == "muted"


async def test_a_page_that_falls_silent_stops_counting_as_looked_at_and_the_bot_hears_of_it(client, table):
    await table.start(3)
    page, presence, gone = await PageSocket.of(client, table, "Bo"), table.rooms.presence, []
    presence.on_look_away.append(lambda *look: gone.append(look))
    for _ in range(2):
        await page.ask(kind="look", visible=True)
    assert gone == []
    presence.lapse_seconds = 0.01
    await page.ask(kind="look", visible=True)
    await until(lambda: gone == [(table.code, table.ids["Bo"])])
    assert not presence.is_looking(table.code, table.ids["Bo"])
