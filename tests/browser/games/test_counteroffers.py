"""Rejections, prices in goods and favours on the page."""

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import OUT_OF_BOUNDS
from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from tests.browser.site import PHONE
from tests.browser.tapping import tap
from tests.browser.tour import BAGS, STALLS

pytestmark = pytest.mark.browser

SHORT_PHONE = {"width": 360, "height": 640}
PLACES = """() => [...dock.querySelectorAll(".tab, .pair button, form.sums button, .schemes button, .replies button")]
    .filter((button) => button.checkVisibility())
    .map((button) => button.getBoundingClientRect())
    .map(({ left, right, bottom }) => [left, right, bottom].map(Math.round))"""  # noqa: E501


async def test_an_offer_with_a_favour_is_rejected_and_a_price_in_goods_is_met_in_one_tap(site):
    table = await site.table().start(3, seconds=0)
    (judge,), (name, _) = await roles(table)
    await bring_to_the_gate(table, *BAGS[:2])
    await deal(table, name, stall="2 chickens, silk")
    bag = await seat_of(table, name)
    merchant, sheriff = [await site.page_of(table, each, reduced_motion="reduce") for each in (name, judge)]

    await tap(merchant.get_by_role("button", name="Deal…"))
    await tap(merchant.get_by_role("checkbox", name="Promise a favour"))
    await merchant.reload()
    await tap(merchant.get_by_role("button", name="Deal…"))
    await expect(merchant.get_by_role("checkbox", name="Promise a favour")).to_be_checked()
    await tap(merchant.get_by_role("button", name="Make the offer"))
    await expect(sheriff.locator(".bid")).to_contain_text("a favour in round 2")

    await tap(sheriff.get_by_role("button", name="Reject"))
    await expect(merchant.locator("#toast")).to_contain_text("turns down")
    await expect(sheriff.locator("#toast")).to_be_empty()

    await tap(sheriff.get_by_role("button", name="Another sum, or goods"))
    await tap(sheriff.get_by_role("button", name="Chickens: more"))
    await tap(sheriff.get_by_role("dialog").get_by_role("button", name="4", exact=True))
    await tap(merchant.get_by_role("button", name="Agree to 4 coins 1 chicken"))
    await expect(sheriff.locator(".bid")).to_contain_text("+8 for certain")
    plea = (await table.screen(judge)).view.plea(bag)
    assert (plea.coins, plea.stall, plea.favour) == (4, ("chickens",), False)

    await tap(merchant.locator(f"#stall-{bag} .details"))
    await expect(merchant.get_by_role("dialog").get_by_role("listitem")).to_have_count(4)


@pytest.mark.parametrize("players", [5, 6])
async def test_a_long_haggle_in_russian_fits_a_short_phone_and_moves_no_button(site, players):
    table = await site.table().start(players, seconds=0)
    (judge, *_), merchants = await roles(table)
    await bring_to_the_gate(table, *BAGS)
    for name in merchants:
        await deal(table, name, stall=STALLS[0])
    first, second, *others = merchants
    bags = [await seat_of(table, name) for name in merchants]
    device = {"language": "ru", "size": SHORT_PHONE, "reduced_motion": "reduce"}
    pages = [await site.page_of(table, name, **device) for name in (judge, first)]
    # A deputy has an instruction in place of the hint.
    for page in pages[players == 6 :]:
        await page.click("[data-learn]")
    before = [await page.evaluate(PLACES) for page in pages]

    for name, bag in zip(merchants, bags, strict=True):
        await table.do(name, "offer_pass", coins=3)
        offer = (await table.screen(judge)).view.plea(bag)
        await table.do(judge, "reject", {"offer": offer.id})
        await table.do(judge, "ask", {"bag": bag}, coins=12)
        await table.do(name, "offer_pass", coins=5)
    await table.do(first, "offer_pass", coins=6, bag=["silk"], inspect=[bags[2]], favour=int(players == 5))
    await table.do(judge, "ask", {"bag": bags[0]}, coins=10, stall=["apples", "chickens"])
    await table.do(first, "offer_inspect", {"bag": bags[2]}, coins=4)
    await table.do(second, "offer_inspect", {"bag": bags[0]}, coins=4)

    for page, places in zip(pages, before, strict=True):
        await expect(page.locator(".deal.opens")).to_have_count(2)
        assert await page.evaluate(OUT_OF_BOUNDS) == []
        assert len(places) > 10
        assert await page.evaluate(PLACES) == places

    for name in others:
        await table.do(name, "offer_inspect", {"bag": bags[0]}, coins=7)
    for page, places in zip(pages, before, strict=True):
        await expect(page.locator(".deal.opens")).to_have_count(4)
        assert await page.evaluate(OUT_OF_BOUNDS) == []
        assert await page.evaluate(PLACES) == places
        await page.set_viewport_size(PHONE)
        assert await page.evaluate(OUT_OF_BOUNDS) == []
