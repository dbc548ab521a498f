import pytest
from playwright.async_api import expect

from tests.browser.accessibility import OUT_OF_BOUNDS, SERIOUS_FAULTS, tab_to
from tests.browser.gnomes_tour import GnomesTour
from tests.browser.rigging import bring_to_the_gate, deal, roles
from tests.browser.site import DESKTOP, PHONE, from_npm
from tests.browser.tour import Tour

pytestmark = pytest.mark.browser

TOURS = {
    **dict.fromkeys(["outside", "three_players", "moving_at_once", "five_players", "six_players"], Tour),
    **dict.fromkeys(["three_gnomes", "six_gnomes"], GnomesTour),
}
LAPTOP = {"width": 1366, "height": 660}
SHORT_PHONE = {"width": 360, "height": 640}
TINY_PHONE = {"width": 320, "height": 568}
SIZES = (DESKTOP, LAPTOP, TINY_PHONE, SHORT_PHONE, PHONE)


@pytest.mark.long
@pytest.mark.parametrize("part", TOURS)
@pytest.mark.parametrize(("language", "theme"), [("ru", "light"), ("en", "dark")])
async def test_every_screen_fits_a_phone_and_a_desktop_and_axe_finds_nothing_serious(
    site, part, language, theme
):
    axe, faults = from_npm("axe-core/axe.min.js"), []

    async def look(name, page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(axe)
        await page.emulate_media(color_scheme=theme)
        for size in [page.viewport_size] if name.startswith("obs") else SIZES:
            await page.set_viewport_size(size)
            faults.extend(f"{name}: {fault}" for fault in await page.evaluate(OUT_OF_BOUNDS))
        faults.extend(f"{name}: {fault}" for fault in await page.evaluate(SERIOUS_FAULTS))

    await getattr(TOURS[part](site, language, look), part)()
    assert faults == []


async def test_a_bag_is_packed_declared_and_bribed_through_by_keyboard_and_the_table_is_read_out(site):
    table = await site.table().start(3, seconds=0)
    await table.reach("pack")
    _, (me, rival) = await roles(table)
    await deal(table, me, hand="apples, silk")
    await table.do(rival, "pack", cards=(await table.screen(rival)).view.own.hand[:1])
    page = await site.page_of(table, me)
    for control, key in [
        (page.get_by_role("checkbox", name="Silk, contraband, worth 8, penalty 4"), "Space"),
        (page.get_by_role("button", name="Seal the bag"), "Enter"),
        (page.get_by_role("button", name="1 apple Lie"), "Enter"),
    ]:
        await tab_to(page, control)
        await page.keyboard.press(key)
    await expect(page.get_by_role("log").get_by_text(f"{me} declares: “1 apple.”")).to_be_visible()
    await expect(page.get_by_role("region", name="Your moves")).to_be_focused()
    await table.do(rival, "declare", good=["apples"])

    await tab_to(page, page.get_by_role("button", name="Deal…"))
    await page.keyboard.press("Enter")
    await tab_to(page, page.get_by_role("button", name="Silk: more"))
    await page.keyboard.press("Space")
    await tab_to(page, page.get_by_role("button", name="Make the offer"))
    await page.keyboard.press("Enter")
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await expect(page.get_by_role("log").get_by_text("offers 1 silk from the bag")).to_be_visible()


@pytest.mark.smoke
async def test_nothing_moves_for_someone_who_asked_for_less_motion(site):
    table = await site.table().start(3, seconds=0)
    (sheriff,), _ = await roles(table)
    await bring_to_the_gate(table, ("silk", "cheese"), ("apples", "apples"))
    await table.join("Di")
    page = await site.page_of(table, "Di", reduced_motion="reduce")
    await table.do(sheriff, "inspect")
    await expect(page.locator(".scene .stamp")).to_have_text("Caught")
    assert await page.evaluate("document.getAnimations().length") == 0


async def test_sound_is_muted_for_good_with_one_tap(site):
    page = await site.page_of(await site.table().open(1), "Ann")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="Sound on").click()
    await page.reload()
    await page.get_by_role("button", name="Menu").click()
    await expect(page.get_by_role("button", name="Sound off")).to_be_visible()
