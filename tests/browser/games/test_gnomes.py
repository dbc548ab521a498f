import re
from functools import partial

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from core.games.gnomes.model.orders import Name
from core.rooms.rules import match
from tests.browser.accessibility import tab_to
from tests.browser.gnomes_tour import MENU, NUT_FOAM, WELL_STOCKED, rig, throw
from tests.browser.rigging import rewrite
from tests.browser.tapping import tap
from tests.core.games.gnomes.table import cafe, cup, evils, order
from tests.support.waiting import until

pytestmark = pytest.mark.browser

ADVISED = ".deeds :is(.plans button, .primary, [data-key*=keep], [data-key*=abstain])"
CUT_SHORT = """(boxes) => boxes
    .filter((box) => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 4)
    .map((box) => box.textContent)"""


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
    await page.goto("/")
    await page.click("[data-game=gnomes][data-now]")
    await page.get_by_role("textbox", name="What shall we call you?").fill("Ann")
    await page.keyboard.press("Enter")
    await expect(page.locator(".cafe")).to_be_visible()
    table = site.table()
    table.code = await page.locator("html").get_attribute("data-room")
    await rig(table, menu=MENU[:1])

    await page.get_by_role("button", name="Forage", exact=True).click()
    await page.get_by_role("dialog").get_by_role("textbox").fill("I ask <i>nicely</i>")
    await page.keyboard.press("Enter")
    await expect(page.locator("#feed")).to_contain_text("Ann goes looking for")
    while (screen := await after_computers(table)).status != "over":
        await tap(page.locator(f'{ADVISED}[data-key^="1.{screen.view.moment}."]').first)
        await until(partial(has_moved, table, screen.version))

    await page.get_by_role("button", name="Copy", exact=True).click()
    story = await page.evaluate("navigator.clipboard.readText()")
    assert "Ann: “I ask <i>nicely</i>”" in story
    assert "The collectors are here!" in story
    await expect(page.locator(".story")).to_contain_text("I ask <i>nicely</i>")
    menu = await page.locator(".chalkboard li").all_text_contents()
    await page.get_by_role("button", name="Rematch").click()
    await expect(page.locator(".cafe .chalkboard li:not(.blank)")).to_have_text(menu)


async def test_the_recipe_builder_shows_the_cup_and_what_the_order_still_lacks_and_works_by_keyboard(site):
    table = await site.table().start(game="gnomes", seconds=0)
    wanted = order("sweet spicy", NUT_FOAM, "salty")
    await rig(table, cafe=WELL_STOCKED, order=wanted, turn="brewer", acted=("forager", "tinkerer"))
    page = await site.page_of(table, "Cy")
    await tab_to(page, page.get_by_role("button", name="Brew", exact=True))
    await page.keyboard.press("Enter")
    output = page.get_by_role("dialog").locator("output")
    await expect(output).to_contain_text("That fits the order.")

    await tab_to(page, page.get_by_role("checkbox", name="Spicy ghost pepper"))
    await page.keyboard.press("Space")
    await expect(output).to_contain_text("The order still needs: spicy.")
    await expect(output.locator(".chance")).to_have_text(["44%", "44%", "11%", "0%"])
    await tab_to(page, page.get_by_role("button", name="Roll 2 dice"))
    await page.keyboard.press("Enter")
    await expect(page.locator("#feed")).to_contain_text("Cy fires up the boiler")
    assert "spicy_pepper" not in (await table.screen()).view.roll.attempt.recipe.sources


@pytest.mark.smoke
async def test_a_half_typed_tale_outlasts_another_gnomes_roll_and_one_tap_helps(site):
    table = await site.table().start(game="gnomes", seconds=0)
    await table.do("Ann", "pass")
    page = await site.page_of(table, "Ann")
    await page.locator(".narrate input").fill("I was count")
    await throw(table, "Bo", "build", "6661", machine=["smoker"])
    await expect(page.locator(".tray .die.hit")).to_have_count(3)

    await page.get_by_role("button", name="Take 1 die → 2 successes").click()
    await expect(page.locator(".verdict")).to_have_text("2 successes")
    await expect(page.locator(".narrate input")).to_have_value("I was count")
    await page.locator(".narrate input").press("Enter")
    await expect(page.locator(".retract")).to_be_visible()
    await expect(page.locator("#feed")).to_contain_text("Ann: “I was count”")
    await expect(page.locator(".tale .quote")).to_have_count(0)

    await page.locator(".retract").click()
    await expect(page.locator(".narrate input")).to_be_attached()
    await page.click("#talk-button")
    await expect(page.locator("#feed")).to_contain_text("Ann skips")
    await expect(page.locator("#feed")).not_to_contain_text("I was count")


async def test_on_a_short_phone_a_question_unfolds_and_no_name_or_deed_is_cut_or_covered(site):
    table = await site.table().start(game="gnomes", seconds=0)
    long_named = (
        replace(each, nickname=Name(0, "Повелитель кипятохи")) for each in (await table.screen()).view.gnomes
    )
    await rig(table, cafe=cafe(), order=order("sweet spicy"), gnomes=tuple(long_named))
    await throw(table, "Ann", "forage", "41", source=["spicy_pepper"], ingredient=["mushrooms"])
    page = await site.page_of(table, "Ann", language="ru")
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.click(".asking > label")
    await expect(page.locator(".answers > button").first).to_be_visible()

    assert await page.locator(".gnome :is(.name, i), .tale p").evaluate_all(CUT_SHORT) == []
    staff, counter = [await page.locator(each).bounding_box() for each in (".staff", ".counter")]
    assert staff["y"] + staff["height"] <= counter["y"] + 1


async def test_on_a_short_phone_the_counter_tells_of_a_raid_and_a_lost_order(site):
    table = await site.table().start(game="gnomes", seconds=0)
    await rig(table, due=1, evils=evils("earth_elephant"))
    for name in ("Ann", "Bo", "Cy"):
        await table.do(name, "pass")
    page = await site.page_of(table, "Ann")
    await page.set_viewport_size({"width": 360, "height": 640})
    told = page.locator(".counter").get_by_text(re.compile("raid.*order is lost", re.IGNORECASE))
    await expect(told).to_be_in_viewport()


async def test_words_in_a_sheet_that_the_timer_closes_move_to_the_deeds_question(site):
    table = await site.table().start(game="gnomes", seconds=60)
    await rig(table, cafe=cafe(), order=order("sweet spicy"))
    page = await site.page_of(table, "Ann")
    await page.get_by_role("button", name="Forage", exact=True).click()
    await page.get_by_role("dialog").get_by_role("textbox").fill("I was just saying")
    await rewrite(table, match.time_out)
    await expect(page.locator(".narrate input")).to_have_value("I was just saying")


@pytest.mark.smoke
async def test_closing_the_cafe_sends_a_typed_thanks_and_a_name_which_the_recap_shows_as_text(site):
    table = await site.table().start(game="gnomes", seconds=0)
    forager, *others = (await table.screen()).view.gnomes
    helped = (replace(forager, helped=("brewer",)), *others)
    await rig(table, order=order("hot"), cup=cup("hot"), order_number=3, gnomes=helped)
    await throw(table, "Ann", "sell", "55")
    for name in ("Ann", "Bo"):
        await table.do(name, "ready")
    page = await site.page_of(table, "Cy")
    await page.locator(".thank input").fill("Ta <i>very</i> much")
    await page.locator(".name_cup input").fill("<b>Tears")
    await page.get_by_role("button", name="Close the café").click()
    await expect(page.locator(".deeds:empty")).to_be_attached()

    await page.goto((await table.screen("Cy")).outcome.recap)
    await expect(page.locator(".story")).to_contain_text("Cy: “Ta <i>very</i> much”")
    await expect(page.locator(".bill-of-fare dt")).to_have_text("<b>Tears")
