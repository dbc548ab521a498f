import pytest
from playwright.async_api import expect

from core.rooms.model.room import COLOURS

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_an_open_page_and_the_lobbys_link_both_lead_to_the_players_own_table(site):
    table = site.table()
    host = await table.person("Ann")
    table.code = (await table.rooms.create(host, "sheriff", {"seconds": 0}, scope="g", colours=COLOURS)).code
    for name in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus"):
        await table.join(name)
    await table.do("Ann", "start")
    second = await table.rooms.get((await table.room()).evening.tables[1])

    page = await site.page_of(table, second.members[second.host].name)
    await expect(page).to_have_url(f"/r/{second.code}")
    await expect(page.locator(".stall")).to_have_count(3)

    # A late rematch is the one way to be sure that this player is moved.
    for code in (table.code, second.code):
        await table.rooms.stop(code)
    site.clock.skip(2 * 3600)
    await table.do("Ann", "rematch")
    await expect(page).to_have_url(f"/r/{table.code}")
    await expect(page.locator(".seat-note")).to_contain_text("Time for a rematch")
