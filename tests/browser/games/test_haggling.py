from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of, stop_time

pytestmark = pytest.mark.browser


@pytest_asyncio.fixture(loop_scope="session")
async def gate(site):
    """A smuggler and an honest rival wait for the sheriff."""
    table = await site.table().start(3, seconds=0)
    (sheriff,), (smuggler, rival) = await roles(table)
    await bring_to_the_gate(table, ("2 cheese, silk", "cheese"), ("3 apples", "apples"))
    return SimpleNamespace(table=table, sheriff=sheriff, smuggler=smuggler, rival=rival)


@pytest.mark.smoke
async def test_any_small_bribe_takes_two_taps_is_accepted_in_one_and_is_accounted_for(site, gate):
    smuggler, sheriff = [await site.page_of(gate.table, name) for name in (gate.smuggler, gate.sheriff)]
    await smuggler.get_by_role("button", name="Another sum", exact=True).click()
    await smuggler.get_by_role("button", name="13", exact=True).click()
    await expect(smuggler.locator("dialog[open]")).to_have_count(0)
    await stop_time(smuggler)
    await sheriff.get_by_role("button", name="+13 for certain").click()
    await expect(sheriff.locator(".stall.own .purse")).to_have_text("63")

    await expect(smuggler.locator(".scene .outcome p")).to_have_text(["Bribe: 13", "Goods to the stall: +14"])
    assert "was really" not in await smuggler.locator("#news").inner_text()
    await smuggler.mouse.click(5, 200)
    await expect(smuggler.locator(".tally")).to_have_text(["−13", "+13"])
    await expect(smuggler.locator("#news p").first).to_contain_text("was really")


async def test_a_price_is_named_in_one_tap_and_met_in_one(site, gate):
    smuggler, sheriff = [await site.page_of(gate.table, name) for name in (gate.smuggler, gate.sheriff)]
    await sheriff.get_by_role("button", name="for 7 coins").click()
    await smuggler.get_by_role("button", name="Agree to 7").click()
    await expect(sheriff.locator(".bid")).to_contain_text("+7 for certain")


async def test_rival_offers_stand_side_by_side(site, gate):
    await gate.table.do(gate.smuggler, "offer_pass", coins=5)
    rival, sheriff = [await site.page_of(gate.table, name) for name in (gate.rival, gate.sheriff)]
    await rival.get_by_role("button", name=f"Pay to inspect {gate.smuggler}").click()
    await rival.get_by_role("dialog").get_by_role("button", name="7", exact=True).click()
    await rival.get_by_role("button", name="Make the offer").click()
    await expect(sheriff.locator(".bid")).to_have_count(2)
    left, right = [await bid.bounding_box() for bid in await sheriff.locator(".bid").all()]
    assert left["y"] == right["y"]
    await sheriff.locator(".bid.opens").click()
    await expect(rival.locator(".scene .stamp")).to_have_text("Caught")


@pytest.mark.smoke
async def test_a_false_promise_built_in_one_sheet_is_proved_to_the_sheriff_and_hidden_from_the_rival(
    site, gate
):
    await deal(gate.table, gate.smuggler, stall="2 chickens")
    smuggler, sheriff, rival = [
        await site.page_of(gate.table, name) for name in (gate.smuggler, gate.sheriff, gate.rival)
    ]
    await smuggler.get_by_role("button", name="Deal…").click()
    await smuggler.get_by_role("button", name="Coins: more").click()
    await smuggler.get_by_role("group", name="From your stall").get_by_label("Chickens: more").click()
    await smuggler.get_by_role("button", name="Crossbows: more").click()
    await smuggler.get_by_role("checkbox", name=gate.rival).check()
    await expect(smuggler.locator("#deal-sheet output")).to_contain_text("+9 if passed")
    await smuggler.get_by_role("button", name="Make the offer").click()
    await expect(sheriff.locator(".bid")).to_be_visible()
    [offer] = (await gate.table.screen(gate.sheriff)).view.offers
    terms = offer.coins, offer.stall, offer.promised, offer.inspect
    assert terms == (1, ("chickens",), ("crossbows",), await seat_of(gate.table, gate.rival))

    await sheriff.click(".bid")
    await expect(sheriff.locator(".proof")).to_contain_text(f"A false promise from {gate.smuggler}!")
    await expect(sheriff.locator(".proof").get_by_role("img", name="2 cheeses and 1 silk")).to_be_visible()
    await expect(rival.locator(".bar h1")).to_contain_text("Round 2")
    await expect(rival.locator(".proof, .stall [href='#silk']")).to_have_count(0)


async def test_a_scene_does_not_stand_in_the_way_of_the_next_move(site, gate):
    sheriff = await site.page_of(gate.table, gate.sheriff)
    await sheriff.get_by_role("button", name="Inspect").click()
    await expect(sheriff.locator(".scene")).to_be_visible()
    under = "scene => { const { x, y } = scene.getBoundingClientRect(); return !scene.contains(document.elementFromPoint(x + 50, y + 50)) }"  # noqa: E501
    assert await sheriff.locator(".scene").evaluate(under)
    await sheriff.get_by_role("button", name="Let pass").click()
    await expect(sheriff.locator(".bar h1")).to_contain_text("Round 2")


async def test_an_exchange_chosen_ahead_plays_when_its_turn_comes(site):
    table = await site.table().start(3, seconds=0)
    (sheriff,), (merchant, _) = await roles(table)
    await deal(table, merchant, hand="5 apples, silk")
    page = await site.page_of(table, merchant)
    await page.get_by_role("checkbox", name="Silk").check()
    await page.get_by_role("button", name="Exchange").click()
    await expect(page.locator(".planned")).to_contain_text("Discard 1 silk")
    await expect(page.get_by_role("checkbox", name="Silk")).to_be_checked()
    await table.do(sheriff, "open_market", first=[await seat_of(table, merchant)])
    await expect(page.locator(".stall.own").get_by_role("img", name="1 silk")).to_be_visible()


async def test_a_hint_is_shown_until_its_move_is_made_and_never_again(site):
    table = await site.table().start(3, seconds=0, laps=2)
    name, _ = await table.reach("pack")
    page = await site.page_of(table, name)
    await expect(page.locator(".hint")).to_contain_text("Tap cards to pack them")
    await page.locator(".ready-made button").first.click()
    await page.get_by_role("button", name="Seal the bag").click()
    await expect(page.locator(".hint")).to_contain_text("What will you tell")
    await page.get_by_role("button", name="Got it").click()
    await expect(page.locator(".hint")).to_be_hidden()
    while name not in await table.who_may("pack"):
        await table.step()
    await page.reload()
    await expect(page.locator("form.pack")).to_be_visible()
    await expect(page.locator(".hint")).to_be_hidden()
