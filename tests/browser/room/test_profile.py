import pytest
from playwright.async_api import expect

from tests.browser.presses import pause_between_presses

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_a_name_and_a_portrait_are_chosen_in_the_lobby_and_in_the_menu(site):
    table = await site.table().open(3)
    ann, bo = await site.page_of(table, "Ann"), await site.page_of(table, "Bo")
    await ann.get_by_role("button", name="Name and portrait").click()
    await ann.locator("#profile [name=name]").fill('"><b>Robin')
    await ann.get_by_role("radio", name="Fox").check()
    await ann.get_by_role("button", name="Save").click()
    await expect(bo.locator(".seat .name").first).to_have_text('"><b>Robin')
    await expect(bo.locator(".seat .portrait").first).to_have_attribute("data-character", "fox")

    await table.do("Ann", "start")
    await expect(bo.locator(".stall")).to_have_count(3)
    await bo.get_by_role("button", name="Menu").click()
    await bo.get_by_role("button", name="Name and portrait").click()
    await bo.locator("#profile [name=name]").fill(" ")
    await bo.get_by_role("radio", name="Fox (taken at this table)").check()
    await bo.get_by_role("button", name="Save").click()
    await expect(bo.locator("#toast")).to_contain_text("Type a name")
    await bo.locator("#profile [name=name]").fill("Tuck")
    await pause_between_presses()
    await bo.get_by_role("button", name="Save").click()
    await expect(bo.locator("#toast")).to_contain_text("you have another for this game")
    await expect(ann.locator("#stall-1 .name").first).to_have_text("Tuck")
    assert (await table.person("Bo")).character == "fox"
