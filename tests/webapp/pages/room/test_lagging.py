"""Pages whose room changes faster than they are shown it."""

import asyncio

import pytest
from aiohttp import WSCloseCode

from tests.browser.rigging import rewrite
from tests.webapp.live.lagging import lagging
from tests.webapp.pages.sockets import PageSocket
from webapp.games import BOARDS
from webapp.live.hub import SOCKET_HUB
from webapp.pages.room.sockets import PageViewer


async def last_words(page):
    """All that is sent until the server closes the socket."""
    async with asyncio.timeout(30):
        return "".join([message.data async for message in page.socket])


def heard(frames):
    return [event["type"] for frame in frames for event in frame.get("events", ())]


async def test_someone_removed_hears_nothing_that_is_said_afterwards(client, table):
    await table.open(3)
    page = await PageSocket.of(client, table, "Bo")
    with lagging(client, table.code):
        await table.do("Ann", "remove", member=[await table.number("Bo")])
        await table.do("Cy", "say", text="good riddance")
    sent = await last_words(page)
    assert '"removed"' in sent
    assert "good riddance" not in sent


async def test_someone_removed_while_signing_in_is_shown_nothing(client, table, monkeypatch):
    await table.open(3)
    admit = PageViewer.admit

    async def admit_and_remove(*arguments):
        await admit(*arguments)
        await table.do("Ann", "remove", member=[await table.number("Bo")])

    monkeypatch.setattr(PageViewer, "admit", admit_and_remove)
    socket = await client.ws_connect(f"/r/{table.code}/live")
    await socket.send_json({"token": await table.people.issue_token(table.ids["Bo"])})
    assert (await socket.receive(timeout=30)).data == WSCloseCode.POLICY_VIOLATION


@pytest.mark.parametrize("verb", ["reopen", "rematch"])
async def test_a_page_reaches_the_next_game_though_the_last_one_had_more_seats(client, table, verb):
    await table.start(4, laps=1, seconds=0)
    await table.join("Zed")
    page = await PageSocket.of(client, table, "Zed")
    with lagging(client, table.code):
        await table.finish()
        await table.do("Bo", "say", text="well played")
        await table.do("Bo", "leave")
        await table.do("Ann", verb)
    events = heard(await page.catch_up())
    assert page.html("table") == (await PageSocket.of(client, table, "Zed")).html("table")
    assert "said" in events
    assert "bag_passed" not in events
    assert ("round_started" in events) == (verb == "rematch")


async def test_a_page_that_could_not_be_drawn_is_closed_so_that_it_starts_afresh(client, table, monkeypatch):
    await table.open(3)
    page = await PageSocket.of(client, table, "Bo")
    monkeypatch.setattr(type(BOARDS["sheriff"]), "public_sections", lambda *_: 1 / 0)
    await table.do("Ann", "start")
    assert (await page.socket.receive(timeout=30)).data == WSCloseCode.INTERNAL_ERROR


async def test_the_table_hears_that_the_host_is_back_when_the_host_guesses(client, table):
    await table.open(4)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")
    await table.reach("guess")
    await rewrite(table, lambda change: change.set_member(table.ids["Ann"], away=True))
    await PageSocket.of(client, table, "Bo")
    [viewer] = client.app[SOCKET_HUB].rooms[table.code].viewers
    await table.do("Ann", "guess", **(await table.screen("Ann")).form("guess").suggestions[0])
    await client.app[SOCKET_HUB].caught_up(table.code)
    assert not viewer.screen.host.away


async def test_someone_removed_on_another_server_hears_nothing_that_is_said_afterwards(client, table, rooms):
    await table.open(3)
    page = await PageSocket.of(client, table, "Bo")
    await rooms.command(table.code, table.ids["Ann"], "remove", member=[await table.number("Bo")])
    room = await rooms.command(table.code, table.ids["Cy"], "say", text="good riddance")
    await table.rooms.hear_of(table.code, room.version)
    assert "good riddance" not in await last_words(page)
