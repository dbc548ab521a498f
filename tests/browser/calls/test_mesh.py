import asyncio

import pytest
from aiohttp.test_utils import TestClient, TestServer
from playwright.async_api import expect

from tests.browser.calls.phones import flowing, join, phone_of, portrait, traffic
from tests.support.coturn import coturn
from tests.support.sealed import sealed
from tests.support.settings import settings_for
from tests.support.table import NAMES
from webapp.main import make_app

pytestmark = pytest.mark.browser


@pytest.mark.long
@sealed
async def test_four_players_hear_and_see_each_other_through_a_games_start_and_a_reload(site):
    table = await site.table().open(4, seconds=0)
    pages = [await join(await phone_of(site, table, name)) for name in NAMES[:4]]
    before = await asyncio.gather(*(flowing(page, others=3) for page in pages))

    await table.do("Ann", "start")
    await table.reach("pack")
    for page, earlier in zip(pages, before, strict=True):
        await expect(page.locator(".stall video")).to_have_count(4)
        links = await flowing(page, others=3)
        assert [link["number"] for link in links] == [link["number"] for link in earlier]
        assert sum(cap for link in links for cap in link["caps"]) < 1_000_000
        assert await page.evaluate("asked") == ["audio", "video"]
    await expect(await portrait(pages[0], table, "Bo")).to_have_attribute("data-speaking", "")

    await pages[1].reload()
    await asyncio.gather(*(flowing(page, others=3) for page in pages))


@sealed
async def test_with_a_relay_a_call_goes_through_coturn_and_shows_no_other_address(open_site, tmp_path):
    async with coturn(tmp_path) as relay:
        site = await open_site(**relay)
        table = await site.table().open(2)
        for page in [await join(await phone_of(site, table, name)) for name in NAMES[:2]]:
            await expect(page.get_by_text("other players do not see your IP address")).to_be_visible()
            [link] = await flowing(page, others=1)
            offered = await page.evaluate("connections.at(-1).localDescription.sdp")
            assert " typ relay raddr 0.0.0.0 " in offered
            assert " typ host" not in offered
            assert "relay" in link["candidates"]


@pytest.mark.long
@sealed
async def test_a_call_outlives_the_server_and_heals_when_its_connection_breaks(site, database_url, clock):
    table = await site.table().open(2)
    ann, bo = [await join(await phone_of(site, table, name)) for name in NAMES[:2]]
    [before] = await flowing(ann, others=1)

    port = site.client.port
    await site.client.close()
    await expect(ann.locator("#offline")).to_be_visible()
    await flowing(ann, others=1)
    async with TestClient(TestServer(make_app(settings_for(database_url), clock, clock.wall), port=port)):
        for page in (ann, bo):
            await expect(page.locator("#offline")).to_be_hidden()
            await expect(page.locator(".table video")).to_have_count(2)
        assert [link["number"] for link in await traffic(ann)] == [before["number"]]

        # To the other end, this is what a change of network looks like.
        for page in (bo, ann):
            await page.evaluate("connections.at(-1).close()")
            await flowing(page, others=1)
        await flowing(bo, others=1)
