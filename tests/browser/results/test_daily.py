import pytest
from playwright.async_api import expect

from tests.support.daily import finish

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_the_front_page_starts_the_deal_which_ends_with_a_result_and_a_recap_for_its_players(site):
    rooms = site.services.rooms
    page = await site.device(permissions=["clipboard-read", "clipboard-write"])
    await page.goto("/")
    await page.get_by_role("button", name="Play today’s deal").click()
    await page.locator("#naming input").fill("Annabel")
    await page.keyboard.press("Enter")
    await expect(page.locator(".prompt")).to_be_visible()
    [live] = rooms.live.values()
    room = await finish(rooms, live.room, coins=900)

    await expect(page.locator(".daily-result")).to_contain_text("1st of 4")
    await page.get_by_role("button", name="Share the result").click()
    await expect(page.locator("#toast")).to_have_text("The result is copied.")
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(f"Streak: 1 day\n{site.url}/?lang=en")

    stranger = await site.device()
    for visitor in (page, stranger):
        await visitor.goto(f"/recap/{room.recap_secret}")
    await expect(page.get_by_role("heading", name="Fortunes")).to_be_visible()
    await expect(page.locator("#rounds.paged")).to_be_attached()
    await expect(stranger.get_by_text("Only those who have finished the same deal")).to_be_visible()
