from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import tab_to
from tests.browser.gnomes_tour import MENU, NUT_FOAM, WELL_STOCKED, rig, throw
from tests.browser.tapping import tap
from tests.core.games.gnomes.table import order
from tests.support.waiting import until

pytestmark = pytest.mark.browser

ADVISED = ".deeds button:is(.primary, .go, [data-key*=keep], [data-key*=abstain])"


async def after_computers(table):
    """The screen once the computers have nothing left to do."""
    version = None
    while version != (screen := await table.screen()).version:
        version = screen.version
        table.clock.skip(5)
        await table.rooms.wake(table.code)
    return screen


async def has_moved(table, version):
    return (await table.room()).version > version


@pytest.mark.long
async def test_one_person_plays_a_meeting_from_the_front_page_to_a_rematch_that_keeps_the_menu(site):
    page = await site.device(permissions=["clipboard-read", "clipboard-write"])
    await page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    await page.goto("/")
    await page.click("[data-game=gnomes][data-now]")
    await page.get_by_role("textbox", name="What shall we call you?").fill("Ann")
    await page.keyboard.press("Enter")
    await expect(page.locator(".cafe")).to_be_visible()
    table = site.table()
    table.code = await page.locator("html").get_attribute("data-room")
    await rig(table, menu=MENU[:1])

    await page.get_by_role("button", name="Change").click()
    await page.get_by_role("textbox", name="How do you go about it?").fill("I ask <i>nicely</i>")
    await page.keyboard.press("Enter")
    await expect(page.locator("#announcer")).to_contain_text("Ann goes looking for")
    while (screen := await after_computers(table)).status != "over":
        await tap(page.locator(f'{ADVISED}[data-key^="1.{screen.view.moment}."]').first)
        await until(partial(has_moved, table, screen.version))

    await page.get_by_role("button", name="Copy", exact=True).click()
    story = await page.evaluate("navigator.clipboard.readText()")
    assert "Ann: “I ask <i>nicely</i>”" in story
    assert "The collectors are here!" in story
    await page.get_by_role("button", name="Share").click()
    assert await page.evaluate("shared") == {"url": f"{site.url}/", "text": story}
    await expect(page.locator(".story")).to_contain_text("I ask <i>nicely</i>")
    menu = await page.locator(".chalkboard li").all_text_contents()
    await page.get_by_role("button", name="Rematch").click()
    await expect(page.locator(".cafe .chalkboard li:not(.blank)")).to_have_text(menu)


async def test_the_recipe_builder_shows_the_cup_and_what_the_order_still_lacks_and_works_by_keyboard(site):
    table = await site.table().start(game="gnomes", seconds=0)
    wanted = order("sweet spicy", NUT_FOAM, "salty")
    await rig(table, cafe=WELL_STOCKED, order=wanted, turn="brewer", acted=("forager", "tinkerer"))
    page = await site.page_of(table, "Cy")
    await tab_to(page, page.get_by_role("button", name="Recipe"))
    await page.keyboard.press("Enter")
    output = page.get_by_role("dialog").locator("output")
    await expect(output).to_contain_text("That fits the order.")

    await tab_to(page, page.get_by_role("checkbox", name="Spicy ghost pepper"))
    await page.keyboard.press("Space")
    await expect(output).to_contain_text("The order still needs: spicy.")
    await expect(output.locator(".chance")).to_have_text(["44%", "44%", "11%", "0%"])
    await tab_to(page, page.get_by_role("button", name="Roll 2 dice"))
    await page.keyboard.press("Enter")
    await expect(page.locator("#announcer")).to_contain_text("Cy fires up the boiler")
    assert "spicy_pepper" not in (await table.screen()).view.roll.attempt.recipe.sources


async def test_a_half_typed_tale_outlasts_another_gnomes_roll_and_one_tap_helps(site):
    table = await site.table().start(game="gnomes", seconds=0)
    await table.do("Ann", "pass")
    page = await site.page_of(table, "Ann")
    await page.get_by_role("textbox", name="Tell how it went").fill("I was count")
    await throw(table, "Bo", "build", "6661", machine=["smoker"])
    await expect(page.locator(".tray .die.hit")).to_have_count(3)

    await page.get_by_role("button", name="Take 1 die → 2 successes").click()
    await expect(page.locator(".verdict")).to_have_text("2 successes")
    await expect(page.get_by_role("textbox", name="Tell how it went")).to_have_value("I was count")
    await page.get_by_role("textbox", name="Tell how it went").press("Enter")
    await expect(page.locator(".tale .quote")).to_have_text("Ann: “I was count”")
