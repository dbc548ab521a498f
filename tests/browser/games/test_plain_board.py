"""A game with no board of its own is still played in full, from its forms."""

import pytest
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from webapp.games import BOARDS
from webapp.games.board import Board

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_numbers_counted_picks_and_single_picks_are_filled_in_one_sheet(site, monkeypatch):
    for method in ("public_sections", "seat_sections", "preview", "overlay"):
        monkeypatch.setattr(type(BOARDS["sheriff"]), method, getattr(Board, method))
    table = await site.table().start(3, seconds=0)
    _, (me, rival) = await roles(table)
    await bring_to_the_gate(table, ("2 silk", "cheese"), ("apples", "apples"))
    await deal(table, me, stall="chickens")
    page = await site.page_of(table, me)
    await page.get_by_role("button", name="Offer a bribe…").click()
    await page.get_by_role("spinbutton", name="Coins").fill("4")
    await page.get_by_role("checkbox", name="Chickens").check()
    await page.get_by_role("button", name="Mead: more").click(click_count=2)
    await page.get_by_role("button", name="Silk: more").click()
    await page.get_by_role("checkbox", name=rival).check()
    await expect(page.get_by_role("dialog").locator("output")).to_contain_text("+8 if passed")
    await page.get_by_role("button", name="Offer a bribe", exact=True).click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    [offer] = (await table.screen(me)).view.offers
    terms = offer.coins, offer.stall, offer.promised, offer.inspect
    assert terms == (4, ("chickens",), ("mead", "mead"), await seat_of(table, rival))
