import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.browser


async def test_after_a_neighbours_wrong_codes_a_player_gets_in_and_a_stranger_is_told_why_not(site):
    table = site.table()
    await table.open(3)
    for _ in range(101):
        await site.client.get("/r/AAAAAA")

    player = await site.page_of(table, "Ann")
    await player.goto(f"/r/{table.code}")
    await expect(player.locator(".seat .name")).to_have_count(3)

    stranger = await site.device()
    await stranger.goto(f"/r/{table.code}")
    await expect(stranger.get_by_role("heading", name="Too many wrong codes")).to_be_visible()
