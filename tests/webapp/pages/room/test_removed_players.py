"""A player whom the host removes after the game has ended leaves the stream and the recap."""

from random import Random

import pytest

from tests.support.lively import finish_at_random
from tests.webapp.pages.sockets import PageSocket


async def open_stream(client, table):
    stream = await PageSocket.open(client, f"/obs/{(await table.screen('Ann')).stream}/live")
    while "award" not in stream.html():
        await stream.frame()
    return stream


@pytest.fixture
async def client(serve):
    return await serve(new_seed=lambda: "1")


@pytest.fixture
async def published(client, table):
    """The stream of a game in which a player called Rudename has won an award."""
    await table.open(seats=2, laps=1)
    await table.join("Rudename")
    await table.do("Ann", "new_stream")
    await table.do("Ann", "start")
    await finish_at_random(table, Random(1))
    await table.do("Ann", "publish")
    return await open_stream(client, table)


async def test_a_removed_player_is_not_named_in_the_recap_or_on_a_stream_opened_later(
    client, table, published
):
    path = (await table.screen()).outcome.recap
    assert "Rudename" in await (await client.get(path)).text()
    await table.do("Ann", "remove", member=[await table.number("Rudename")])
    for text in ((await open_stream(client, table)).html(), await (await client.get(path)).text()):
        assert "Rudename" not in text
        assert "Bo" in text


async def test_a_removed_player_leaves_the_awards_of_a_stream_that_is_showing_them(table, published):
    assert "Rudename" in published.html()
    await table.do("Ann", "remove", member=[await table.number("Rudename")])
    while "Rudename" in published.html():
        await published.frame()
    assert "award" in published.html()
