import pytest
from playwright.async_api import expect

from tests.support.endings import end, in_group

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_a_host_who_did_not_play_publishes_the_last_game_at_the_table_and_an_old_one_from_the_list(
    site,
):
    table = site.table()
    await in_group(table, ("Di", "Ann", "Bo", "Cy"), host_plays=False)
    for _ in range(5):
        await end(table)
        await table.do("Di", "rematch")
    await end(table, smuggler=1)
    page = await site.page_of(table, "Di")
    achievements = page.get_by_role("list", name="Achievements")
    await expect(achievements).to_contain_text("Just Apples, Officer")
    await expect(achievements).not_to_contain_text("Rabbits")
    await page.get_by_role("button", name="Publish the ledger of lies").click()
    await expect(achievements).to_contain_text("Rabbits")
    await expect(page.get_by_role("link", name="The ledger of lies")).to_be_visible()

    await page.goto("/stats")
    await page.get_by_role("button", name="Older").click()
    await expect(page.locator(".past")).to_have_count(6)
    oldest = page.locator(".past").last
    await expect(oldest.get_by_role("link")).to_have_count(0)
    await oldest.get_by_role("button", name="Show everyone").click()
    await oldest.get_by_role("link", name="The ledger of lies").click()
    await expect(page.get_by_role("heading", name="Fortunes")).to_be_visible()
